// A shipped puzzle: its position, and all that can happen in solving it. docs/puzzles.md has the format.
import { type Game, type Line, replay, splitMoves } from "../../rules/game";
import { type Color, parsePosition, type Square } from "../../rules/position";
import { chapterOf } from "../../services/engine/reasons";
import type { MoveValue, ReasonFacts } from "../../services/engine/replies";
import { type Theme, themes } from "../../services/puzzles/themes";

/**
 * A move and what follows it, and the solver's final margin. A right move has the defence, and then the next
 * choices unless the game is over. A wrong one has perfect play to the end, and the reason against it.
 */
export type Choice = readonly [moves: string, score: number, sequel?: Choices | string];
/** Every legal move, best first. */
export type Choices = readonly [Choice, ...Choice[]];

export interface Endgame {
  readonly id: string;
  readonly rating: number;
  readonly board: string;
  /** Kinds of reason: against the tempting move, and for the answer. */
  readonly kinds: readonly string[];
  /** The reason for the answer. */
  readonly praise?: string;
  readonly choices: Choices;
}

/** Where some moves have led. */
export interface Course {
  /** As many of the moves as the puzzle knows. */
  readonly moves: readonly Square[];
  readonly game: Game;
  readonly state: "turn" | "defence" | "missed" | "solved";
  /** The solver's present turn, or else their last one, and the number of moves before it. */
  readonly choices: Choices;
  readonly from: number;
  /** The solver's latest move. */
  readonly last?: Choice;
  /** The opponent's next move, which the page is to play. */
  readonly due?: Square;
}

export function lineOfEndgame({ board }: Pick<Endgame, "board">, moves: readonly Square[] = []): Line {
  return { size: parsePosition(board).size, start: board, moves: moves.join("") };
}

export function moveOf([moves]: Choice): Square {
  return splitMoves(moves)[0] ?? "";
}

export function themesOf({ kinds }: Endgame): Theme[] {
  return themes.filter((theme) => kinds.some((kind) => chapterOf(kind) === theme));
}

export function courseOf(endgame: Endgame, wanted: readonly Square[]): Course {
  let [choices, from] = [endgame.choices, 0];
  let last: Choice | undefined;
  function stop(state: Course["state"], length: number, due?: Square): Course {
    const moves = wanted.slice(0, length);
    return { moves, game: replay(lineOfEndgame(endgame, moves)), state, choices, from, last, due };
  }
  for (;;) {
    const choice = choices.find((each) => moveOf(each) === wanted[from]);
    if (!choice) return stop("turn", from);
    last = choice;
    const [moves, , sequel] = choice;
    const line = splitMoves(moves);
    if (typeof sequel === "string") {
      // The opponent's answer is played for the eye. The rest of the refutation is for Show me.
      const missed = stop("missed", from + 1);
      const reply = missed.game.plies[from]?.forcesPass ? undefined : line[1];
      return reply && wanted[from + 1] === reply ? stop("missed", from + 2) : { ...missed, due: reply };
    }
    const played = line.findIndex((move, at) => move !== wanted[from + at]);
    if (played >= 0) return stop("defence", from + played, line[played]);
    if (!sequel) return stop("solved", from + line.length);
    [choices, from] = [sequel, from + line.length];
  }
}

/** Perfect play from a choice to the end of the game. */
export function playOf([moves, , sequel]: Choice): string {
  return moves + (typeof sequel === "object" ? playOf(sequel[0]) : "");
}

/** A choice as the engine would have given it. `better` is how its reason is to name the best move. */
export function valueOfChoice(choice: Choice, color: Color, reason: string = "", better?: string): MoveValue {
  const [reasonKind, square, count, corner, edge, betterCount, rival] = reason.split(",");
  const move = moveOf(choice);
  const counts = { count: Number(count ?? 0), betterCount: Number(betterCount ?? 0) };
  const reasonFacts: ReasonFacts = {
    ...{ color, square, corner, rival, better, ...counts },
    edge: edge as ReasonFacts["edge"],
    play: "best",
  };
  return {
    move,
    score: choice[1],
    exact: true,
    line: playOf(choice).slice(move.length),
    reasonKind,
    reasonFacts,
  };
}

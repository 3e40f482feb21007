// What the drill says of a turn, in words and on the board.
import type { Mark } from "../../board/board";
import { locale } from "../../messages/catalogue";
import { sentences } from "../../messages/sentences";
import { type Game, positionAt, splitMoves } from "../../rules/game";
import { play, type Square } from "../../rules/position";
import { openingAt, openingName } from "../../services/openings/names";
import { tournaments } from "../../services/openings/tournaments";
import { describeShare } from "../../widgets/opening-explorer";
import { moveIn, type Run, type Step } from "./drill";
import { t } from "./text";

/** What the player has done since the last move. */
export interface Turn {
  readonly strays: readonly Square[];
  readonly shown: boolean;
}

export function statusOf(run: Run, game: Game, turn: Turn, step?: Step): { title: string; detail: string } {
  const { plies, position } = game;
  const opening = openingName(run.opening);
  const length = splitMoves(run.opening.moves).length;
  if (step?.expected.length === 0) {
    const ending = t("done.detail", { moves: plies.length, slips: run.slips.length });
    return { title: t("done"), detail: sentences(describeLastMove(run, game), ending) };
  }
  const moves = new Intl.ListFormat(locale(), { type: "disjunction" }).format(step?.expected ?? []);
  const answer = turn.shown && t("shown", { moves });
  const move = turn.strays.at(-1);
  if (step && move) {
    const named = openingAt(play(position, move));
    return {
      title: t(step.approaching ? "stray.approaching" : "stray.beyond", { move, opening }),
      detail: sentences(
        named && t("stray.named", { opening: openingName(named) }),
        step.known.games > 0 &&
          t("stray.count", { chosen: moveIn(step.known, move)?.games ?? 0, games: step.known.games }),
        answer || t("stray.again"),
      ),
    };
  }
  const task = plies.length < length ? t("turn.approaching", { opening }) : t("turn.beyond");
  return {
    title: position.turn === run.you ? task : t("replying"),
    detail: answer || describeLastMove(run, game) || t("invitation", { moves: length }),
  };
}

function describeLastMove({ you }: Run, game: Game): string {
  const last = game.plies.at(-1);
  if (!last) return "";
  const before = tournaments.peek(positionAt(game, game.plies.length - 1));
  const move = before && game.plies.length > 1 && moveIn(before, last.square);
  const share = move ? describeShare(move.games, before.games) : "";
  // The player's own move is soon answered, and a name that it earned should stay in view.
  const named = game.positions
    .slice(last.color === you ? -1 : -2)
    .flatMap((each) => openingAt(each) ?? [])
    .at(-1);
  return sentences(
    t("last", { you: last.color === you, move: last.square, known: !!move, share }),
    named && t("reached", { opening: openingName(named) }),
  );
}

export function marksOf({ known, expected }: Step, { strays, shown }: Turn): Record<Square, Mark> {
  const marks: Record<Square, Mark> = {};
  for (const square of strays) marks[square] = { kind: "wrong", text: "×", label: t("mark.stray") };
  for (const square of shown ? expected : []) {
    const games = moveIn(known, square)?.games;
    const share = games ? describeShare(games, known.games) : undefined;
    marks[square] = { kind: "good", text: share, label: t("mark.expected", { known: !!share, share }) };
  }
  return marks;
}

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { timeToSee } from "../../board/motion";
import type { Marks } from "../../board/overlays";
import { sentences } from "../../messages/sentences";
import { positionAt } from "../../rules/game";
import { colorName } from "../../rules/words";
import { type Day, formatDay } from "../../services/puzzles/calendar";
import { addPuzzleResult, type PuzzleResult } from "../../services/storage/puzzle-results";
import { Button } from "../../ui/button";
import { againIcon, hintIcon } from "../../ui/icons";
import { Puzzle, withTry } from "../../widgets/puzzle";
import type { Place } from "./addresses";
import { commentOn } from "./comments";
import { courseOf, type Endgame, lineOfEndgame, moveOf } from "./endgame";
import { Frame } from "./frame";
import { t } from "./text";

interface EndgameBoardProps {
  endgame: Endgame;
  /** Set if its results count for this day's streak. */
  day?: Day;
  label: string;
  start: Place;
  onMove: (place: Place) => void;
  /** False while asking for the answer would be a costly slip of the finger. */
  offersAnswer: boolean;
  /** Draws the Buttons that lead on. */
  onward: (finished: boolean) => ComponentChildren;
  /** What is said after the coach's words when a try ends, since it is not on the card. */
  news?: string;
  /** It comes before the coach. */
  notice?: ComponentChildren;
  children: ComponentChildren;
}

/** A shipped puzzle, played to the end against the best defence. */
export function EndgameBoard(props: EndgameBoardProps): JSX.Element {
  const { endgame, day, label, onMove, onward } = props;
  const [place, setPlace] = useState(props.start);
  /** The wrong moves so far, each after the moves that led to it. */
  const [crossed, setCrossed] = useState<Record<string, Marks>>({});
  const board = useRef<HTMLDivElement>(null);
  const course = courseOf(endgame, place.moves);
  const { moves, game, state, choices, from, due } = course;
  const { shown = false } = place;
  const problem = { line: lineOfEndgame(endgame), playsOn: true, waits: state !== "turn" };
  const color = positionAt(game, 0).turn;

  function record(outcome: PuzzleResult["outcome"]): void {
    const date = day === undefined ? undefined : formatDay(day);
    if (!shown) addPuzzleResult({ puzzle: endgame.id, outcome, rating: endgame.rating, day: date });
  }

  function go(next: Place): void {
    setPlace(next);
    onMove(next);
  }

  function play(tries: readonly string[]): void {
    const next = courseOf(endgame, tries);
    // The result stands with the solver's own last move, whether or not they stay for the opponent's.
    if (state === "turn" && next.state === "missed") record("missed");
    else if (state === "turn" && next.last?.[2] === undefined) record("solved");
    go({ moves: tries, shown });
  }

  function takeBack(toAnswer: boolean): void {
    const [before, wrong] = [moves.slice(0, from), state === "missed" && moves[from]];
    const mark = wrong && { [wrong]: { kind: "wrong", text: "×", label: t("mark.tried") } };
    setCrossed({ ...crossed, [before.join("")]: { ...crossed[before.join("")], ...mark } });
    if (toAnswer) record("shown");
    go({ moves: before, shown: shown || toAnswer });
    // The next thing to do is on the board, which a long reason may have scrolled away.
    board.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  useEffect(() => {
    const ply = game.plies.at(-1);
    if (!due || !ply) return undefined;
    const timer = setTimeout(() => play(withTry(problem, { tries: moves }, due).tries), timeToSee(ply));
    return () => clearTimeout(timer);
  }, [game.line.moves]);

  const { lines, from: linesFrom, ...comment } = commentOn(endgame, course, shown);
  const ended = state === "missed" || state === "solved";
  const marks: Marks = { ...(state === "turn" && crossed[game.line.moves]) };
  if (state === "turn" && shown) marks[moveOf(choices[0])] = { kind: "hint", label: t("mark.answer") };
  if (state === "missed")
    marks[moves[from] ?? ""] = { kind: "fault blunder", text: "?", label: t("mark.wrong") };
  const spoken = t("spoken", { title: comment.title, text: sentences(comment.text, ended && props.news) });

  return (
    <Frame
      {...{ game, lines, from: linesFrom, notice: props.notice }}
      comment={{ ...comment, place: [label], spoken: moves[0] ? spoken : undefined }}
      board={
        <div ref={board} data-puzzle={state} data-puzzle-id={endgame.id}>
          <Puzzle
            problem={problem}
            attempt={{ tries: moves }}
            onChange={({ tries }) => play(tries)}
            marks={marks}
            label={t("board", { name: colorName(color) })}
            celebrate={state === "solved" && !shown ? color : undefined}
          />
        </div>
      }
      controls={
        <>
          {state === "solved" ? (
            <Button icon={againIcon} data-action="reset-puzzle" onClick={() => go({ moves: [] })}>
              {t("replay")}
            </Button>
          ) : (
            props.offersAnswer && (
              <Button
                icon={hintIcon}
                data-action="show-answer"
                disabled={state === "defence" || (shown && state === "turn")}
                onClick={() => takeBack(true)}
              >
                {t("show")}
              </Button>
            )
          )}
          {state === "missed" && (
            <Button
              icon={againIcon}
              variant="primary"
              data-action="try-again"
              onClick={() => takeBack(false)}
            >
              {t("tryAgain")}
            </Button>
          )}
          {onward(state === "solved")}
        </>
      }
    >
      {props.children}
    </Frame>
  );
}

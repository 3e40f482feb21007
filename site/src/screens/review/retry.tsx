import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GameLayout } from "../../board/game-layout";
import type { Orientation } from "../../board/orientation";
import type { Marks } from "../../board/overlays";
import { PositionScoreboard } from "../../board/scoreboard";
import { sentences } from "../../messages/sentences";
import { lineOf, positionAt } from "../../rules/game";
import { legalMoves } from "../../rules/position";
import type { GameRecord } from "../../rules/record";
import type { Verdict } from "../../services/engine/replies";
import { useShownGame } from "../../services/page/shown-game";
import { changeStudy, loadStudy, type Retried, type Study } from "../../services/reviews/study";
import { storageFailing } from "../../services/storage/storage";
import { Button } from "../../ui/button";
import { againIcon, chartIcon, hintIcon, nextIcon } from "../../ui/icons";
import type { Legend } from "../../widgets/coach/coach";
import { Coach } from "../../widgets/coach/coach";
import { linesAfter, type ShownLine } from "../../widgets/coach/replay-steps";
import { commentOnAnswer, commentOnTry, judgeTry, sharpened } from "../../widgets/coach/retry-judge";
import { ShowMe } from "../../widgets/coach/show-me";
import { knownAnalysis, useAnalysis } from "../../widgets/coach/use-analysis";
import { useClosing } from "../../widgets/coach/use-closing";
import { type Problem, Puzzle, progressOf, untried } from "../../widgets/puzzle";
import { TroubleNote } from "./trouble";
import type { Review } from "./use-review";
import { moveFacts, t } from "./words";

interface RetryProps {
  review: Review;
  /** The record with the player's own lines. */
  studied: GameRecord;
  /** The one on the board. It joins the review's puzzles if it is not among them. */
  fault: Verdict;
  orientation: Orientation;
  /** No move was on the board before. */
  fromOverview: boolean;
  onOpen: (ply: number) => void;
  /** Gets the puzzle's move, unless the player only looked in from another one. */
  onLeave: (ply?: number) => void;
}

/** The game's worst moves as puzzles. */
export function Retry(props: RetryProps): JSX.Element {
  const { review, studied, orientation, fromOverview, onOpen } = props;
  const { record, game } = review;
  const { ply } = props.fault;
  const [first] = useState(ply);
  const [retried, setRetried] = useState<Study["retried"]>(() => loadStudy(game.line).retried);
  const [showing, setShowing] = useState<readonly ShownLine[]>();
  const { analysis, trouble } = useAnalysis(game, ply, true);

  function puzzleOf(verdict: Verdict) {
    const line = lineOf(record, verdict.ply);
    const legal = legalMoves(positionAt(game, verdict.ply));
    const kept = retried[verdict.ply];
    const known = knownAnalysis(line);
    const attempt: Retried = kept && legal.includes(kept.shown ?? kept.tries[0] ?? "") ? kept : untried;
    // The deeper look may overturn an estimated answer, so it is waited for while it can be had.
    const waiting = !known && !trouble && !verdict.best.exact;
    const judge = (move: string) =>
      move === attempt.solved ? "right" : waiting ? undefined : judgeTry(move, verdict, known);
    const problem: Problem = { line, isRight: (move) => judge(move) && judge(move) === "right" };
    return { fault: sharpened(verdict, known), problem, attempt, judge, ...progressOf(problem, attempt) };
  }

  const plies = [first, ply, ...review.puzzles.map((each) => each.ply)];
  const puzzles = review.verdicts.filter((each) => plies.includes(each.ply)).map(puzzleOf);
  const index = puzzles.findIndex((each) => each.fault.ply === ply);
  const { fault, problem, attempt, judge, answer, result, game: shown } = puzzleOf(props.fault);

  function change(next?: Retried): void {
    const update = ({ [ply]: _, ...rest }: Study["retried"]): Study["retried"] =>
      next ? { ...rest, [ply]: next } : rest;
    setRetried(update);
    changeStudy(game.line, (study) => ({ retried: update(study.retried) }));
  }
  const leave = (): void =>
    props.onLeave(fromOverview || attempt !== untried || ply !== first ? ply : undefined);

  useLayoutEffect(() => {
    if (result === "solved" && !attempt.solved) change({ ...attempt, solved: answer });
  }, [ply, result]);
  useShownGame(studied, problem.line);
  // Back closes Show me first.
  useClosing(() => showing || leave());
  if (showing) {
    return (
      <ShowMe
        lines={showing}
        players={record}
        orientation={orientation}
        onClose={() => setShowing(undefined)}
      />
    );
  }

  const [total, next] = [puzzles.length, puzzles[index + 1]];
  const solved = puzzles.filter((each) => each.result === "solved").length;
  const tried = attempt.tries.at(-1);
  const { lines = [], ...comment } = answer
    ? commentOnAnswer(fault, answer, result, analysis)
    : commentOnTry(fault, tried, tried ? judge(tried) : undefined, record.you, analysis);
  const shownLines = linesAfter(problem.line, lines);
  const close = attempt.tries.filter((move) => judge(move) === "unclear");
  const marks: Marks = {
    ...Object.fromEntries(close.map((move) => [move, { kind: "close", text: "≈", label: t("mark.close") }])),
    [fault.played.move]: { kind: "wrong", text: "?", label: t("mark.played") },
  };
  const legend: Legend = [["wrong", t("legend.played", { move: fault.played.move })]];

  return (
    <GameLayout
      heading={t("puzzles.heading")}
      scoreboard={<PositionScoreboard position={shown.position} players={record} />}
      board={
        <Puzzle
          problem={problem}
          attempt={attempt}
          onChange={change}
          marks={answer ? {} : marks}
          orientation={orientation}
        />
      }
      controls={
        <>
          <Button icon={chartIcon} data-action="leave-retry" onClick={leave}>
            {t("puzzles.leave")}
          </Button>
          {answer ? (
            <Button icon={againIcon} data-action="reset-puzzle" onClick={() => change()}>
              {t("puzzles.reset")}
            </Button>
          ) : (
            <Button
              icon={hintIcon}
              data-action="show-answer"
              onClick={() => change({ ...attempt, shown: fault.best.move })}
            >
              {t("puzzles.show")}
            </Button>
          )}
          <Button
            icon={nextIcon}
            variant={answer ? "primary" : undefined}
            data-action="next-puzzle"
            onClick={next ? () => onOpen(next.fault.ply) : leave}
          >
            {t("puzzles.next", { last: !next, result })}
          </Button>
        </>
      }
    >
      <Coach
        {...comment}
        place={[t("puzzle.place", { number: index + 1, total }), t("place.move", moveFacts(fault))]}
        text={sentences(comment.text, !next && answer && t("puzzles.tally", { solved, total }))}
        busy={comment.busy && !trouble}
        legend={answer ? [] : legend}
        action={
          shownLines[0] && (
            <Button small data-action="show-me" onClick={() => setShowing(shownLines)}>
              {t("showMe")}
            </Button>
          )
        }
      />
      {!answer && <TroubleNote troubles={[trouble]} />}
      {storageFailing.value && <p class="caution">{t("unsaved")}</p>}
      <ol class="puzzles" aria-label={t("puzzles")}>
        {puzzles.map(({ fault, result }, at) => (
          <li key={fault.ply}>
            <button
              type="button"
              data-puzzle={result}
              aria-current={at === index ? "step" : undefined}
              onClick={() => onOpen(fault.ply)}
            >
              <span class={`chip ${fault.color}`} />
              <span>{t("puzzles.entry", moveFacts(fault))}</span>
              <small>{t("puzzles.result", { result })}</small>
            </button>
          </li>
        ))}
      </ol>
    </GameLayout>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { GameLayout } from "../../board/game-layout";
import { MoveList } from "../../board/move-list";
import { mergeMarks, overlayMarks } from "../../board/overlays";
import { PositionScoreboard } from "../../board/scoreboard";
import { useStepKeys } from "../../board/use-step-keys";
import { analysisLink } from "../../rules/analysis-link";
import { type Line, lineOf, positionAt } from "../../rules/game";
import { legalMoves, type Square } from "../../rules/position";
import type { GameRecord } from "../../rules/record";
import { withTree } from "../../rules/tree";
import { describeReason } from "../../services/engine/reasons";
import type { Analysis, Verdict } from "../../services/engine/replies";
import { useKnownPlay } from "../../services/openings/tournaments";
import { useShownGame } from "../../services/page/shown-game";
import { loadStudy } from "../../services/reviews/study";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/button";
import { chartIcon, firstIcon, hintIcon, Icon, nextIcon, playIcon, previousIcon } from "../../ui/icons";
import { Piece } from "../../ui/pieces";
import { linesAfter, type ShownLine } from "../../widgets/coach/replay-steps";
import { ShowMe } from "../../widgets/coach/show-me";
import { useAnalysis } from "../../widgets/coach/use-analysis";
import { playOn } from "../../widgets/open";
import { OpeningExplorer } from "../../widgets/opening-explorer";
import { Tabs } from "../../widgets/tabs";
import { BestMoves } from "./best-moves";
import { BoardTools, type BoardView, type Tab } from "./board-tools";
import { MoveComment, Overview, PositionComment } from "./commentary";
import { type Cursor, pathTo } from "./cursor";
import { isFault, isInherited, valueIn, verdictAt } from "./findings";
import { EvaluationGraph, MobilityGraph } from "./graph";
import { DepartureNote, useDeparture } from "./known-play";
import { faultMark, valueMarks, verdictMarks } from "./marks";
import { OwnLines } from "./own-lines";
import { Summary } from "./summary";
import { TroubleNote } from "./trouble";
import type { Lines } from "./use-lines";
import type { Review } from "./use-review";
import { type MoveVerdict, marginFacts, moveFacts, shortCost, t } from "./words";

const valuesIcon = "M4 8h7M7.5 4.5v7M13.5 16.5H20M18 5 6 19";
const branchIcon = "M7 4v16M7 15c0-5 10-2 10-8M14 9l3-3 3 3";

export interface ExplorerProps {
  review: Review;
  /** The record with the player's own lines. */
  studied: GameRecord;
  lines: Lines;
  view: BoardView;
  onView: (view: BoardView) => void;
  /** Gets the number of moves before the fault to begin with. */
  onRetry: (ply: number) => void;
}

/** The game with the coach's comments, or the lines that the coach is showing. */
export function Explorer(props: ExplorerProps): JSX.Element {
  const { review, studied, lines, view } = props;
  const [showing, setShowing] = useState<readonly ShownLine[]>();
  const { shown, ply } = lines.cursor;
  // A bare position has no moves to be the main line, so the first line tried stands in for them.
  useShownGame(studied.moves ? studied : withTree(studied, lines.tree), lineOf(shown.line, ply));
  if (!showing) return <GameWalk {...props} onShow={setShowing} />;
  return (
    <ShowMe
      lines={showing}
      players={review.record}
      orientation={view.orientation}
      onKeep={(path) => {
        lines.go(path);
        setShowing(undefined);
      }}
      onClose={() => setShowing(undefined)}
    />
  );
}

/** Step through the game, and try other moves. */
function GameWalk(props: ExplorerProps & { onShow: (lines: ShownLine[]) => void }): JSX.Element {
  const { review, studied, lines, view, onView } = props;
  const { record, game, verdicts, margins, turning, puzzles } = review;
  const { cursor, go } = lines;
  const { shown, ply, fork } = cursor;
  const bare = game.plies.length === 0;
  const overview = !lines.path && !bare;
  const branched = fork !== undefined;
  const position = positionAt(shown, ply);
  const line = lineOf(shown.line, ply);
  const legal = legalMoves(position);
  const endingHere = line.moves === game.line.moves ? record.ending : undefined;

  // Values cost engine time, so until the player says otherwise they show only off the game's path.
  const showValues = view.values ?? (branched || bare);
  const known = useKnownPlay(view.tab === "openings" ? position : undefined).value;
  const here = useAnalysis(shown, ply, showValues || bare || !!known?.games);
  const before = useAnalysis(shown, ply - 1, branched);
  const verdict = branched ? branchVerdict(cursor, verdicts, before.analysis) : verdictAt(verdicts, ply - 1);

  const goTo = (to: number): void => go(pathTo(game, to));
  const step = (by: number): void => go(pathTo(shown, ply + by));
  const play = (square: Square): void => go([...pathTo(shown, ply), square]);
  useStepKeys(step);
  useEffect(() => {
    const best = showValues && here.analysis?.values[0];
    if (best) announce(t("values.ready", { move: best.move, value: t("values.spoken", marginFacts(best)) }));
  }, [here.analysis, showValues]);

  const departure = useDeparture(review);
  const troubles = [review.trouble, here.trouble, before.trouble];
  const graph = { game, ply: fork ?? ply, onSelect: goTo };
  // The squares speak of one turn at a time: the next move's values, or else the last move's fault.
  const judged = overview ? undefined : verdict;
  const valued = showValues && legal.length > 0 && !here.trouble;
  const { marks, legend } = valued ? valueMarks(here.analysis, position.turn) : verdictMarks(judged);
  const toShow = linesToShow(lineOf(shown.line, ply - 1), judged);

  function explore(at: number): void {
    goTo(at);
    onView({ ...view, tab: "openings" });
  }

  function retry(): void {
    const { retried } = loadStudy(game.line);
    const open = puzzles.find((each) => !retried[each.ply]?.solved && !retried[each.ply]?.shown);
    const onBoard = puzzles.find((each) => each === judged);
    props.onRetry((onBoard ?? open ?? puzzles[0])?.ply ?? 0);
  }

  const controls = (
    <>
      <Button icon={previousIcon} data-action="previous" disabled={ply === 0} onClick={() => step(-1)}>
        {t("back")}
      </Button>
      {overview ? (
        <Button icon={firstIcon} data-action="first" onClick={() => goTo(0)}>
          {t("start")}
        </Button>
      ) : (
        <Button
          icon={nextIcon}
          data-action="next"
          disabled={ply === shown.plies.length}
          onClick={() => step(1)}
        >
          {t("next")}
        </Button>
      )}
      <Button
        icon={valuesIcon}
        data-action="values"
        aria-pressed={showValues}
        onClick={() => onView({ ...view, values: !showValues })}
      >
        {t("values")}
      </Button>
      {!bare && (
        <Button
          icon={hintIcon}
          variant={puzzles.length > 0 ? "primary" : undefined}
          class="retry"
          data-action="retry"
          disabled={puzzles.length === 0}
          onClick={retry}
        >
          <span>
            {review.complete && puzzles.length === 0
              ? t("noMistakes")
              : t.rich("retry", { you: !!record.you, more: (text) => <span class="if-room">{text}</span> })}
          </span>
        </Button>
      )}
    </>
  );
  const board = <BoardTools view={view} onChange={onView} />;
  const moves = (
    <MoveList
      game={shown}
      ply={ply}
      onSelect={(to) => go(pathTo(shown, to))}
      note={(index) => index < (fork ?? Infinity) && <CostNote verdict={verdictAt(verdicts, index)} />}
    />
  );
  const explorer = position.size === 8 && {
    openings: (
      <OpeningExplorer
        game={shown}
        ply={ply}
        values={here.analysis?.values}
        played={branched ? undefined : game.plies[ply]?.square}
        onPlay={play}
      />
    ),
  };
  const summary = (
    <Summary review={review}>
      <DepartureNote game={game} departure={departure} onShow={explore} />
    </Summary>
  );
  const panels = bare
    ? { choices: <BestMoves analysis={here.analysis} onPlay={play} />, ...explorer, board }
    : { summary, moves, ...explorer, mobility: <MobilityGraph {...graph} />, board };

  return (
    <GameLayout
      heading={t("heading")}
      scoreboard={
        <PositionScoreboard
          position={position}
          players={isInherited(record, fork ?? ply) ? {} : record}
          ending={endingHere}
        />
      }
      board={
        <Board
          position={position}
          legal={legal}
          lastMove={shown.plies[ply - 1]?.square}
          marks={mergeMarks(overlayMarks(position, view.overlays), faultMark(judged), marks)}
          orientation={view.orientation}
          onPlay={play}
        />
      }
      controls={controls}
    >
      {overview ? (
        <Overview review={review} legend={legend} onSelect={goTo} />
      ) : bare && !branched && legal.length > 0 ? (
        <PositionComment position={position} analysis={here.analysis} legend={legend} />
      ) : (
        <MoveComment
          cursor={cursor}
          verdict={verdict}
          isTurning={verdict !== undefined && verdict === turning}
          inherited={isInherited(record, ply - 1)}
          leftKnownPlay={!branched && departure?.ply === ply - 1}
          stalled={troubles.some((trouble) => trouble && !trouble.late)}
          legend={legend}
          onShow={toShow[0] && (() => props.onShow(toShow))}
          onTryBest={({ ply, best }) => go([...pathTo(game, ply), best.move])}
          onLeaveBranch={() => goTo(fork ?? ply)}
        />
      )}
      <TroubleNote troubles={troubles} />
      {lines.refusal && (
        <p class="review-trouble" role="alert">
          {lines.refusal.message}
        </p>
      )}
      {here.analysis?.notice && <p class="review-trouble">{here.analysis.notice()}</p>}
      <Piece>
        {!bare && (
          <EvaluationGraph
            {...graph}
            marked={turning && !puzzles.includes(turning) ? [...puzzles, turning] : puzzles}
            margins={margins}
            turning={turning}
          />
        )}
        {!review.complete && (
          <progress aria-label={t("progress")} max={game.plies.length} value={verdicts.length} />
        )}
      </Piece>
      <Piece>
        <div class="review-ways">
          {!bare && (
            <Button small icon={chartIcon} data-action="overview" disabled={overview} onClick={() => go()}>
              {t("overview")}
            </Button>
          )}
          <a class="button small" data-action="analyse" href={analysisLink(studied, line.moves)}>
            <Icon path={branchIcon} />
            {t("analyse")}
          </a>
          <Button
            small
            icon={playIcon}
            data-action="play-on"
            disabled={legal.length === 0}
            onClick={() => playOn(line)}
          >
            {t("playOn")}
          </Button>
        </div>
        <OwnLines game={game} lines={lines} />
      </Piece>
      <Piece>
        <Tabs<Tab>
          legend={t("tabs")}
          label={(tab) => t(`tab.${tab}`)}
          panels={panels}
          chosen={view.tab}
          onChoose={(tab) => onView({ ...view, tab })}
        />
      </Piece>
    </GameLayout>
  );
}

/** For a fault, its punishment and then the better line. For any other move, the best play after it. */
function linesToShow(before: Line, verdict?: MoveVerdict): ShownLine[] {
  if (!verdict) return [];
  const { played, best } = verdict;
  if (!isFault(verdict)) {
    return played.line ? linesAfter(before, [{ kind: "best", value: played, reason: () => "" }]) : [];
  }
  return linesAfter(before, [
    { kind: "punishment", value: played, reason: () => describeReason(played, true) },
    { kind: "better", value: best, reason: () => t("replay.gain", moveFacts(verdict)) },
  ]);
}

/** The verdict on a move off the game's path. The review's own best move keeps the standing that it was given. */
function branchVerdict(
  { shown, ply, fork }: Cursor,
  verdicts: readonly Verdict[],
  before?: Analysis,
): MoveVerdict | undefined {
  const last = shown.plies[ply - 1];
  const reviewed = ply - 1 === fork ? verdictAt(verdicts, fork) : undefined;
  if (reviewed && reviewed.best.move === last?.square)
    return { ...reviewed, played: reviewed.best, grade: "best" };
  const [best, played] = [before?.values[0], valueIn(before, last?.square)];
  return last && best && played && { ...played, ply: ply - 1, color: last.color, played, best };
}

function CostNote({ verdict }: { verdict?: Verdict }): JSX.Element | null {
  // An estimated cost that does not amount to a fault may be no loss at all.
  if (!verdict?.cost.score || !(verdict.cost.exact || isFault(verdict))) return null;
  const { grade, cost } = verdict;
  return (
    <span class={`loss ${grade}`}>
      {t.rich("moves.cost", {
        grade: t("grade", { grade }),
        cost: shortCost(cost),
        unseen: (text) => <span class="visually-hidden">{text}</span>,
      })}
    </span>
  );
}

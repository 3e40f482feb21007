// What the coach says of the whole game, and of the move on the board.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sentences } from "../../messages/sentences";
import { explainOutcome, outcomeOf } from "../../rules/outcome";
import { opponent, type Position } from "../../rules/position";
import { colorName, describePass } from "../../rules/words";
import type { Analysis } from "../../services/engine/replies";
import { type Opening, openingName, openingReached } from "../../services/openings/names";
import { Button } from "../../ui/button";
import type { Legend } from "../../widgets/coach/coach";
import { Coach } from "../../widgets/coach/coach";
import type { Cursor } from "./cursor";
import { isFault } from "./findings";
import { describeLastStanding, describeTurning, headline } from "./story";
import type { Review } from "./use-review";
import { describeStanding, describeVerdict, type MoveVerdict, moveFacts, t } from "./words";

/** After this many moves, the name of the opening says little about the board. */
const openingMoves = 20;

function placeOf(opening: Opening): string {
  return t("place.opening", { opening: openingName(opening) });
}

export function Overview({
  review,
  legend,
  onSelect,
}: {
  review: Review;
  legend: Legend;
  onSelect: (ply: number) => void;
}): JSX.Element {
  const { record, game, margins, turning, complete, trouble } = review;
  const last = game.over || turning ? undefined : margins.at(-1);
  const story = last ? describeLastStanding(last, record) : describeTurning(turning, record);
  // The graph ends at the official score, which the count of discs may not be.
  const outcome = outcomeOf(game.position);
  const official = outcome && explainOutcome(outcome, {});
  const stalled = trouble && !trouble.late;
  const opening = useMemo(() => openingReached(game), [game]);
  return (
    <Coach
      place={[t("title"), opening && placeOf(opening)]}
      title={headline(game, record)}
      text={complete ? sentences(story, official) : t(stalled ? "overview.stopped" : "overview.working")}
      busy={!complete && !stalled}
      legend={legend}
      action={
        turning && (
          <Button
            small
            variant="primary"
            data-action="turning-point"
            onClick={() => onSelect(turning.ply + 1)}
          >
            {t("overview.show", { number: turning.ply + 1 })}
          </Button>
        )
      }
    />
  );
}

/** For a position with no game behind it. */
export function PositionComment(props: {
  position: Position;
  analysis?: Analysis;
  legend: Legend;
}): JSX.Element {
  const {
    position: { turn },
    analysis,
    legend,
  } = props;
  const best = analysis?.values[0];
  const choice = best && t("position.best", { move: best.move, exact: best.exact });
  return (
    <Coach
      place={[t("place.position")]}
      title={t("position.turn", { name: colorName(turn) })}
      text={sentences(best && describeStanding(best, turn), choice, t("position.invitation"))}
      legend={legend}
    />
  );
}

interface MoveCommentProps {
  cursor: Cursor;
  /** On the move that led to the board, once it is known. */
  verdict?: MoveVerdict;
  isTurning: boolean;
  inherited: boolean;
  leftKnownPlay: boolean;
  stalled: boolean;
  legend: Legend;
  /** Absent if there is no line to show. */
  onShow?: () => void;
  onTryBest: (verdict: MoveVerdict) => void;
  onLeaveBranch: () => void;
}

export function MoveComment(props: MoveCommentProps): JSX.Element {
  const { cursor, verdict, isTurning, inherited, leftKnownPlay, stalled, legend } = props;
  const { onShow, onTryBest, onLeaveBranch } = props;
  const { shown, ply, fork } = cursor;
  const last = shown.plies[ply - 1];
  const outcome = shown.over && ply === shown.plies.length && headline(shown);
  if (!last) {
    const title = outcome || t("overview.unfinished", { moves: 0 });
    return <Coach place={[t("title")]} title={title} text={t("move.invitation")} legend={legend} />;
  }

  const name = colorName(last.color);
  const opening = ply <= openingMoves && openingReached(shown, ply);
  const kind = verdict?.played.reasonKind;
  const action = (
    <>
      {fork !== undefined && (
        <Button small data-action="back-to-game" onClick={onLeaveBranch}>
          {t("move.backToGame")}
        </Button>
      )}
      {fork === undefined && verdict && verdict.grade !== "best" && (
        <Button small data-action="try-best" onClick={() => onTryBest(verdict)}>
          {t("move.try", moveFacts(verdict))}
        </Button>
      )}
      {onShow && (
        <Button
          small
          variant={verdict && isFault(verdict) ? "primary" : undefined}
          data-action="show-me"
          onClick={onShow}
        >
          {t("showMe")}
        </Button>
      )}
    </>
  );
  return (
    <Coach
      place={[
        fork === undefined
          ? isTurning
            ? t("place.turning")
            : inherited && t("place.inherited")
          : t("place.branch"),
        t("place.move", { number: ply }),
        name,
        leftKnownPlay ? t("place.departure") : opening && placeOf(opening),
      ]}
      title={
        verdict
          ? t(kind === "only_move" ? "move.forced" : "move.graded", moveFacts(verdict))
          : t("move.plays", { name, move: last.square })
      }
      text={sentences(
        verdict && describeVerdict(verdict),
        last.forcesPass && kind !== "forces_pass" && describePass(opponent(last.color), {}),
        outcome && t("move.ends", { outcome }),
      )}
      tone={verdict?.grade}
      busy={!verdict && !stalled}
      legend={legend}
      action={action}
    />
  );
}

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../../rules/game";
import type { GameRecord } from "../../rules/record";
import type { Margin, Verdict } from "../../services/engine/replies";
import { fetchVerdicts } from "../../services/engine/review";
import { loadVerdicts, saveVerdicts, withVerdicts } from "../../services/reviews/store";
import { type Trouble, useQuestion } from "../../widgets/coach/use-question";
import { evaluations, isInherited, turningPoint, worstMoves } from "./findings";

export interface Review {
  readonly record: GameRecord;
  readonly game: Game;
  /** They arrive from the end of the game, so these are the last moves', in the order of play. */
  readonly verdicts: readonly Verdict[];
  /** Those on the players' own moves: none from before Play on. */
  readonly counted: readonly Verdict[];
  readonly margins: readonly (Margin | undefined)[];
  readonly complete: boolean;
  /** Some verdicts come from an earlier release, and are being judged again. */
  readonly dated: boolean;
  /** There is no turning point, and there are no moves to retry, until the review is complete. */
  readonly turning?: Verdict;
  readonly puzzles: readonly Verdict[];
  readonly trouble?: Trouble;
}

/**
 * Streams in the verdicts that the browser does not have yet. `record` and its `game` must not change.
 * The engine may share the screen's processor, so it is asked only once the screen is `drawn`.
 */
export function useReview(record: GameRecord, game: Game, drawn: boolean): Review {
  const [kept, setKept] = useState(() => loadVerdicts(game));
  const { line, plies } = game;
  const { verdicts } = kept;
  const missing = plies.length - verdicts.length;
  const complete = missing === 0;

  useEffect(() => {
    if (verdicts.length > 0) saveVerdicts(record, kept);
  }, [kept]);

  // A dated review is whole without the engine, so trouble in judging it again is not shown.
  const end = missing || kept.dated;
  const trouble = useQuestion(drawn ? end : 0, async (options) => {
    setKept(withVerdicts(kept, await fetchVerdicts(line, end, options.signal, options)));
  });

  const findings = useMemo(() => {
    const turning = complete ? turningPoint(game, verdicts, record.ending?.winner) : undefined;
    const counted = verdicts.filter(({ ply }) => !isInherited(record, ply));
    const puzzles = complete ? worstMoves(counted, turning, record.you) : [];
    return { counted, turning, puzzles, margins: evaluations(game, verdicts) };
  }, [verdicts]);
  return {
    record,
    game,
    verdicts,
    complete,
    dated: kept.dated > 0,
    trouble: complete ? undefined : trouble,
    ...findings,
  };
}

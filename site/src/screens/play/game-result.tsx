import type { JSX } from "preact";
import { Status } from "../../board/game-layout";
import { locale } from "../../messages/catalogue";
import { sentences } from "../../messages/sentences";
import { levelName } from "../../rules/ladder";
import { describeOutcome, explainOutcome, type Outcome } from "../../rules/outcome";
import type { Players } from "../../rules/record";
import { nameOf, signedChange, sizeName } from "../../rules/words";
import { playersOf } from "../../services/play/narration";
import { swapsColors, tallyAfter } from "../../services/play/next-game";
import { matchedLevel, ratingChange, ratingHistory, results } from "../../services/play/progress";
import { t } from "../../services/play/text";
import type { RunningTally, SavedGame } from "../../services/storage/library";
import { getResult, resultOf, tally } from "../../services/storage/record";

/** The status of a finished game: who won, what that changed, and what comes next. */
export function GameResult({ saved, outcome }: { saved: SavedGame; outcome: Outcome }): JSX.Element {
  const players = playersOf(saved);
  const change = changeBy(saved);
  const earlyEnd = explainOutcome(outcome, players);
  const standing = saved.mode === "computer" ? againstComputer(saved, !!change) : betweenTwo(saved);
  return (
    <Status title={describeOutcome(outcome, players)} result={outcome.winner ?? "draw"}>
      {change && <RatingChange {...change} />} <span class="result-standing">{standing}</span>{" "}
      {earlyEnd && <span class="early-end">{earlyEnd}</span>}
    </Status>
  );
}

export function RatingChange({ rating, change }: { rating: number; change: number }): JSX.Element {
  return (
    <span class="rating-change" data-trend={Math.sign(change)}>
      {t("result.rating", { rating: String(rating) })} <b>{signedChange(change)}</b>
    </span>
  );
}

/** Whether the record has another ending of this game, from before an undo. */
function endedBefore(saved: SavedGame): boolean {
  const counted = getResult(saved.id);
  return !!counted && counted.outcome !== resultOf(saved)?.outcome;
}

/** Undefined unless the ending on the board was rated. */
export function changeBy(saved: SavedGame): ReturnType<typeof ratingChange> | undefined {
  const rated = ratingHistory(saved.size).find(({ result }) => result.id === saved.id);
  return rated && !endedBefore(saved) ? ratingChange(rated) : undefined;
}

function againstComputer(saved: SavedGame, rated: boolean): string {
  if (!rated) return t("result.unrated", { cause: whyUnrated(saved) });
  return saved.matched
    ? t("result.next", { level: levelName(matchedLevel(saved.size).id) })
    : describeRecord(saved);
}

function whyUnrated(saved: SavedGame): string {
  if (saved.practice) return saved.handicap ? "handicap" : "position";
  if (endedBefore(saved)) return "repeat";
  return saved.assisted ? "help" : "level";
}

/** "Against Hard on 8×8: 2 wins, 1 assisted win, 3 losses." */
function describeRecord({ size, level }: SavedGame): string {
  const total = tally(results(), size, level);
  const columns = (["wins", "assistedWins", "losses", "draws"] as const).filter((column) => total[column]);
  const parts = columns.map((column) => t(`tally.${column}`, { count: total[column] }));
  const counts = new Intl.ListFormat(locale(), { type: "unit", style: "short" }).format(parts);
  return t("tally", { level: levelName(level), size: sizeName(size), counts });
}

function betweenTwo(saved: SavedGame): string {
  const score = tallyAfter(saved);
  return sentences(score && describeTally(score, playersOf(saved)), swapsColors(saved) && t("result.swap"));
}

export function describeTally({ black, white, draw }: RunningTally, players: Players): string {
  const names = { black: nameOf(players, "black"), white: nameOf(players, "white") };
  return t("result.tally", { ...names, blackWins: black, whiteWins: white, draws: draw });
}

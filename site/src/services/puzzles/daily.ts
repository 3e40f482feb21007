// What the player has made of the daily puzzles.
import type { PuzzleResult } from "../storage/puzzle-results";
import { type Day, formatDay } from "./calendar";

export interface DailyResult {
  /** Whichever came first stands. */
  readonly outcome: "open" | "solved" | "shown";
  /** The wrong moves before that. */
  readonly misses: number;
}

const unplayed: DailyResult = { outcome: "open", misses: 0 };

/** Tells how any day went. `results` are in order. */
export function dailyResults(results: readonly PuzzleResult[]): (day: Day) => DailyResult {
  const days = new Map<string, DailyResult>();
  for (const { day, outcome } of results) {
    const before = days.get(day ?? "") ?? unplayed;
    if (!day || before.outcome !== "open") continue;
    days.set(day, outcome === "missed" ? { ...before, misses: before.misses + 1 } : { ...before, outcome });
  }
  return (day) => days.get(formatDay(day)) ?? unplayed;
}

/** The days in a row that were solved, up to `day`, or to the one before while that is still open. */
export function streakAt(results: readonly PuzzleResult[], day: Day): number {
  const resultOf = dailyResults(results);
  const last = resultOf(day).outcome === "open" ? day - 1 : day;
  let streak = 0;
  while (resultOf(last - streak).outcome === "solved") streak++;
  return streak;
}

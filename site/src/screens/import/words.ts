import { catalogue, type Facts } from "../../messages/catalogue";
import { occasionOf } from "../../messages/dates";
import en from "../../messages/en/import.json" with { type: "json" };
import { splitMoves } from "../../rules/game";
import type { GameRecord } from "../../rules/record";
import { sizeName } from "../../rules/words";

export const t = catalogue(en);

/** Words the facts of a bad_import error: where the fault is, and its cause. */
export function describeFault(facts: Facts): string {
  const key = `cause.${facts.cause}`;
  // The server leaves out a fact that is empty in the file.
  const cause = t(t.has(key) ? key : "cause", { text: "", columns: "?", rows: "?", ...facts });
  return facts.game ? t("place", { move: "none", line: "none", ...facts, cause }) : cause;
}

/** "Club night · 2026 · 8×8 · 60 moves" */
export function detailsOf(record: GameRecord): string {
  const { size, moves, tree } = record;
  const length = t("length", { count: splitMoves(moves).length });
  const variations = tree && t("variations", { count: tree.split("(").length - 1 });
  const details = [...occasionOf(record), sizeName(size), length, variations];
  return details.filter(Boolean).join(" · ");
}

/** The file's result as it is printed, Black first. */
export function resultOf({ result = "" }: GameRecord): string {
  return result.replace("-", "–").replaceAll("1/2", "½");
}

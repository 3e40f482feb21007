// The review's catalogue, with the coach's words for margins and single moves.

import { catalogue, locale } from "../../messages/catalogue";
import en from "../../messages/en/review.json" with { type: "json" };
import { sentences } from "../../messages/sentences";
import { describeReason } from "../../services/engine/reasons";
import type { Margin } from "../../services/engine/replies";
import { describeStanding, type MoveVerdict, moveFacts } from "../../widgets/coach/words";

export {
  describeStanding,
  type MoveVerdict,
  marginFacts,
  moveFacts,
  shortMargin,
} from "../../widgets/coach/words";

export const t = catalogue(en);

/** A cost as a bare number: "6" if exact, and "≈6" if not. */
export function shortCost({ score, exact }: Margin): string {
  return `${exact || score === 0 ? "" : "≈"}${score.toLocaleString(locale())}`;
}

/** The reason and the cost. Where no reason fits, the number stands alone. */
export function describeVerdict(verdict: MoveVerdict): string {
  const [reason, facts] = [describeReason(verdict.played), moveFacts(verdict)];
  if (verdict.grade === "best") return reason || describeStanding(verdict.played, verdict.color);
  if (verdict.grade === "good") return t(verdict.cost.exact ? "move.better" : "move.close", facts);
  return sentences(reason, t("move.cost", facts));
}

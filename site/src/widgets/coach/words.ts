// How the coach speaks of margins and single moves.
import { catalogue, type Facts } from "../../messages/catalogue";
import en from "../../messages/en/coach.json" with { type: "json" };
import type { Color } from "../../rules/position";
import { colorName, signed } from "../../rules/words";
import { leadOf } from "../../services/engine/lead";
import type { Margin, Verdict } from "../../services/engine/replies";

export const t = catalogue(en);

/** A verdict on a move of the game, or on one off its path. */
export type MoveVerdict = Omit<Verdict, "chanceLost">;

/** The facts for a message about a margin. `margin` is "6 discs" if exact, and "about 6 discs" if not. */
export function marginFacts(margin: Margin): Facts & { margin: string } {
  const { score, exact } = margin;
  const discs = Math.round(Math.abs(score));
  const sign = discs && Math.sign(score);
  return { discs, exact, sign, lead: leadOf(margin), margin: t("discs", { discs, exact }) };
}

/** The facts for a message about a move. */
export function moveFacts({ ply, color, played, best, grade, cost }: MoveVerdict): Facts {
  const [number, name] = [ply + 1, colorName(color)];
  return {
    number,
    name,
    grade,
    proven: cost.exact,
    move: played.move,
    best: best.move,
    cost: marginFacts(cost).margin,
  };
}

/** A margin as a bare number: "+6" if exact, and "≈+6" if not. */
export function shortMargin({ score, exact }: Margin): string {
  return `${exact ? "" : "≈"}${signed(score)}`;
}

/** Who leads with best play, from one side's margin. */
export function describeStanding(margin: Margin, side: Color): string {
  return t("move.standing", { ...marginFacts(margin), name: colorName(side) });
}

// Why the game was won or lost. Sides go by colour or are "you", since a player's name can be anything.
import { sentences } from "../../messages/sentences";
import type { Game } from "../../rules/game";
import { describeOutcome, outcomeOf } from "../../rules/outcome";
import type { Color } from "../../rules/position";
import type { GameRecord } from "../../rules/record";
import { who } from "../../rules/words";
import { leadOf } from "../../services/engine/lead";
import { chapterOf, describeReason, type ReasonChapter } from "../../services/engine/reasons";
import type { Margin, Verdict } from "../../services/engine/replies";
import { averageCost, forBlack, isFault, isInherited, totalCost } from "./findings";
import { marginFacts, moveFacts, t } from "./words";

type Viewpoint = Pick<GameRecord, "you" | "ending" | "inherited">;

export function headline({ position, plies }: Game, { you, ending }: Viewpoint = {}): string {
  const outcome = outcomeOf(position, ending);
  return outcome
    ? describeOutcome(outcome, { you }, "past")
    : t("overview.unfinished", { moves: plies.length });
}

/** How a game stands that was not played out, from Black's margin in its last position. */
export function describeLastStanding(margin: Margin, { you, ending }: Viewpoint): string {
  const side = you ?? (margin.score < 0 ? "white" : "black");
  const facts = { ...who({ you }, side), ...marginFacts(forBlack(margin, side)) };
  return t(ending ? "overview.atEnding" : "overview.fromHere", facts);
}

/** The sentence under the headline. */
export function describeTurning(turning: Verdict | undefined, from: Viewpoint): string {
  if (!turning) return t("overview.noTurning");
  return t(isInherited(from, turning.ply) ? "overview.inherited" : "overview.turning", {
    ...moveFacts(turning),
    you: from.you === turning.color,
    held: leadOf(turning.best) !== "behind",
  });
}

/** What the turning point changed, and why. */
export function explainTurning(turning: Verdict, from: Viewpoint): string {
  const { ply, color, played, best } = turning;
  const facts = { ...moveFacts(turning), you: from.you === color && !isInherited(from, ply) };
  return sentences(
    t("summary.before", { ...facts, ...marginFacts(best), move: best.move }),
    t("summary.after", { ...facts, ...marginFacts(played) }),
    describeReason(played, true),
  );
}

/** The worst of one side's moves, unless that is the turning point or is only an inaccuracy. */
export function describeCostliest(own: readonly Verdict[], turning?: Verdict, you?: Color): string {
  const [worst] = [...own].sort((a, b) => b.cost.score - a.cost.score);
  if (!worst || worst === turning || !["mistake", "blunder"].includes(worst.grade)) return "";
  const facts = { ...moveFacts(worst), you: you === worst.color };
  return sentences(t("summary.costliest", facts), describeReason(worst.played, true));
}

/** The chapter of Learn whose faults cost most among one side's moves, if they came up more than once. */
export function habitOf(own: readonly Verdict[]): { chapter: ReasonChapter; moves: Verdict[] } | undefined {
  const faulty = own.filter(isFault);
  const chapters = new Set(faulty.flatMap(({ played }) => chapterOf(played.reasonKind) ?? []));
  return [...chapters]
    .map((chapter) => ({
      chapter,
      moves: faulty.filter(({ played }) => chapterOf(played.reasonKind) === chapter),
    }))
    .filter(({ moves }) => moves.length > 1)
    .sort((a, b) => totalCost(b.moves) - totalCost(a.moves))[0];
}

export function describeHabit(own: readonly Verdict[], you?: Color): string {
  if (!own[0]) return "";
  const [side, habit] = [who({ you }, own[0].color), habitOf(own)];
  if (!habit) return own.some(isFault) ? "" : t("summary.faultless", side);
  const { score, exact } = averageCost(habit.moves);
  const cost = marginFacts({ score, exact: exact && Number.isInteger(score) }).margin;
  return t(`habit.${habit.chapter}`, { ...side, count: habit.moves.length, cost });
}

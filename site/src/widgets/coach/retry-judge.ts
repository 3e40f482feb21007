// What Retry makes of a move, and what it says of it.
import { sentences } from "../../messages/sentences";
import type { Color, Square } from "../../rules/position";
import { describeReason } from "../../services/engine/reasons";
import type { Analysis, Judgement, MoveValue, Verdict } from "../../services/engine/replies";
import type { CoachProps } from "./coach";
import type { WantedLine } from "./replay-steps";
import { marginFacts, moveFacts, t } from "./words";

export type TryResult = "right" | "wrong" | "unclear";
type Comment = Omit<CoachProps, "place"> & { lines?: WantedLine[] };

export function isFault({ grade }: Judgement): boolean {
  return grade !== "best" && grade !== "good";
}

export function valueIn(analysis: Analysis | undefined, move?: Square): (MoveValue & Judgement) | undefined {
  return analysis?.values.find((value) => value.move === move);
}

/** An analysis thinks for longer than the review did, so its answer replaces an estimated one that it doubts. */
export function sharpened(fault: Verdict, analysis?: Analysis): Verdict {
  const [best, played] = [analysis?.values[0], valueIn(analysis, fault.played.move)];
  if (fault.cost.exact || !best || !played || !isFault(played)) return fault;
  const stands = valueIn(analysis, fault.best.move)?.asGood && !best.exact;
  return stands || (fault.best.exact && !best.exact) ? fault : { ...fault, best, played, cost: played.cost };
}

/** Undefined if only an analysis can tell. A move is right only if it is shown to be as good as the best. */
export function judgeTry(move: Square, fault: Verdict, analysis?: Analysis): TryResult | undefined {
  const { best, played } = sharpened(fault, analysis);
  const value = valueIn(analysis, move);
  if (value?.exact && analysis?.values[0]?.exact) return value.asGood ? "right" : "wrong";
  if (move === best.move) return "right";
  if (move === played.move) return "wrong";
  if (!value) return undefined;
  if (value.asGood && !best.exact) return "right";
  return value.asGood || value.unclear ? "unclear" : "wrong";
}

export function commentOnAnswer(
  fault: Verdict,
  move: Square,
  result: "open" | "solved" | "shown",
  analysis?: Analysis,
): Comment {
  const tone = result === "solved" ? "best" : undefined;
  const value = move === fault.best.move ? fault.best : valueIn(analysis, move);
  // A move that only ties with the answer may trail a third one, and then its reason speaks against it.
  const praise = (): string =>
    value && (value === fault.best || valueIn(analysis, move)?.grade === "best") ? describeReason(value) : "";
  const lines: WantedLine[] = [
    { kind: "punishment", value: fault.played, reason: () => describeReason(fault.played, true) },
    { kind: "better", value: value ?? fault.best, reason: praise },
  ];
  if (value === fault.best) {
    const title = t("puzzle.best", { move, result, exact: value.exact });
    const rival = analysis?.values.find((each) => judgeTry(each.move, fault, analysis) === "unclear");
    const doubt = rival && t("puzzle.rival", { move: rival.move });
    return { title, text: sentences(praise(), t("puzzle.gain", moveFacts(fault)), doubt), tone, lines };
  }
  const text = sentences(praise(), t("puzzle.asGood", { ...moveFacts(fault), exact: !!value?.exact }));
  return { title: t("puzzle.works", { move }), text, tone, lines };
}

/** The reason against a move, without giving the answer away. */
function discreetReason(value: MoveValue, fault: Verdict, analysis?: Analysis): string {
  const reasonFacts = value.reasonFacts && { ...value.reasonFacts, better: t("puzzle.unnamed") };
  const reason = describeReason({ ...value, reasonFacts });
  const spoils = [fault.best.move, reasonFacts?.square, reasonFacts?.corner].some(
    (square) => square && reason.includes(square) && judgeTry(square, fault, analysis) === "right",
  );
  return spoils ? "" : reason;
}

export function commentOnTry(
  fault: Verdict,
  move?: Square,
  result?: TryResult,
  you?: Color,
  analysis?: Analysis,
): Comment {
  const facts = { ...moveFacts(fault), you: you === fault.color };
  if (!move) return { title: t("puzzle.find", facts), text: t("puzzle.played", facts) };
  const same = move === fault.played.move;
  const value = same ? { ...fault.played, cost: fault.cost } : valueIn(analysis, move);
  if (!value || !result) return { title: t("puzzle.checking", { move }), text: "", busy: true };
  if (result === "unclear") return { title: t("puzzle.close", { move }), text: t("puzzle.close.why") };

  const reason = (): string => discreetReason(value, fault, analysis);
  const cost = !same && t("puzzle.cost", { cost: marginFacts(value.cost).margin });
  return {
    title: t(same ? "puzzle.same" : "puzzle.wrong", { move }),
    text: sentences(reason(), cost, t("puzzle.again")),
    tone: "mistake",
    lines: [{ kind: "punishment", value, reason }],
  };
}

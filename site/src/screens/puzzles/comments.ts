// What the coach says about a shipped puzzle as it goes.

import { sentences } from "../../messages/sentences";
import { positionAt } from "../../rules/game";
import { describeOutcome, outcomeOf } from "../../rules/outcome";
import { opponent } from "../../rules/position";
import { colorName, describePass, describePly } from "../../rules/words";
import { describeReason } from "../../services/engine/reasons";
import type { CoachProps } from "../../widgets/coach/coach";
import type { WantedLine } from "../../widgets/coach/replay-steps";
import { type Choice, type Course, type Endgame, moveOf, valueOfChoice } from "./endgame";
import { t } from "./text";

/** The lines start after `from` moves. */
export type Comment = Pick<CoachProps, "title" | "text" | "tone"> & { lines?: WantedLine[]; from?: number };

export function commentOn(endgame: Endgame, course: Course, shown: boolean): Comment {
  const { game, state, choices, from, last } = course;
  const color = positionAt(game, 0).turn;
  const goal = choices[0][1] > 0 ? "win" : "draw";
  const facts = { color, name: colorName(color), other: colorName(opponent(color)), goal };
  const answer = valueOfChoice(endgame.choices[0], color, endgame.praise);
  const praise = (): string => describeReason(answer);

  function refutation(choice: Choice): Comment {
    const value = valueOfChoice(choice, color, String(choice[2]), shown ? moveOf(choices[0]) : t("unnamed"));
    const [reason, drawn] = [(): string => describeReason(value), value.score === 0];
    const reply = game.plies[from]?.forcesPass ? undefined : value.line?.match(/[a-j]\d+/)?.[0];
    const end = { ...facts, drawn, discs: -value.score, reply };
    return {
      title: t("missed", { move: value.move, drawn }),
      text: sentences(reason(), t(reply ? "missed.reply" : "missed.end", end)),
      tone: "mistake",
      lines: [{ kind: "punishment", value, reason }],
      from,
    };
  }

  if (state === "missed" && last) return refutation(last);
  const outcome = outcomeOf(game.position);
  if (outcome) {
    const ending = t("solved.end", {
      outcome: describeOutcome(outcome, { you: color }),
      move: answer.move,
      goal,
    });
    const lines: WantedLine[] = [{ kind: "best", value: answer, reason: praise }];
    return {
      title: t(shown ? "playedOut" : "solved"),
      text: sentences(ending, praise()),
      tone: "best",
      lines,
    };
  }
  const ply = game.plies.at(-1);
  const pass = ply?.forcesPass && describePass(opponent(ply.color), { you: color });
  if (shown && state === "turn") {
    const reason = (): string => (from === 0 ? praise() : "");
    const value = valueOfChoice(choices[0], color);
    const text = sentences(pass, reason(), t("answer.play"));
    return {
      title: t("answer", { move: value.move, goal }),
      text,
      lines: [{ kind: "best", value, reason }],
      from,
    };
  }
  if (!last || !ply) return { title: t("task", facts), text: t("task.how", facts) };
  const title = t("right", { move: moveOf(last), goal });
  if (state === "defence") return { title, text: t("right.defence", facts), tone: "best" };
  const reply = ply.color === color ? pass : describePly(ply, { you: color });
  return { title, text: sentences(reply, t("right.goOn")), tone: "best" };
}

// What the play screen says, on the page and to screen readers.

import { sentences } from "../../messages/sentences";
import type { Wording } from "../../messages/wording";
import { lineOf, splitMoves } from "../../rules/game";
import { opponent, type Square } from "../../rules/position";
import type { GameRecord, Players } from "../../rules/record";
import { computerName } from "../../rules/words";
import { leadOf } from "../engine/lead";
import type { EngineReply } from "../engine/replies";
import type { SavedGame } from "../storage/library";
import { t } from "./text";

export function playersOf({ mode, color, names }: SavedGame): Players {
  return mode === "two-player" ? { ...names } : { you: color, [opponent(color)]: t("computer") };
}

/** Who to name for the move with this number: nobody here played an inherited one. */
export function playersAt(saved: SavedGame, move: number): Players {
  return move > (saved.inherited ?? 0) ? playersOf(saved) : {};
}

export function recordOf(saved: SavedGame): GameRecord {
  const { mode, color, level, moves } = saved;
  const inherited = saved.inherited && Math.min(saved.inherited, splitMoves(moves).length);
  const side = opponent(color);
  const rival = mode === "computer" && { [side]: computerName(level), computer: { color: side, level } };
  return { ...lineOf(saved), ...playersOf(saved), ...rival, inherited };
}

export type Hint = { readonly square: Square; readonly details: string };

/** A hint does without its reason if the words for reasons cannot be loaded. */
export async function wordHint(hint: EngineReply): Promise<Hint> {
  const { score, exact = false, error, notice } = hint;
  const reasons = await import("../engine/reasons").catch(() => undefined);
  const outlook = (): string | false =>
    score !== undefined &&
    t(exact ? "hint.exact" : "hint.estimate", {
      discs: leadOf({ score, exact, error }) === "level" ? 0 : Math.round(Math.abs(score)),
      ahead: score > 0,
    });
  return {
    square: hint.move,
    // Worded when it is read, so that it follows a change of language.
    get details(): string {
      return sentences(reasons?.describeReason(hint), outlook(), notice?.());
    },
  };
}

export function withNote(hint: Hint, note?: Wording): Hint {
  return {
    square: hint.square,
    get details(): string {
      return sentences(hint.details, note?.());
    },
  };
}

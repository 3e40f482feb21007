// What it costs to leave a game or to take help. Once a rated game is well under way, neither calls off a loss.
import type { Wording } from "../../messages/wording";
import { replay } from "../../rules/game";
import { rungOf } from "../../rules/ladder";
import type { Size } from "../../rules/position";
import { getGame, type SavedGame } from "../storage/library";
import { belongsInRecord, getResult, putNewResult, type Result } from "../storage/record";
import { t } from "./text";

/** A game is well under way once a third of its moves have been played. */
export function underWayAfter(size: Size): number {
  return Math.ceil((size * size - 4) / 3);
}

/** Its end is still to come, and may change the rating. */
function awaitsResult(saved: SavedGame): boolean {
  const result = getResult(saved.id);
  return belongsInRecord(saved) && !!rungOf(saved.size, saved.level) && (!result || !!result.abandoned);
}

function isUnderWay(saved: SavedGame): boolean {
  const { plies, over } = replay(saved);
  return !over && (saved.assisted ? !!saved.lateHelp : plies.length >= underWayAfter(saved.size));
}

/** What leaving or deleting the game would add to the record, if anything. */
export function lossAtStake(id: string): Result | undefined {
  const saved = getGame(id);
  if (!saved || !awaitsResult(saved) || !isUnderWay(saved) || isAbandoned(id)) return undefined;
  return { id, size: saved.size, level: saved.level, outcome: "loss", abandoned: true, at: Date.now() };
}

export function isAbandoned(id: string): boolean {
  return getResult(id)?.abandoned === true;
}

/** The game after a hint or an undo. */
export function helped(saved: SavedGame): SavedGame {
  return { ...saved, assisted: true, ...(awaitsResult(saved) && isUnderWay(saved) && { lateHelp: true }) };
}

/** What taking help now changes, if anything. */
export function costOfHelp(saved: SavedGame): Wording | undefined {
  return awaitsResult(saved) && !saved.assisted ? () => t("helped", { late: isUnderWay(saved) }) : undefined;
}

/** Counts the loss, if there is one at stake. The player must have been told. */
export function abandon(id: string): void {
  const loss = lossAtStake(id);
  if (loss) putNewResult(loss);
}

/** What deleting a game costs; "" if nothing. */
export function deletionWarning(id: string): string {
  const counted = isAbandoned(id);
  return counted || lossAtStake(id) ? t("abandon.deleting", { counted }) : "";
}

/** For a list of games; "" unless the game has been abandoned. */
export function abandonedNote(id: string): string {
  return isAbandoned(id) ? t("abandon.counted") : "";
}

// Sends the library's changes to the server and takes the server's, once. The player may move,
// and other tabs may sync, during any request, so the library is read again after each one.

import { splitMoves } from "../../rules/game";
import { ApiError } from "../api/client";
import { treeAfterSync } from "../storage/kept";
import { deleteGame, getGame, putGame, type SavedGame } from "../storage/library";
import { loadAll } from "../storage/storage";
import { type Cloud, type CloudGame, fromCloud } from "./cloud";
import { fingerprint, type LedgerEntry, ledgerEntries, ledgerEntry, removeEntry, writeEntry } from "./ledger";

/** A game that the server lacks is sent again only if it is this recent. An older one may have expired. */
const resendWithinMs = 30 * 24 * 60 * 60_000;

export class Reconciler {
  /** Why some game was not saved, when trying again would not help. */
  refusal?: ApiError;
  /** Whether anything was written to the server. */
  wrote = false;
  private full = false;

  constructor(private readonly cloud: Cloud) {}

  /** Sends the deletions, and the changes to the games with these ids or else to all. */
  async push(ids?: readonly string[]): Promise<void> {
    const entries = ledgerEntries();
    if (!ids && entries.some(({ owner }) => owner !== this.cloud.owner)) await this.recognise();
    for (const { id, cloudId } of entries.filter((entry) => entry.deleted)) {
      await this.cloud.delete(cloudId);
      if (ledgerEntry(id)?.deleted) removeEntry(id);
    }
    const unsaved = ids ?? peekAtGames().flatMap((game) => (this.isSaved(game) ? [] : game.id));
    for (const id of unsaved) {
      await this.save(id).catch((error) => {
        if (!(error instanceof ApiError) || error.temporary || error.code === "signed_out") throw error;
        this.refusal = error;
        this.full ||= error.code === "too_many_games";
      });
    }
  }

  /** Takes what other devices have saved or deleted. A game with unsent changes is left for `push`. */
  async pull(): Promise<void> {
    const before = ledgerEntries();
    const { games, deleted } = await this.cloud.list();
    const listed = new Map(games.map((game) => [game.id, game]));
    const missing: string[] = [];
    const lines = new Map(peekAtGames().map(({ id, moves }) => [id, moves]));
    for (const entry of before) {
      const remote = listed.get(entry.cloudId);
      if (remote?.version === entry.version && remote.moves === lines.get(entry.id)) continue;
      const local = getGame(entry.id);
      // If the entry has changed, another tab knows better than this listing.
      const outdated = JSON.stringify(ledgerEntry(entry.id)) !== JSON.stringify(entry);
      if (outdated || entry.deleted || (local && !this.isSaved(local))) continue;
      if (remote) {
        this.adopt(remote, entry.id);
      } else if (!local || deleted.includes(entry.cloudId)) {
        removeEntry(entry.id);
        if (local) deleteGame(entry.id);
      } else if (Date.now() - local.updatedAt < resendWithinMs) {
        writeEntry({ ...entry, version: 0, synced: "" });
        missing.push(entry.id);
      }
    }
    const known = new Set([...before, ...ledgerEntries()].map(({ cloudId }) => cloudId));
    for (const game of games) if (!known.has(game.id)) this.add(game);
    if (missing.length > 0) await this.push(missing);
  }

  private isSaved(game: SavedGame): boolean {
    const entry = ledgerEntry(game.id);
    return (
      entry?.owner === this.cloud.owner && entry.synced === fingerprint(game) && entry.sent === undefined
    );
  }

  /** After a change of key, one listing spares a request for each game that the new key already has. */
  private async recognise(): Promise<void> {
    const listed = new Map((await this.cloud.list()).games.map((game) => [game.id, game]));
    for (const entry of ledgerEntries().filter(({ owner }) => owner !== this.cloud.owner)) {
      const [local, remote] = [getGame(entry.id), listed.get(entry.cloudId)];
      const copy = remote && fromCloud(remote, entry.id);
      if (local && remote && copy && fingerprint(copy) === fingerprint(local)) this.record(remote, local);
      else writeEntry({ ...entry, owner: this.cloud.owner, version: 0, synced: "", sent: undefined });
    }
  }

  private async save(id: string): Promise<void> {
    const game = getGame(id);
    if (!game || this.isSaved(game)) return;
    const { owner } = this.cloud;
    const known = ledgerEntry(id);
    const entry =
      known?.owner === owner ? known : { id, cloudId: known?.cloudId ?? id, owner, version: 0, synced: "" };
    if (this.full && entry.version === 0) return;
    const version = await this.baseVersion(entry, game);
    if (!getGame(id)) return;
    writeEntry({ ...entry, version, sent: game.moves, deleted: undefined });
    const stored = await this.cloud.put(entry.cloudId, game, version);
    this.wrote = true;

    const now = getGame(id);
    const forked = stored.id !== entry.cloudId;
    if (forked) this.dropDuplicateOf(stored.id);
    if (!now) writeEntry({ ...entry, ...ledgerEntry(id), cloudId: stored.id });
    else if (fingerprint(now) === fingerprint(game)) this.adopt(stored, id);
    else if (stored.moves === game.moves) this.record(stored, game);
    // The server is further on, and the player has moved meanwhile. Claiming its version would overwrite it.
    else writeEntry({ ...entry, cloudId: stored.id, version: 0, sent: undefined });
    // The board keeps its game and its id. The other device's line arrives as a game of its own.
    if (forked) this.add(await this.cloud.get(entry.cloudId));
  }

  /** If a save landed but its reply was lost, an undo after it must not be taken for another device's line. */
  private async baseVersion({ cloudId, version, sent }: LedgerEntry, game: SavedGame): Promise<number> {
    if (sent === undefined || continues(game.moves, sent)) return version;
    try {
      const stored = await this.cloud.get(cloudId);
      return continues(sent, stored.moves) ? stored.version : version;
    } catch (error) {
      if (error instanceof ApiError && error.code === "game_not_found") return 0;
      throw error;
    }
  }

  private dropDuplicateOf(cloudId: string): void {
    const twin = getGame(ledgerEntries().find((entry) => entry.cloudId === cloudId)?.id ?? "");
    if (!twin || !this.isSaved(twin)) return;
    removeEntry(twin.id);
    deleteGame(twin.id);
  }

  private add(remote: CloudGame): void {
    let id = remote.id;
    // A game with this id and no entry is this same game, not yet sent.
    if (getGame(id) && !ledgerEntry(id)) return;
    // Every tab arrives at the same free id, so none of them adds a second copy.
    for (let count = 2; ledgerEntry(id); count++) {
      if (ledgerEntry(id)?.cloudId === remote.id) return;
      id = `${remote.id.slice(-56)}_${count}`;
    }
    this.adopt(remote, id);
  }

  private adopt(remote: CloudGame, id: string): void {
    const [local, copy] = [getGame(id), fromCloud(remote, id)];
    if (!copy) return;
    const variations = local?.tree && { tree: treeAfterSync(local, copy) };
    if (!local || fingerprint(local) !== fingerprint(copy)) putGame({ ...local, ...copy, ...variations });
    this.record(remote, copy);
  }

  private record({ id: cloudId, version, forkedFrom }: CloudGame, game: SavedGame): void {
    const { owner } = this.cloud;
    writeEntry({
      id: game.id,
      cloudId,
      owner,
      version,
      synced: fingerprint(game),
      forked: forkedFrom ? true : undefined,
    });
  }
}

/**
 * The library, latest first and unchecked: good only for telling which games need a proper look.
 * listGames replays every game, which for a large library would freeze the board.
 */
function peekAtGames(): SavedGame[] {
  const parse = (data: unknown): SavedGame | undefined =>
    (data as SavedGame).id ? (data as SavedGame) : undefined;
  return loadAll("game:", { version: Infinity, parse }).sort((a, b) => b.updatedAt - a.updatedAt);
}

/** Whether `line` has all of `start`'s moves. As text, "a1" would be the beginning of "a10". */
function continues(line: string, start: string): boolean {
  const moves = splitMoves(line);
  return splitMoves(start).every((move, index) => move === moves[index]);
}

// Decides when the library is exchanged with the server. Play never waits for it.

import { signal } from "@preact/signals";
import { replay } from "../../rules/game";
import { Alarm, type Timers } from "../api/timers";
import { deleteGame, getGame } from "../storage/library";
import type { Cloud } from "./cloud";
import { ledgerEntry, writeEntry } from "./ledger";
import { Reconciler } from "./reconciler";

export type SyncStatus =
  | { readonly state: "saved" | "working" | "unreachable" }
  | { readonly state: "refused"; readonly reason: Error };

/** "changes" sends the games that this tab has changed, "library" any that need it, and "both" also fetches. */
export type Scope = "changes" | "library" | "both";

const firstSaveMs = 5000;
const finishedSaveMs = 500;
/** However fast or slowly a game goes, its timed saves are at least this far apart. */
const betweenSavesMs = 60_000;
const longestRetryMs = 10 * 60_000;

export class Sync {
  readonly status = signal<SyncStatus>({ state: "saved" });
  private readonly changed = new Set<string>();
  private readonly nextSave: Alarm;
  private queue: Promise<void> = Promise.resolve();
  private savedAt = -Infinity;
  private failures = 0;

  constructor(
    /** Runs `work` on the player's games, and again if they turn out to be under another key. */
    private readonly withCloud: (work: (cloud: Cloud) => Promise<Reconciler>) => Promise<Reconciler>,
    private readonly timers: Timers,
  ) {
    this.nextSave = new Alarm(timers);
  }

  /** Hears that this tab has stored a game. */
  noteChange(id: string): void {
    const game = getGame(id);
    if (!game) return;
    this.changed.add(id);
    const save = (): void => void this.run("changes");
    if (game.kept || replay(game).over) this.noteResult();
    else if (!this.nextSave.isSet)
      this.nextSave.set(Math.max(firstSaveMs, this.savedAt + betweenSavesMs - this.timers.now()), save);
  }

  /** Hears that a game has been finished, abandoned or kept. */
  noteResult(): void {
    this.nextSave.set(finishedSaveMs, () => void this.run("changes"));
  }

  /** Deletes a game here at once, and on the server as soon as it can be reached. */
  delete(id: string): Promise<void> {
    const entry = ledgerEntry(id);
    deleteGame(id);
    if (entry) writeEntry({ ...entry, deleted: true });
    return this.run(this.status.value.state === "refused" ? "library" : "changes");
  }

  /** Rounds run one after another. It never rejects: `status` tells how the round went. */
  run(scope: Scope): Promise<void> {
    this.queue = this.queue.then(() => this.runNow(scope));
    return this.queue;
  }

  private async runNow(scope: Scope): Promise<void> {
    // After a failure there may be more to send than this tab's own changes.
    const ids = scope === "changes" && this.failures === 0 ? [...this.changed].reverse() : undefined;
    const before = this.status.value;
    this.changed.clear();
    this.nextSave.clear();
    this.status.value = { state: "working" };
    try {
      const { refusal, wrote } = await this.withCloud(async (cloud) => {
        const reconciler = new Reconciler(cloud);
        await reconciler.push(ids);
        if (scope === "both") await reconciler.pull();
        await cloud.exchangeResults(scope === "both");
        return reconciler;
      });
      if (wrote || refusal) this.savedAt = this.timers.now();
      this.failures = 0;
      if (refusal) this.status.value = { state: "refused", reason: refusal };
      else this.status.value = ids && before.state === "refused" ? before : { state: "saved" };
    } catch {
      this.status.value = { state: "unreachable" };
      this.nextSave.set(
        Math.min(longestRetryMs, 2 * firstSaveMs * 2 ** this.failures++),
        () => void this.run(scope),
      );
    }
  }
}

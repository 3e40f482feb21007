import { type Signal, signal } from "@preact/signals";
import { sentences } from "../../messages/sentences";
import type { Wording } from "../../messages/wording";
import { WordedError } from "../../messages/wording";
import { type Game, type Ply, replay } from "../../rules/game";
import { legalMoves, type Square } from "../../rules/position";
import { describeLastMove, describeStanding } from "../../rules/standing";
import { describePly } from "../../rules/words";
import { messageOf, pause } from "../api/client";
import type { Engine } from "../engine/engine";
import { getGame, onLibraryChange, putGame, type SavedGame } from "../storage/library";
import { extended, personPlays, redone, undone } from "./history";
import { type Hint, playersAt, playersOf, withNote, wordHint } from "./narration";
import { costOfHelp, helped } from "./stakes";
import { t } from "./text";

export interface PlayState {
  readonly saved: SavedGame;
  readonly game: Game;
  /** Set while an earlier position is looked at: the number of moves played in it. */
  readonly viewing?: number;
  readonly hint?: Hint | "pending";
  /** Why the computer has not moved. */
  readonly trouble?: Wording;
  /** A sentence to show until the next change. */
  readonly notice?: Wording;
  /** The last move was seen to be played, as opposed to a finished game being opened. */
  readonly justEnded?: boolean;
}

/** What a session calls on, which its tests replace. */
export interface SessionPorts {
  readonly engine: Engine;
  announce(message: string): void;
  onMove(ply: Ply): void;
  /** A move on this screen has ended the game. */
  onEnd(saved: SavedGame): void;
  /** How long the next reply waits, so that this move is seen first. */
  timeToSee(ply: Ply): number;
}

/** The tab that made a move gets this long to fetch the reply before another tab does. */
const otherTabGraceMs = 5000;

/** One game on this screen: the person's commands, the computer's replies, and saving. */
export class Session {
  readonly state: Signal<PlayState>;
  /** Aborted whenever the line changes, so that no reply or hint can land in another position. */
  private requests = new AbortController();
  private running = false;

  constructor(
    saved: SavedGame,
    private readonly ports: SessionPorts,
  ) {
    this.state = signal<PlayState>({ saved, game: replay(saved) });
  }

  /** Lets the computer move, and follows changes made elsewhere, until the returned function is called. */
  start(): () => void {
    const { id } = this.state.value.saved;
    this.running = true;
    this.show(getGame(id) ?? this.state.value.saved, 0);
    const unsubscribe = onLibraryChange((changed) => changed === id && this.catchUp());
    return () => {
      this.running = false;
      this.requests.abort();
      unsubscribe();
    };
  }

  /** The squares that the person may play now. */
  playable(): Square[] {
    const { saved, game, viewing } = this.state.value;
    return viewing === undefined && personPlays(saved, game.position.turn) ? legalMoves(game.position) : [];
  }

  play(square: Square): void {
    if (!this.catchUp() && this.playable().includes(square)) this.advance(square);
  }

  undo(): void {
    if (this.catchUp()) return;
    const { saved, game } = this.state.value;
    const [earlier, cost] = [undone(saved, game.plies), costOfHelp(saved)];
    this.travel(earlier, t("undone"));
    if (earlier && cost) this.tell(cost);
  }

  redo(): void {
    if (this.catchUp()) return;
    const { saved, game } = this.state.value;
    this.travel(redone(saved, game.plies.length), t("redone"));
  }

  /** Shows the position after `plies` moves, without changing the game. */
  view(plies: number): void {
    const { saved, game } = this.state.value;
    const ply = game.plies[plies - 1];
    this.update({ viewing: plies < game.plies.length ? plies : undefined, justEnded: false });
    this.ports.announce(
      ply
        ? t("viewing", { ply: plies, move: describePly(ply, playersAt(saved, plies)) })
        : t("viewing.start"),
    );
  }

  async askHint(): Promise<void> {
    const { game, hint: known } = this.state.value;
    if (known === "pending" || this.playable().length === 0) return;
    const { signal } = this.requests;
    this.update({ hint: "pending", notice: undefined });
    try {
      const hint = known ?? (await wordHint(await this.ports.engine.hint(game.line, { signal, retries: 1 })));
      if (signal.aborted || this.catchUp()) return;
      const before = this.state.value.saved;
      const saved = { ...helped(before), updatedAt: Date.now() };
      const shown = withNote(hint, costOfHelp(before));
      this.update({ hint: shown, saved });
      putGame(saved);
      this.ports.announce(t("hint.spoken", shown));
    } catch (error) {
      if (signal.aborted) return;
      this.update({ hint: undefined });
      this.tell(() => t("hint.failed", { cause: messageOf(error) }));
    }
  }

  /** Asks for the computer's move again without waiting for the backoff. */
  retry(): void {
    this.show(this.state.value.saved, 0);
  }

  tell(notice: Wording): void {
    this.update({ notice });
    this.ports.announce(notice());
  }

  private update(change: Partial<PlayState>): void {
    this.state.value = { ...this.state.value, ...change };
  }

  /** Takes over what another tab or device has stored, and reports whether that changed the line. */
  private catchUp(): boolean {
    const { saved } = this.state.value;
    const stored = getGame(saved.id);
    if (!stored) return false;
    if (stored.moves === saved.moves) {
      this.update({ saved: stored });
      return false;
    }
    this.show(stored, otherTabGraceMs);
    this.ports.announce(describeLastMove(this.state.value.game, playersOf(stored)));
    return true;
  }

  private advance(square: Square, notice?: Wording): void {
    const { saved, viewing, game: before } = this.state.value;
    const next = extended(saved, before.plies.length, square);
    const game = replay(next);
    const ply = game.plies.at(-1) as Ply;
    // A pass takes a moment to read, too.
    this.commit(next, this.ports.timeToSee(ply) * (ply.forcesPass ? 2 : 1));
    this.update({ viewing, justEnded: game.over });
    this.ports.onMove(ply);
    this.ports.announce(describeLastMove(game, playersOf(saved)));
    if (notice) this.tell(notice);
    if (game.over) this.ports.onEnd(this.state.value.saved);
  }

  private travel(to: SavedGame | undefined, message: string): void {
    if (!to) return;
    this.commit(to, 0);
    this.ports.announce(sentences(message, describeStanding(this.state.value.game, playersOf(to))));
  }

  private commit(next: SavedGame, replyDelayMs: number): void {
    const saved = { ...next, updatedAt: Date.now() };
    this.show(saved, 0, replyDelayMs);
    putGame(saved);
  }

  private show(saved: SavedGame, askDelayMs: number, replyDelayMs: number = 0): void {
    this.requests.abort();
    this.requests = new AbortController();
    const game = replay(saved);
    this.state.value = { saved, game };
    if (this.running && !game.over && !personPlays(saved, game.position.turn)) {
      void this.fetchReply(this.requests.signal, askDelayMs, replyDelayMs);
    }
  }

  private async fetchReply(signal: AbortSignal, askDelayMs: number, replyDelayMs: number): Promise<void> {
    const { saved, game } = this.state.value;
    const seen = pause(replyDelayMs, signal);
    const onRetry = (): void => this.report(() => t("trouble.retrying"));
    try {
      if (askDelayMs > 0) await pause(askDelayMs, signal);
      if (signal.aborted) return;
      const reply = await this.ports.engine.move(game.line, saved.level, {
        signal,
        retries: Infinity,
        onRetry,
      });
      await seen;
      if (signal.aborted || this.catchUp()) return;
      if (!legalMoves(game.position).includes(reply.move)) throw new WordedError(() => t("trouble.illegal"));
      this.advance(reply.move, reply.notice);
    } catch (error) {
      if (!signal.aborted) this.report(() => messageOf(error));
    }
  }

  private report(trouble: Wording): void {
    if (trouble() === this.state.value.trouble?.()) return;
    this.update({ trouble });
    this.ports.announce(t("trouble.spoken", { trouble: trouble() }));
  }
}

import { type Signal, signal } from "@preact/signals";
import { sentences } from "../../messages/sentences";
import type { Wording } from "../../messages/wording";
import { WordedError } from "../../messages/wording";
import { type Game, type Ply, replay } from "../../rules/game";
import { legalMoves, type Square } from "../../rules/position";
import { describeStanding } from "../../rules/standing";
import { describePly } from "../../rules/words";
import { type ApiError, messageOf } from "../../services/api/client";
import { Alarm, type Timers } from "../../services/api/timers";
import { type Connection, Feed, type Progress } from "../../services/rooms/feed";
import {
  type PendingMove,
  restorePending,
  stillPending,
  storePending,
  transcriptOf,
} from "../../services/rooms/pending-moves";
import {
  invitationAddress,
  isYourTurn,
  type OfferKind,
  type TimedView,
  timeLeft,
  type View,
} from "../../services/rooms/room";
import type { RoomApi } from "../../services/rooms/room-api";
import { playersInBrief } from "../../services/rooms/words";
import { randomId } from "../../services/storage/player-key";
import { newsBetween, type ShownRoom } from "./news";
import { ServerClock } from "./server-clock";
import { t } from "./text";

export interface RoomState extends ShownRoom {
  /** There are several only when the opponent had to pass. */
  readonly pending: readonly PendingMove[];
  readonly connection: Connection;
  /** A pending move has failed to get through, and is being sent again. */
  readonly stalled?: boolean;
  /** The server is too busy for a move or a command, which is being sent again. */
  readonly queued?: boolean;
  /** Set while an earlier position is looked at: the number of moves played in it. */
  readonly viewing?: number;
  /** A sentence to show until the next move. */
  readonly notice?: Wording;
  /** Why the room can no longer be shown. */
  readonly gone?: ApiError;
}

export interface RoomServices {
  readonly api: RoomApi;
  readonly timers: Timers;
  announce(message: string): void;
  playSound(ply: Pick<Ply, "flips">): void;
  remember(view: View): void;
}

/** Leaves the server's clock time to pass the mark too, and spaces out the checks if it has not. */
const flagCheckMs = 250;

function progressOf(view: View): Progress {
  const { version, status, offer, clock } = view.room;
  const finished = status === "finished";
  return {
    version,
    mayRest: finished,
    awaitsOthers: offer?.by === view.you || (!finished && !isYourTurn(view)),
    watching: view.you === "spectator",
    ticking: Boolean(clock?.running),
  };
}

/** One room on this screen: the server's newest snapshot, with the player's own moves laid over it. */
export class RoomSession {
  readonly state: Signal<RoomState>;
  readonly clock: ServerClock;
  /** The address that gives a friend the free seat. */
  readonly invitation: string;
  private readonly feed: Feed<TimedView>;
  private readonly flag: Alarm;
  private delivery?: { readonly move: PendingMove; readonly request: AbortController };
  private commanding = false;
  private stopped = false;

  constructor(
    first: TimedView,
    private readonly services: RoomServices,
  ) {
    const pending = restorePending(first);
    this.state = signal<RoomState>({
      view: first,
      game: replay({ ...first.room, moves: first.room.moves + transcriptOf(pending) }),
      pending,
      connection: "polling",
    });
    this.invitation = invitationAddress(first);
    this.clock = new ServerClock(services.timers);
    this.clock.observe(first.now);
    this.flag = new Alarm(services.timers);
    this.feed = new Feed(
      services.api,
      {
        subject: "room",
        progress: () => progressOf(this.state.value.view),
        onView: (view, askedAt) => this.receive(view, askedAt),
        onConnection: (connection) => this.connectionChanged(connection),
        onGone: (gone) => this.update({ gone }),
      },
      services.timers,
    );
  }

  start(): void {
    const { view, pending } = this.state.value;
    this.services.remember(view);
    storePending(view.room.code, pending);
    this.deliver();
    this.feed.start();
    this.watchFlag();
  }

  /** A move that is still on its way is left to arrive. */
  stop(): void {
    this.stopped = true;
    this.feed.stop();
    this.flag.clear();
  }

  wake(): void {
    this.feed.wake();
  }

  /** The squares that the person may play now. */
  playable(): Square[] {
    const { view, game, viewing } = this.state.value;
    const mayMove =
      view.room.status === "playing" && viewing === undefined && game.position.turn === view.you;
    return mayMove ? legalMoves(game.position) : [];
  }

  play(move: Square): void {
    if (!this.playable().includes(move)) return;
    const { view, game, pending } = this.state.value;
    this.show(view, [
      ...pending,
      { move, ply: game.plies.length, epoch: view.room.epoch, requestId: randomId() },
    ]);
  }

  /** Shows the position after `plies` moves, without changing the game. */
  look(plies: number): void {
    const { view, game } = this.state.value;
    const ply = game.plies[plies - 1];
    this.update({ viewing: plies < game.plies.length ? plies : undefined });
    this.services.announce(
      ply ? t("look", { number: plies, move: describePly(ply, playersInBrief(view)) }) : t("look.start"),
    );
  }

  tell(notice: Wording): void {
    this.update({ notice });
    this.services.announce(notice());
  }

  /** Says where the game stands, after a sentence about how the player came to be here. */
  greet(notice?: Wording): void {
    const { view, game } = this.state.value;
    this.update({ notice });
    const standing = view.room.status === "playing" && describeStanding(game, playersInBrief(view));
    if (notice || standing) this.services.announce(sentences(notice?.(), standing));
  }

  abort(): Promise<void> {
    return this.command("abort", {});
  }

  resign(): Promise<void> {
    return this.command("resign", {});
  }

  claim(draw: boolean): Promise<void> {
    return this.command("claim", { draw });
  }

  offer(kind: OfferKind): Promise<void> {
    return this.command(
      "offer",
      kind === "takeback" ? { kind, ply: this.state.value.game.plies.length } : { kind },
    );
  }

  /** Declining one's own offer withdraws it. */
  async answer(route: "accept" | "decline"): Promise<void> {
    const { view } = this.state.value;
    if (!view.room.offer) return;
    await this.command(route, { offerId: view.room.offer.id });
  }

  /** Rejects if the server refuses the name. */
  async rename(name: string): Promise<void> {
    this.receive(await this.services.api.post("join", { name }, { retries: 1 }));
  }

  private async command(route: string, fields: object): Promise<void> {
    if (this.commanding) return;
    this.commanding = true;
    this.update({ notice: undefined });
    const body = { ...fields, epoch: this.state.value.view.room.epoch, requestId: randomId() };
    try {
      await this.movesDelivered();
      const askedAt = this.services.timers.now();
      const onRetry = ({ busy }: ApiError): void => this.update({ queued: busy });
      this.receive(await this.services.api.post(route, body, { onRetry }), askedAt);
    } catch (error) {
      this.refused(error);
    } finally {
      this.commanding = false;
      this.update({ queued: false });
    }
  }

  /** A takeback that overtook the move that it is about would undo the wrong one. */
  private movesDelivered(): Promise<void> {
    return new Promise((resolve, reject) => {
      const stop = this.state.subscribe(({ pending, stalled }) => {
        if (pending.length > 0 && !stalled) return;
        queueMicrotask(() => stop()); // The first call comes before `stop` is set.
        if (pending.length > 0) reject(new WordedError(() => t("moveUnsent")));
        else resolve();
      });
    });
  }

  private refused(error: unknown): void {
    this.tell(() => messageOf(error));
    void this.feed.resync();
  }

  private receive(view: TimedView, askedAt?: number): void {
    this.clock.observe(view.now, askedAt);
    const { view: held, pending, stalled } = this.state.value;
    const lostSeat = view.room.version === held.room.version && view.you !== held.you;
    if (view.room.version > held.room.version || lostSeat) {
      this.show(view, stillPending(pending, view));
      this.services.remember(view);
      this.feed.noteChange();
    }
    // The server can be reached again, so the move need not wait out its backoff.
    if (stalled && this.state.value.stalled) this.deliver(true);
    this.watchFlag();
  }

  private show(view: View, pending: readonly PendingMove[]): void {
    const before = this.state.value;
    const moves = view.room.moves + transcriptOf(pending);
    // Only a change is stored, so that a second tab in the room does not erase this one's moves.
    if (transcriptOf(pending) !== transcriptOf(before.pending)) storePending(view.room.code, pending);
    const game: Game = moves === before.game.line.moves ? before.game : replay({ ...view.room, moves });
    const { spoken, notice } = newsBetween(before, { view, game });
    const moved = game !== before.game || view.room.status !== before.view.room.status;
    const keepsLooking = !moved || (view.you === "spectator" && view.room.epoch === before.view.room.epoch);
    this.update({
      view,
      game,
      pending,
      stalled: before.stalled && pending.length > 0,
      queued: before.queued && (pending.length > 0 || this.commanding),
      viewing: keepsLooking ? before.viewing : undefined,
      notice: notice ?? (moved || view.room.offer ? undefined : before.notice),
    });
    this.deliver();
    if (this.stopped) return;
    if (spoken) this.services.announce(spoken);
    const played = game.plies.length > before.game.plies.length ? game.plies.at(-1) : undefined;
    const began = view.room.status === "playing" && before.view.room.status !== "playing";
    if (played || began) this.services.playSound(played ?? { flips: [] });
  }

  /** Keeps one request going for the oldest pending move, and none once a snapshot has settled it. */
  private deliver(again: boolean = false): void {
    const [move] = this.state.value.pending;
    if (move === this.delivery?.move && !again) return;
    this.delivery?.request.abort();
    this.delivery = move && { move, request: new AbortController() };
    if (move && this.delivery) void this.send(move, this.delivery.request.signal);
  }

  private async send(move: PendingMove, signal: AbortSignal): Promise<void> {
    const askedAt = this.services.timers.now();
    const onRetry = ({ busy }: ApiError): void => this.update({ queued: busy, stalled: !busy });
    try {
      const view = await this.services.api.post("moves", move, { signal, retries: Infinity, onRetry });
      if (signal.aborted) return;
      this.update({ queued: false, stalled: false });
      this.receive(view, askedAt);
    } catch (error) {
      if (signal.aborted) return;
      this.show(this.state.value.view, []);
      this.refused(error);
    }
  }

  /** Nothing runs on the server between requests: a flag falls when somebody looks. */
  private watchFlag(): void {
    const { clock } = this.state.value.view.room;
    if (!clock?.running || this.stopped) this.flag.clear();
    else
      this.flag.set(
        timeLeft(clock, clock.running, this.clock.now()) + flagCheckMs,
        () => void this.feed.resync(),
      );
  }

  private connectionChanged(connection: Connection): void {
    const { connection: before, notice } = this.state.value;
    // What was said on one side of an outage is out of date on the other.
    this.update({ connection, notice: [before, connection].includes("offline") ? undefined : notice });
    if (connection === "offline") this.services.announce(t("connection.lost"));
    else if (before === "offline") this.services.announce(t("connection.back"));
  }

  private update(change: Partial<RoomState>): void {
    this.state.value = { ...this.state.value, ...change };
  }
}

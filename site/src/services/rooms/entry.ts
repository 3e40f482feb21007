// Coming into a room: taking or keeping a seat, and what the player is told about it.

import type { Wording } from "../../messages/wording";
import type { ApiError } from "../api/client";
import { keyNotes } from "../storage/key-notes";
import { knownRoom } from "./known-rooms";
import { roomPreferences } from "./preferences";
import type { Room, TimedView, View } from "./room";
import type { RoomApi } from "./room-api";
import { t } from "./text";

export interface Arrival {
  readonly view: TimedView;
  readonly greeting?: Wording;
}

export interface EntryOptions {
  readonly seatToken?: string;
  /** The token is a reserved room's invitation, and not a seat that the player had elsewhere. */
  readonly invited?: boolean;
  readonly signal: AbortSignal;
  onRetry(error: ApiError): void;
}

let justCreated: string | undefined;

/** Lets the room's screen tell its maker's arrival from the opening of their own link. */
export function noteCreated(code: string): void {
  justCreated = code;
}

/** Tries for as long as the server cannot be reached. */
export async function enterRoom(
  api: RoomApi,
  { seatToken, invited, signal, onRetry }: EntryOptions,
): Promise<Arrival> {
  const options = { signal, onRetry, retries: Infinity };
  const created = justCreated === api.code;
  const returning = knownRoom(api.code) !== undefined;
  justCreated = undefined;
  // A page that nobody is looking at may be a link preview, which must take no seat.
  if (document.hidden) {
    const view = await api.post("ping", {}, options);
    if (view.you !== "spectator" && !seatToken) return { view };
    await shown(signal);
  }
  const view = await api.post("join", { nameIfNew: roomPreferences().name, seatToken }, options);
  const carried = Boolean(seatToken) && !invited;
  if (created || view.room.status === "finished") return { view };
  return { view, greeting: () => greetingFor(view, returning, carried) };
}

function shown(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (!document.hidden) resolve();
    else document.addEventListener("visibilitychange", () => resolve(), { once: true, signal });
  });
}

function greetingFor({ room, you }: View, returning: boolean, carried: boolean): string {
  if (you === "spectator") return t(`greeting.${whyWatching(room)}`);
  if (room.event)
    return t("greeting.event", { round: room.event.round, board: room.event.board, color: you });
  if (carried) return t("greeting.carried", { color: you });
  if (room.status === "waiting") return t("greeting.ownLink");
  return t(returning || room.ply >= 2 ? "greeting.back" : "greeting.joined", { color: you });
}

function whyWatching({ event, status }: Room): "signedOut" | "eventWatcher" | "reserved" | "watching" {
  if (keyNotes().news === "signedOut") return "signedOut";
  if (event) return "eventWatcher";
  return status === "waiting" ? "reserved" : "watching";
}

/** The browser inside a chat app has storage of its own, and often forgets it. */
export function isInAppBrowser(userAgent: string): boolean {
  return /\bFB(AN|AV|_IAB)|Instagram|Snapchat|MicroMessenger|\bLine\/|KAKAOTALK|Telegram|musical_ly|; wv\)/.test(
    userAgent,
  );
}

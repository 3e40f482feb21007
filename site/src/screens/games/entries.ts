// The library's games and the online ones, in one shape for My games.

import { locale } from "../../messages/catalogue";
import { occasionOf } from "../../messages/dates";
import { replay } from "../../rules/game";
import { describeOfficialScore, describeOutcome, outcomeOf } from "../../rules/outcome";
import { type Color, opponent, type Position } from "../../rules/position";
import type { GameRecord } from "../../rules/record";
import { describeTurn, nameOf, sizeName } from "../../rules/words";
import { recordOf as recordOfSaved } from "../../services/play/narration";
import { abandonedNote } from "../../services/play/stakes";
import type { KnownRoom } from "../../services/rooms/known-rooms";
import { awaitsYou, type View } from "../../services/rooms/room";
import { describeStart, describeState, formatTimeControl, recordOf } from "../../services/rooms/words";
import { recordOfKept } from "../../services/storage/kept";
import type { SavedGame } from "../../services/storage/library";
import { ledgerEntry } from "../../services/sync/ledger";
import { t } from "./text";

interface OnlineSource {
  readonly code: string;
  /** How many games the match has. */
  readonly games: number;
  /** The room as it is now, for the latest of them. */
  readonly view?: View;
  /** One of them is being played, so the match cannot be deleted. */
  readonly live: boolean;
}

export interface Entry {
  /** Unique in the list. */
  readonly key: string;
  readonly source: { readonly gameId: string; readonly kept?: SavedGame } | OnlineSource;
  readonly position: Position;
  readonly title: string;
  readonly standing: string;
  /** The official score, where a game that ends with empty squares has another than its discs. */
  readonly official?: string;
  /** Short facts, such as "Online" and "8×8". */
  readonly facts: readonly string[];
  readonly tone?: "pressing" | "won";
  readonly status: "waiting" | "playing" | "finished";
  /** What there is to replay and review. An online game has nothing until it is over. */
  readonly record?: GameRecord;
  readonly updatedAt: number;
}

export function savedEntry(saved: SavedGame): Entry {
  const { position, plies } = replay(saved);
  const { size, id, kept, updatedAt } = saved;
  const record = kept ? recordOfKept(saved) : recordOfSaved(saved);
  const { you } = record;
  const outcome = outcomeOf(position, record.ending);
  const facts = [
    kept && you && t("fact.side", { you }),
    ...occasionOf(record),
    sizeName(size),
    t("fact.moves", { count: plies.length }),
    saved.handicap && t("fact.handicap", { corners: saved.handicap }),
    saved.evenStart && t("fact.evenStart"),
    record.inherited && t("fact.inherited", { move: record.inherited }),
    ledgerEntry(id)?.forked && t("fact.forked"),
    abandonedNote(id),
  ];
  const pair = {
    named: Boolean(record.black || record.white),
    black: nameOf(record, "black"),
    white: nameOf(record, "white"),
  };
  return {
    key: id,
    source: { gameId: id, kept: kept && saved },
    position,
    title: you ? nameOf(record, opponent(you)) : t(kept ? "importedPair" : "twoPlayers", pair),
    standing: outcome
      ? describeOutcome(outcome, record, you && "brief")
      : kept
        ? t("noResult")
        : describeTurn(position.turn, record),
    official: outcome && describeOfficialScore(outcome, you),
    facts: facts.flatMap((fact) => fact || []),
    tone: you && outcome?.winner === you ? "won" : undefined,
    status: outcome || kept ? "finished" : "playing",
    record: saved.moves ? record : undefined,
    updatedAt,
  };
}

/** One entry for each game of the room's match. */
export function roomEntries({ room, you, earlier }: KnownRoom): Entry[] {
  const views = earlier.map(({ game, moves, result, endedAt, you: then }): View & { you: Color } => {
    const players = then === you ? room.players : { black: room.players.white, white: room.players.black };
    return {
      you: then,
      room: {
        ...room,
        game,
        moves,
        result,
        players,
        status: "finished",
        turn: null,
        offer: null,
        updatedAt: endedAt,
      },
    };
  });
  const played = views.filter((view) => view.room.moves);
  try {
    const source = { code: room.code, games: played.length + 1, live: room.status === "playing" };
    const view = { room, you };
    return [...played.map((each) => roomEntry(each, source)), roomEntry(view, { ...source, view })];
  } catch {
    return []; // Damaged in storage. The server's copy will replace it.
  }
}

function roomEntry(view: View & { you: Color }, source: OnlineSource): Entry {
  const { room, you } = view;
  const { code, size, clock, result, status, updatedAt } = room;
  const { position } = replay(room);
  const record = recordOf(view);
  const rival = room.players[opponent(you)];
  const facts = [
    room.event?.name ?? t("fact.online"),
    sizeName(size),
    describeStart(room),
    clock && formatTimeControl(clock),
    room.game > 1 || source.games > 1 ? t("fact.game", { game: room.game }) : "",
  ];
  return {
    key: `${code} ${room.game}`,
    source,
    position,
    title: rival?.name ? nameOf(record, opponent(you)) : t(rival ? "unnamed" : "invitation"),
    standing: result ? describeOutcome({ ...result, position }, record, "brief") : describeState(view),
    official: result ? describeOfficialScore({ ...result, position }, you) : undefined,
    facts: facts.flatMap((fact) => fact || []),
    tone: awaitsYou(view) ? "pressing" : result?.winner === you ? "won" : undefined,
    status,
    record: result && room.moves ? record : undefined,
    updatedAt,
  };
}

/** "14:05" for today, then "Yesterday", then a date. */
export function describeDate(time: number, now: Date): string {
  const date = new Date(time);
  const yesterday = new Date(now.getFullYear(), now.getMonth(), now.getDate() - 1);
  if (date.toDateString() === now.toDateString())
    return date.toLocaleTimeString(locale(), { timeStyle: "short" });
  if (date.toDateString() === yesterday.toDateString()) return t("yesterday");
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale(), { day: "numeric", month: "short", year });
}

// How the page speaks of an event.
import { sentences } from "../../messages/sentences";
import { type Color, opponent } from "../../rules/position";
import { sizeName } from "../../rules/words";
import {
  colorIn,
  type EventStatus,
  type EventView,
  entrant,
  gamesInPlay,
  isOnRealBoard,
  type PairingResult,
  pairingOf,
  type Tournament,
} from "../../services/events/event";
import { describeStart, formatPoints, formatTimeControl } from "../../services/rooms/words";
import { t } from "./text";

export function nameIn(event: Tournament, id: string | undefined): string {
  return entrant(event, id)?.name ?? "";
}

export function describeProgress(status: EventStatus, round: number, total: number): string {
  return t("progress", { status, round, total });
}

export function progressOf({ status, rounds, totalRounds }: Tournament): string {
  return describeProgress(status, rounds.length, totalRounds);
}

export function factsOf(event: Tournament): string {
  const { size, clock, system } = event;
  const facts = [
    sizeName(size),
    clock && formatTimeControl(clock),
    describeStart(event),
    t(`system.${system}`),
  ];
  return facts.filter(Boolean).join(" · ");
}

export function outcomeFor({ winner }: PairingResult, color: Color): "won" | "drew" | "lost" {
  return winner === "draw" ? "drew" : winner === color ? "won" : "lost";
}

/** The discs, with those of `color` first. */
export function scoreFor(result: PairingResult, color: Color = "black"): string {
  return `${result[`${color}Discs`]}–${result[`${opponent(color)}Discs`]}`;
}

export interface Situation {
  readonly title: string;
  readonly detail: string;
}

/** Where a player stands, and what happens next. */
export function situationOf({ event, you }: EventView): Situation | undefined {
  const player = entrant(event, you);
  if (!player) return undefined;
  const round = event.rounds.length;
  const pairing = pairingOf(event.rounds.at(-1), you);
  const color = pairing ? colorIn(pairing, player.id) : "black";
  const name = nameIn(event, pairing?.[opponent(color)]);

  if (event.status === "finished") {
    const shared = event.players.some((other) => other !== player && other.rank === player.rank);
    return {
      title: t("you.finished", { rank: player.rank, shared }),
      detail: t("you.finished.detail", { points: formatPoints(player.points), rounds: round }),
    };
  }
  if (pairing && !pairing.result) {
    const board = (event.rounds.at(-1)?.indexOf(pairing) ?? 0) + 1;
    return {
      title: t("you.playing", { color, name }),
      detail: t(isOnRealBoard(event, pairing) ? "you.realBoard" : "you.board", { round, board }),
    };
  }
  if (player.withdrawn) return { title: t("you.withdrawn"), detail: t("you.withdrawn.detail") };
  if (round === 0) return { title: t("you.entered", { name: player.name }), detail: t("you.entered.detail") };

  const next = t(round < event.totalRounds ? "you.next" : "you.last", { games: gamesInPlay(event) });
  if (!pairing?.result) return { title: t("you.late", { name: player.name }), detail: next };
  if (!pairing.white)
    return {
      title: t("you.bye", { round }),
      detail: sentences(t("you.bye.detail", { score: scoreFor(pairing.result) }), next),
    };
  const { result } = pairing;
  return {
    title: t("you.result", { outcome: outcomeFor(result, color), score: scoreFor(result, color), name }),
    detail: sentences(result.reason !== "discs" && t("you.how", { reason: result.reason }), next),
  };
}

// What has happened between two snapshots, in words.

import { sentences } from "../../messages/sentences";
import type { Wording } from "../../messages/wording";
import type { Game } from "../../rules/game";
import { describeOutcome, explainOutcome } from "../../rules/outcome";
import { opponent } from "../../rules/position";
import { describeStanding } from "../../rules/standing";
import { describePly, nameOf, who } from "../../rules/words";
import { colorOf, offerToAnswer, type View } from "../../services/rooms/room";
import { describeMatch, describeOffer, playersInBrief } from "../../services/rooms/words";
import { t } from "./text";

/** A room as it is on the screen: `game` includes the player's moves that are still on their way. */
export interface ShownRoom {
  readonly view: View;
  readonly game: Game;
}

export interface News {
  /** All of it, for screen readers. */
  readonly spoken: string;
  /** The part that the board and the status would not show by themselves. */
  readonly notice?: Wording;
}

export function newsBetween(before: ShownRoom, after: ShownRoom): News {
  const { view, game } = after;
  const [was, room] = [before.view.room, view.room];
  const players = playersInBrief(view);
  const event = eventBetween(before.view, view);
  const restarted = room.epoch !== was.epoch || room.status !== was.status;
  const plies = room.epoch === was.epoch ? game.plies.slice(before.game.plies.length) : [];
  const parts = [event, ...plies.slice(-3).map((ply) => describePly(ply, players))];

  if (room.result && (restarted || !was.result)) {
    const outcome = { ...room.result, position: game.position };
    parts.push(
      t("news.over", { result: describeOutcome(outcome, players) }),
      explainOutcome(outcome, players),
      room.game > 1 ? describeMatch(view) : undefined,
    );
  } else if (
    room.status === "playing" &&
    !game.over &&
    (restarted || game.line.moves !== before.game.line.moves)
  ) {
    parts.push(describeStanding(game, players));
  }
  if (room.offer && room.offer.id !== was.offer?.id) {
    parts.push(
      t("offer", { offer: describeOffer(room.offer, players) }),
      offerToAnswer(view) && t("news.answer"),
    );
  }
  parts.push(presenceBetween(before.view, view));
  const notice = event ? () => eventBetween(before.view, view) ?? event : undefined;
  return { spoken: sentences(...parts), notice };
}

function eventBetween({ room: was, you: seat }: View, view: View): string | undefined {
  const { room } = view;
  const you = colorOf(view);
  if (!you && seat !== "spectator") return t(room.event ? "event.unseated" : "news.unseated");
  if (room.game !== was.game) return t("news.begun", { game: room.game, color: view.you });
  if (room.event && was.result && !room.result) return t("event.resumed");
  if (room.event && room.result) return undefined;
  if (room.epoch !== was.epoch) return t("news.takenBack");
  if (you && was.status === "waiting" && room.status === "playing") {
    const named = Boolean(room.players[opponent(you)]?.name);
    return t("news.joined", { named, name: nameOf(playersInBrief(view), opponent(you)), color: you });
  }
  if (!was.offer || room.offer || room.status !== was.status) return undefined;
  const { id, kind, by } = was.offer;
  const how = room.closedOffer?.id === id ? room.closedOffer.how : undefined;
  if (by === you) return t(how === "withdrawn" ? "news.youWithdrew" : "news.notAccepted", { kind });
  if (how)
    return t(`news.${how}`, { kind, ...who(playersInBrief(view), how === "withdrawn" ? by : opponent(by)) });
  return room.ply === was.ply ? t("news.lapsed", { kind }) : undefined;
}

function presenceBetween({ room: was }: View, view: View): string | undefined {
  const you = colorOf(view);
  // A guest is seated a moment before their socket opens, which is not a return.
  if (!you || was.game !== view.room.game || was.status === "waiting" || was.ply === 0) return undefined;
  const [before, now] = [was, view.room].map(({ players }) => players[opponent(you)]?.online);
  return before === now
    ? undefined
    : t(now ? "news.online" : "news.away", { name: nameOf(playersInBrief(view), opponent(you)) });
}

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { replay } from "../rules/game";
import { describeOutcome } from "../rules/outcome";
import { opponent } from "../rules/position";
import { nameOf } from "../rules/words";
import { type KnownRoom, markEndSeen } from "../services/rooms/known-rooms";
import { myRooms, watchMyRooms } from "../services/rooms/my-rooms";
import { awaitsYou, isYourTurn, roomAddress } from "../services/rooms/room";
import { t } from "../services/rooms/text";
import { urgency } from "../services/rooms/urgency";
import { describeState, playersInBrief } from "../services/rooms/words";
import { deviceState } from "../services/storage/key-notes";
import { IconButton } from "../ui/button";
import { closeIcon, globeIcon, Icon, nextIcon } from "../ui/icons";
import { devicesIcon } from "../ui/online-icons";
import "./in-progress.css";

/** One row on the home page: the most urgent online game, and a way to the others. */
export default function InProgress(): JSX.Element | null {
  useLayoutEffect(watchMyRooms, []);
  const [first, ...others] = myRooms.value.filter(urgency);
  const { news } = deviceState.value;

  if (news && !(first && awaitsYou(first))) {
    return (
      <nav class="in-progress" aria-label={t("home")}>
        <a href="#/games" data-action="device-news">
          <Icon path={devicesIcon} />
          <span class="in-progress-text">
            <b>{t(`home.${news}`)}</b>
          </span>
          <Icon path={nextIcon} />
        </a>
      </nav>
    );
  }
  if (!first) return null;
  const { room, you } = first;
  const ended = first.unseenEnd && !room.offer;
  const named = Boolean((ended || isYourTurn(first)) && room.players[opponent(you)]?.name);
  const state = <b>{ended ? describeEnd(first) : describeState(first)}</b>;
  return (
    <nav class="in-progress" data-status={room.status} aria-label={t("home")}>
      <a
        href={roomAddress(room.code)}
        data-action="resume-room"
        data-pressing={awaitsYou(first) ? "" : undefined}
      >
        <Icon path={globeIcon} />
        <span class="in-progress-text">
          {t.rich("home.room", { state, named, name: nameOf(playersInBrief(first), opponent(you)) })}
        </span>
        {!ended && <Icon path={nextIcon} />}
      </a>
      {others.length > 0 && <a href="#/games">{t("home.more", { count: others.length })}</a>}
      {ended && (
        <IconButton icon={closeIcon} label={t("home.dismiss")} onClick={() => markEndSeen(room.code)} />
      )}
    </nav>
  );
}

function describeEnd(known: KnownRoom): string {
  const { reason = "discs", winner } = known.room.result ?? {};
  const outcome = { reason, winner, position: replay(known.room).position };
  return describeOutcome(outcome, playersInBrief(known), reason === "aborted" ? undefined : "past");
}

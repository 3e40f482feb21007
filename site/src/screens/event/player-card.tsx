// What the event asks of this person: to join, to play, or to wait.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WordedError } from "../../messages/wording";
import { entrant, eventAddress, roomToPlay } from "../../services/events/event";
import type { LiveEvent } from "../../services/events/live-event";
import { showDialog } from "../../services/page/dialogs";
import { cleanName, roomPreferences, updateRoomPreferences } from "../../services/rooms/preferences";
import { parseEventCode, roomAddress } from "../../services/rooms/room";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/button";
import { navigate } from "../../ui/router";
import { CodeField, whyNoCode } from "../../widgets/code-form";
import { FieldForm } from "../../widgets/field-form";
import { NameField } from "../../widgets/name-field";
import { TaskError, useTask } from "../../widgets/task";
import { PlayerDialog } from "./player-dialog";
import type { EventProps } from "./props";
import { t } from "./text";
import { type Situation, situationOf } from "./words";

export function PlayerCard({
  live,
  view,
  seatToken,
}: EventProps & { seatToken?: string }): JSX.Element | null {
  const situation = situationOf(view);
  if (seatToken) return <SeatOffer key={seatToken} live={live} seatToken={seatToken} />;
  if (situation) return <OwnPlace live={live} view={view} situation={situation} />;
  if (view.event.status === "finished") return null;
  return (
    <section class="card event-card">
      <h2>{t("join")}</h2>
      {live.state.value.unseated && (
        <p class="caution" role="alert">
          {t("join.unseated")}
        </p>
      )}
      {view.event.status === "playing" && <p class="help">{t("join.late")}</p>}
      <JoinForm live={live} />
      <details class="disclosure">
        <summary data-action="have-seat">{t("seat")}</summary>
        <p class="help">{t("seat.how")}</p>
        <SeatForm live={live} />
      </details>
    </section>
  );
}

function OwnPlace({ live, view, situation }: EventProps & { situation: Situation }): JSX.Element {
  const { title, detail } = situation;
  const [room, player] = [roomToPlay(view), entrant(view.event, view.you)];
  useEffect(() => announce(title), [title]);
  return (
    <section class="card event-card own-place" data-own-place>
      <h2>{title}</h2>
      <p>{detail}</p>
      {room && (
        <a class="button primary" data-action="to-board" href={roomAddress(room)}>
          {t("you.toBoard")}
        </a>
      )}
      {player && view.event.status !== "finished" && (
        <Button
          small
          data-action="own-entry"
          onClick={() => showDialog((props) => <PlayerDialog live={live} id={player.id} {...props} />)}
        >
          {t(player.withdrawn ? "you.entry.withdrawn" : "you.entry")}
        </Button>
      )}
    </section>
  );
}

export function JoinForm({ live, onJoin }: { live: LiveEvent; onJoin?: () => void }): JSX.Element {
  const [typed, setTyped] = useState(() => roomPreferences().name);

  async function join(): Promise<void> {
    const name = cleanName(typed);
    await live.post("join", { name });
    updateRoomPreferences({ name });
    onJoin?.();
  }

  return (
    <FieldForm primary button={t("join.button")} action="join-event" onSubmit={join}>
      <NameField required value={typed} onChange={setTyped} />
    </FieldForm>
  );
}

function SeatForm({ live }: { live: LiveEvent }): JSX.Element {
  const [typed, setTyped] = useState("");

  async function take(): Promise<void> {
    const seatToken = parseEventCode(/\?seat=(\w+)/.exec(typed)?.[1] ?? typed);
    if (!seatToken) throw new WordedError(() => whyNoCode(typed, t("seat.bad")));
    await live.post("join", { seatToken });
  }

  return (
    <FieldForm button={t("seat.take")} action="take-seat" onSubmit={take}>
      <CodeField label={t("seat.code")} value={typed} onChange={setTyped} />
    </FieldForm>
  );
}

/** It asks first: the link works once, and a chat app's preview must not spend it. */
function SeatOffer({ live, seatToken }: { live: LiveEvent; seatToken: string }): JSX.Element {
  const task = useTask();
  const address = eventAddress(live.api.code);
  const dropToken = (): void => navigate(address, { replace: true });

  async function take(): Promise<void> {
    await live.post("join", { seatToken });
    // The push may have come first, and taken the player to their board.
    if (location.hash.startsWith(address)) dropToken();
  }

  return (
    <section class="card event-card">
      <h2>{t("seat.offer")}</h2>
      <p>{t("seat.offer.effect")}</p>
      <TaskError task={task} />
      <div class="even-row">
        <Button onClick={dropToken}>{t("cancel")}</Button>
        <Button variant="primary" data-action="take-seat" disabled={task.busy} onClick={() => task.run(take)}>
          {t("seat.take")}
        </Button>
      </div>
    </section>
  );
}

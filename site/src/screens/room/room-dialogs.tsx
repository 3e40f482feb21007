import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WordedError } from "../../messages/wording";
import { showDialog } from "../../services/page/dialogs";
import { cleanName, updateRoomPreferences } from "../../services/rooms/preferences";
import { colorOf, formatCode, type Room, roomAddress } from "../../services/rooms/room";
import { describeStart, describeTimeControl } from "../../services/rooms/words";
import { type Closable, Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icons";
import { devicesIcon, mailIcon, messageIcon, watchIcon } from "../../ui/online-icons";
import { linkTo } from "../../ui/router";
import { FieldForm } from "../../widgets/field-form";
import { NameField } from "../../widgets/name-field";
import { EventSeatDialog, RoomSeatDialog } from "../../widgets/seat-dialog";
import { LinkCard } from "../../widgets/share";
import type { RoomSession } from "./session";
import { t } from "./text";

interface Props extends Closable {
  session: RoomSession;
}

export function invitationText({ size }: Room): string {
  return t("invite.toPlay", { size });
}

export function showSeatDialog(session: RoomSession): void {
  const { code, event } = session.state.value.view.room;
  showDialog((props) =>
    event ? <EventSeatDialog code={event.code} {...props} /> : <RoomSeatDialog code={code} {...props} />,
  );
}

export function MoreDialog({ session, onClose }: Props): JSX.Element {
  const { view } = session.state.value;
  const { code, size, clock, watchers, status, event } = view.room;
  const start = describeStart(view.room);
  const you = colorOf(view);
  return (
    <Dialog title={t("more.title", { code: formatCode(code) })} onClose={onClose}>
      <p class="help">{t("more.facts", { size, clock: describeTimeControl(clock), watchers })}</p>
      {start && <p class="help">{start}</p>}
      {event && <p class="help">{t("event.board", event)}</p>}
      {you && !event && (
        <NameForm session={session} first={view.room.players[you]?.name ?? ""} onClose={onClose} />
      )}
      <ul class="menu">
        <li>
          <button
            type="button"
            onClick={() =>
              showDialog((props) => <ShareDialog session={session} toWatch={view.room.reserved} {...props} />)
            }
          >
            <Icon path={watchIcon} />
            {status === "waiting" && !view.room.reserved ? t("invite.friend") : t("invite.watchers")}
          </button>
        </li>
        {you && (
          <li>
            <button type="button" data-action="carry-seat" onClick={() => showSeatDialog(session)}>
              <Icon path={devicesIcon} />
              {t("seat.carry")}
            </button>
          </li>
        )}
      </ul>
      {!you && <p class="help">{t(event ? "event.seatElsewhere" : "seat.elsewhere")}</p>}
    </Dialog>
  );
}

function NameForm({ session, first, onClose }: Props & { first: string }): JSX.Element {
  const [typed, setTyped] = useState(first);

  async function rename(): Promise<void> {
    const name = cleanName(typed);
    if (first && !name) throw new WordedError(() => t("name.kept"));
    await session.rename(name);
    updateRoomPreferences({ name });
    onClose();
  }

  return (
    <FieldForm button={t("name.save")} onSubmit={rename}>
      <NameField value={typed} onChange={setTyped} />
    </FieldForm>
  );
}

/** Also stands in for the share sheet where the browser has none. */
export function ShareDialog({ session, toWatch, onClose }: Props & { toWatch?: boolean }): JSX.Element {
  const { room } = session.state.value.view;
  const [status] = useState(room.status);
  const toPlay = status === "waiting" && !toWatch;
  const link = linkTo(toPlay ? session.invitation : roomAddress(room.code));
  const message = toPlay ? invitationText(room) : t("invite.toWatch");
  const body = encodeURIComponent(`${message}: ${link}`);

  // The friend has arrived, and the board is under this dialog.
  useEffect(
    () =>
      session.state.subscribe(({ view }) => status === "waiting" && view.room.status !== status && onClose()),
    [],
  );

  return (
    <Dialog title={toPlay ? t("invite.friend") : t("invite.watchers")} onClose={onClose}>
      <LinkCard link={link} label={t("link")} message={message} />
      <div class="even-row">
        <a class="button" href={`sms:?&body=${body}`}>
          <Icon path={messageIcon} />
          {t("invite.message")}
        </a>
        <a class="button" href={`mailto:?subject=${encodeURIComponent(message)}&body=${body}`}>
          <Icon path={mailIcon} />
          {t("invite.mail")}
        </a>
      </div>
    </Dialog>
  );
}

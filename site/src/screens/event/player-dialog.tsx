import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WordedError } from "../../messages/wording";
import { entrant, pairingOf } from "../../services/events/event";
import type { LiveEvent } from "../../services/events/live-event";
import { showDialog } from "../../services/page/dialogs";
import { cleanName } from "../../services/rooms/preferences";
import { Button } from "../../ui/button";
import { type Closable, Dialog } from "../../ui/dialog";
import { devicesIcon } from "../../ui/online-icons";
import { FieldForm } from "../../widgets/field-form";
import { NameField } from "../../widgets/name-field";
import { EventSeatDialog } from "../../widgets/seat-dialog";
import { TaskError, useTask } from "../../widgets/task";
import { t } from "./text";

/** One player's entry, for the organiser or for that player. */
export function PlayerDialog({ live, id, onClose }: Closable & { live: LiveEvent; id: string }): JSX.Element {
  const { view } = live.state.value;
  const player = view && entrant(view.event, id);
  const [typed, setTyped] = useState(player?.name ?? "");
  const task = useTask();
  if (!player) {
    return (
      <Dialog title={typed} onClose={onClose}>
        <p>{t("player.gone")}</p>
      </Dialog>
    );
  }
  const { event, organiser } = view;
  const own = view.you === id;
  const paired = event.rounds.some((round) => pairingOf(round, id));
  const step = player.withdrawn ? "return" : paired ? "withdraw" : "remove";

  async function rename(): Promise<void> {
    const name = cleanName(typed);
    if (name !== player?.name) await live.post(organiser ? `players/${id}` : "join", { name });
    const shown = live.state.value.view?.event.players.find((each) => each.id === id)?.name;
    // Joining again leaves alone a name that the organiser has set.
    if (!organiser && !shown?.startsWith(name)) throw new WordedError(() => t("player.name.fixed"));
    onClose();
  }

  async function takeStep(): Promise<void> {
    await live.post(`players/${id}`, { withdrawn: step !== "return" });
    onClose();
  }

  function moveSeat(): void {
    showDialog((props) => <EventSeatDialog code={event.code} player={own ? undefined : player} {...props} />);
  }

  return (
    <Dialog title={player.name} onClose={onClose}>
      <FieldForm button={t("save")} action="rename" onSubmit={rename}>
        <NameField required label={t("player.name")} value={typed} onChange={setTyped} />
      </FieldForm>
      <Button icon={devicesIcon} data-action="give-seat" onClick={moveSeat}>
        {t("player.seat", { own })}
      </Button>
      {event.status !== "finished" && (
        <>
          <Button
            variant={step === "return" ? "primary" : "danger"}
            data-action={step}
            disabled={task.busy}
            onClick={() => task.run(takeStep)}
          >
            {t(`player.${step}`, { own })}
          </Button>
          <p class="help">{t(`player.${step}.effect`)}</p>
        </>
      )}
      <TaskError task={task} />
    </Dialog>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { callAsPlayer } from "../../services/api/identity";
import { type EventStatus, eventAddress } from "../../services/events/event";
import { eventApi } from "../../services/events/event-api";
import { showDialog } from "../../services/page/dialogs";
import { Button, IconButton } from "../../ui/button";
import { plusIcon } from "../../ui/icons";
import { trashIcon } from "../../ui/online-icons";
import { useTitle } from "../../ui/title";
import { CodeForm } from "../../widgets/code-form";
import { ConfirmDialog } from "../../widgets/confirm-dialog";
import { TaskError, useTask } from "../../widgets/task";
import { EventForm } from "./event-form";
import { t } from "./text";
import { describeProgress } from "./words";

interface Listed {
  readonly code: string;
  readonly name: string;
  readonly status: EventStatus;
  readonly players: number;
  readonly round: number;
  readonly totalRounds: number;
  readonly createdAt: number;
  readonly organiser?: boolean;
}

interface Listing {
  readonly events: readonly Listed[];
  readonly next?: string;
}

/** The way in: a new event, a code to type, and the events that this person has had a part in. */
export function EventList(): JSX.Element {
  const [{ events, next }, setListing] = useState<Listing>({ events: [] });
  const [removing, setRemoving] = useState<Listed>();
  const task = useTask();
  useTitle(t("list"));

  function fetchPage(): void {
    void task.run(async () => {
      const path = `/events?cursor=${encodeURIComponent(next ?? "")}`;
      const page = await callAsPlayer<Listing>("GET", path, { retries: 1 });
      setListing((held) => ({ events: [...held.events, ...page.events], next: page.next }));
    });
  }

  async function remove({ code }: Listed): Promise<void> {
    await eventApi(code).call("DELETE", "", { retries: 1 });
    setListing((held) => ({ ...held, events: held.events.filter((event) => event.code !== code) }));
  }

  useEffect(fetchPage, []);

  return (
    <div class="page stack event-list">
      <h1 tabIndex={-1} data-focus-home>
        {t("list")}
      </h1>
      <div class="card stack">
        <p>{t("list.about")}</p>
        <Button
          variant="primary"
          icon={plusIcon}
          data-action="new-event"
          onClick={() => showDialog(EventForm)}
        >
          {t("form")}
        </Button>
        <CodeForm />
      </div>
      {events.length > 0 && <h2>{t("list.yours")}</h2>}
      <ul class="stack">
        {events.map((event) => (
          <li key={event.code} class="card">
            <a href={eventAddress(event.code)} data-action="open-event">
              <b>
                <bdi>{event.name}</bdi>
              </b>
              <span class="help">
                {describeProgress(event.status, event.round, event.totalRounds)}
                {" · "}
                {t.rich("list.facts", {
                  players: event.players,
                  organiser: Boolean(event.organiser),
                  when: event.createdAt,
                  time: (date) => <time>{date}</time>,
                })}
              </span>
            </a>
            <IconButton
              icon={trashIcon}
              label={t("list.remove.label", { name: event.name })}
              data-action="delete"
              onClick={() => setRemoving(event)}
            />
          </li>
        ))}
      </ul>
      <TaskError task={task} />
      {(next || task.error) && (
        <Button disabled={task.busy} onClick={fetchPage}>
          {t(task.error ? "list.again" : "list.more")}
        </Button>
      )}
      {removing && (
        <ConfirmDialog
          title={t("list.remove.title")}
          cancel={t("cancel")}
          confirm={t("list.remove")}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving((now) => (now === removing ? undefined : now))}
        >
          {t("list.remove.effect")}
        </ConfirmDialog>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { attend } from "../../services/events/attendance";
import { projectorAddress } from "../../services/events/event";
import { showDialog } from "../../services/page/dialogs";
import { Button } from "../../ui/button";
import { Icon, playIcon } from "../../ui/icons";
import { shareIcon } from "../../ui/online-icons";
import { useTitle } from "../../ui/title";
import { Downloads } from "./downloads";
import { InvitationCard, InvitationDialog } from "./invitation";
import { OrganiserCard } from "./organiser-card";
import { PlayerCard } from "./player-card";
import type { EventProps } from "./props";
import { Rounds } from "./rounds";
import { Standings } from "./standings";
import { t } from "./text";
import { factsOf, progressOf } from "./words";

/** One page for the organiser, the players and anyone who looks on. Each gets the cards that are theirs. */
export function EventPage({ live, view, seatToken }: EventProps & { seatToken?: string }): JSX.Element {
  const { event, organiser } = view;
  const { connection } = live.state.value;
  const gathering = event.status === "open" && organiser;
  useTitle(event.name);
  useLayoutEffect(() => attend(view), [event.version, view.you, organiser]);

  return (
    <div class="page event" data-event={event.status} data-connection={connection}>
      <div class="page-head">
        <div>
          <h1 tabIndex={-1} data-focus-home>
            <bdi>{event.name}</bdi>
          </h1>
          <p class="event-facts">
            <b>{progressOf(event)}</b> · {factsOf(event)}
          </p>
        </div>
        <div class="row">
          <Button
            small
            icon={shareIcon}
            data-action="share-event"
            onClick={() => showDialog((props) => <InvitationDialog event={event} {...props} />)}
          >
            {t("share")}
          </Button>
          {/* In a tab of its own, so that the organiser keeps the controls. */}
          <a
            class="button small"
            data-action="projector"
            href={projectorAddress(event.code)}
            target={organiser ? "_blank" : undefined}
          >
            <Icon path={playIcon} />
            {t("projector")}
          </a>
        </div>
        {connection === "offline" && (
          <p class="caution" role="alert">
            {t("offline")}
          </p>
        )}
      </div>
      <div class="stack">
        {(view.you || !organiser || seatToken) && (
          <PlayerCard live={live} view={view} seatToken={seatToken} />
        )}
        {gathering && <InvitationCard event={event} />}
        {organiser && !gathering && <OrganiserCard live={live} view={view} />}
        {event.rounds.length > 0 && <Rounds key={event.rounds.length} live={live} view={view} />}
      </div>
      <div class="stack">
        {gathering && <OrganiserCard live={live} view={view} />}
        <Standings live={live} view={view} />
        <Downloads live={live} view={view} />
      </div>
    </div>
  );
}

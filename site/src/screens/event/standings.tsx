import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { opponent } from "../../rules/position";
import { colorIn, type Entrant, type Pairing, pairingOf, type Tournament } from "../../services/events/event";
import { showDialog } from "../../services/page/dialogs";
import { formatPoints } from "../../services/rooms/words";
import { Choice } from "../../ui/fields";
import { PlayerDialog } from "./player-dialog";
import type { EventProps } from "./props";
import { t } from "./text";
import { nameIn, outcomeFor, scoreFor } from "./words";

export function Standings({ live, view }: EventProps): JSX.Element {
  const { event, organiser } = view;
  const [table, setTable] = useState<"standings" | "cross">("standings");
  const hint = organiser && event.players.length > 0 && <p class="help">{t("players.edit")}</p>;

  if (event.rounds.length === 0) {
    return (
      <section class="card event-card">
        <h2>{t("players", { count: event.players.length })}</h2>
        <ul class="entrants">
          {event.players.map((player) => (
            <li key={player.id} data-player={player.id}>
              <PlayerName live={live} view={view} player={player} />
            </li>
          ))}
        </ul>
        {hint}
      </section>
    );
  }

  const cross = table === "cross";
  const rounds = cross ? event.rounds : [];
  return (
    <section class="card event-card standings">
      <h2 class="visually-hidden">{t("table.standings")}</h2>
      <Choice
        legend={t("table")}
        legendHidden
        options={["standings", "cross"] as const}
        value={table}
        label={(option) => t(`table.${option}`)}
        onChange={setTable}
      />
      {/* The keyboard must be able to scroll it. */}
      <section
        class={cross ? "cross-table" : undefined}
        aria-label={t(`table.${table}`)}
        tabIndex={cross ? 0 : undefined}
      >
        <table class="table">
          <thead>
            <tr>
              <th scope="col">
                <abbr title={t("column.rank.long")}>{t("column.rank")}</abbr>
              </th>
              <th scope="col">{t("column.player")}</th>
              {rounds.map((_, index) => (
                <th key={index} scope="col" class="cross-cell">
                  {t("round", { round: index + 1 })}
                </th>
              ))}
              <th scope="col">
                <abbr title={t("column.points.long")}>{t("column.points")}</abbr>
              </th>
              <th scope="col">
                <abbr title={t("column.quotient.long")}>{t("column.quotient")}</abbr>
              </th>
            </tr>
          </thead>
          <tbody>
            {event.players.map((player) => (
              <tr key={player.id} data-player={player.id} data-own={player.id === view.you ? "" : undefined}>
                <td>{player.rank}</td>
                <th scope="row">
                  <PlayerName live={live} view={view} player={player} />
                </th>
                {rounds.map((round, index) => (
                  <CrossCell key={index} event={event} id={player.id} pairing={pairingOf(round, player.id)} />
                ))}
                <td>
                  <b>{formatPoints(player.points)}</b>
                </td>
                <td>{t("number", { value: player.quotient })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="help">{t("quotient", { coefficient: event.brightwell })}</p>
      {hint}
    </section>
  );
}

function PlayerName({ live, view, player }: EventProps & { player: Entrant }): JSX.Element {
  const { id, name, withdrawn, noDevice } = player;
  const note = withdrawn ? t("player.withdrawn") : noDevice && t("player.noDevice");
  return (
    <>
      {view.organiser ? (
        <button
          type="button"
          class="player-link"
          data-action="edit-player"
          onClick={() => showDialog((props) => <PlayerDialog live={live} id={id} {...props} />)}
        >
          <bdi>{name}</bdi>
        </button>
      ) : (
        <bdi>{name}</bdi>
      )}
      {id === view.you && <small> {t("player.you")}</small>}
      {note && <small> {note}</small>}
    </>
  );
}

function CrossCell({
  event,
  id,
  pairing,
}: {
  event: Tournament;
  id: string;
  pairing?: Pairing;
}): JSX.Element {
  if (!pairing) return <td class="cross-cell">{t("cross.absent")}</td>;
  const [color, { result }] = [colorIn(pairing, id), pairing];
  const outcome = result ? outcomeFor(result, color) : "playing";
  return (
    <td class="cross-cell" data-outcome={outcome}>
      <b>{t("cross.result", { outcome, score: result ? scoreFor(result, color) : "" })}</b>
      <small>
        {pairing.white ? (
          <>
            <span class={`chip ${color}`} role="img" aria-label={t("cross.color", { color })} />{" "}
            <bdi>{nameIn(event, pairing[opponent(color)])}</bdi>
          </>
        ) : (
          t("cross.bye")
        )}
      </small>
    </td>
  );
}

// Where a game left the positions that tournament players know.
import type { JSX } from "preact";
import type { Game } from "../../rules/game";
import { colorName } from "../../rules/words";
import { leastGames } from "../../services/openings/base";
import { type Departure, departureOf } from "../../services/openings/departure";
import { tournaments } from "../../services/openings/tournaments";
import { useLoaded } from "../../services/openings/use-loaded";
import type { Review } from "./use-review";
import { t } from "./words";

/** A review is whole without it, so its files wait for the verdicts, and only the explorer reports their failure. */
export function useDeparture({ game, complete }: Review): Departure | undefined {
  return useLoaded(`${complete}`, async () => (complete ? departureOf(tournaments, game) : undefined)).value;
}

interface DepartureNoteProps {
  game: Game;
  departure?: Departure;
  /** Gets the number of moves in the last known position. */
  onShow: (ply: number) => void;
}

export function DepartureNote({ game, departure, onShow }: DepartureNoteProps): JSX.Element | null {
  const move = departure && game.plies[departure.ply];
  if (!move) return null;
  const { ply, games } = departure;
  const facts = { number: ply + 1, name: colorName(move.color), move: move.square, games, least: leastGames };
  return (
    <p>
      {t("departure", facts)}{" "}
      <button type="button" class="departure" data-action="show-departure" onClick={() => onShow(ply)}>
        {t("departure.show")}
      </button>
    </p>
  );
}

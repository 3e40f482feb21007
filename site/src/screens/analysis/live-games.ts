// The player's games in progress. Values for a rated one cost what a hint costs, and an online one gets none.
import { type Game, replay } from "../../rules/game";
import { formatPosition } from "../../rules/position";
import { currentGame } from "../../services/play/current-game";
import { costOfHelp, helped, isAbandoned } from "../../services/play/stakes";
import { knownRooms } from "../../services/rooms/known-rooms";
import { getGame, listGames, putGame } from "../../services/storage/library";

/** An online game must not keep the common openings from being studied for days. */
const openingMoves = 10;

export interface LiveGame {
  /** Its last two positions, however they are reached. */
  readonly boards: readonly string[];
  /** The saved game, and what help would change in words. Absent for an online game. */
  readonly rated?: { readonly id: string; readonly cost: string };
}

function lastBoards({ positions, over }: Game, fromPly: number): string[] {
  return over ? [] : positions.slice(fromPly).slice(-2).map(formatPosition);
}

export function liveGames(): LiveGame[] {
  const online = knownRooms().filter(({ room }) => room.status === "playing");
  // An abandoned game counts too, since its real result would replace the loss.
  const rated = listGames().flatMap((saved) => {
    const cost = (saved.id === currentGame().id || isAbandoned(saved.id)) && costOfHelp(saved)?.();
    return cost ? { boards: lastBoards(replay(saved), 1), rated: { id: saved.id, cost } } : [];
  });
  return [
    ...online.map(({ room }) => ({ boards: lastBoards(replay(room), room.start ? 1 : openingMoves) })),
    ...rated,
  ];
}

export function reachedBy({ positions }: Game, games: readonly LiveGame[]): LiveGame | undefined {
  const reached = new Set(positions.map(formatPosition));
  return games.find(({ boards }) => boards.some((board) => reached.has(board)));
}

export function takeHelp({ rated }: LiveGame): void {
  const saved = rated && getGame(rated.id);
  if (saved) putGame({ ...helped(saved), updatedAt: Date.now() });
}

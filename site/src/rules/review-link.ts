import type { GameRecord } from "./record";

/** People share these addresses, so version 1 must always open. read-link.ts reads them. */
export function recordLink(screen: string, game: GameRecord, more: Record<string, unknown>): string {
  const { size, moves, start, you, black, white, ending, event, date, result, tree } = game;
  const [end, winner, inherited] = [ending?.reason, ending?.winner, game.inherited || undefined];
  const computer = game.computer && `${game.computer.color}-${game.computer.level}`;
  const fields = {
    start,
    you,
    black,
    white,
    computer,
    end,
    winner,
    event,
    date,
    result,
    inherited,
    tree,
    ...more,
  };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if (value || value === 0) query.set(name, String(value));
  }
  return `#/${screen}/v1/${size}/${moves}${String(query) && `?${query}`}`;
}

/**
 * The address of a game's review. It opens with `ply` moves on the board, or after the moves `at`,
 * which may lie in a variation.
 */
export function reviewLink(game: GameRecord & { ply?: number; at?: string }): string {
  return recordLink("review", game, { ply: game.ply, at: game.at });
}

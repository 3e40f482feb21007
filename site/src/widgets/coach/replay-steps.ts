// What Show me steps through: a move or two, each with the best play that follows it.

import type { Arrow } from "../../board/arrows";
import type { Wording } from "../../messages/wording";
import { type Game, type Line, type Ply, replay } from "../../rules/game";
import { coordinates, RulesError, type Square } from "../../rules/position";
import type { MoveValue } from "../../services/engine/replies";

export interface ShownLine {
  readonly kind: "punishment" | "better" | "best";
  readonly value: MoveValue;
  /** Why the move is bad or good. */
  readonly reason: Wording;
  /** The moves before it, the move, and what follows. */
  readonly game: Game;
  /** The number of moves before it. */
  readonly from: number;
}

export type WantedLine = Pick<ShownLine, "kind" | "value" | "reason">;

export interface Step {
  readonly line: ShownLine;
  /** The number of moves on the board. */
  readonly ply: number;
}

/** The lines that can be shown. A value from a dated review has none, and a damaged one is left out. */
export function linesAfter(before: Line, wanted: readonly WantedLine[]): ShownLine[] {
  return wanted.flatMap((each) => {
    const { move, line } = each.value;
    try {
      const game = replay({ ...before, moves: before.moves + move + (line ?? "") });
      const from = game.plies.findIndex(({ square }) => square === move);
      return line || game.over ? [{ ...each, game, from }] : [];
    } catch (error) {
      if (error instanceof RulesError) return [];
      throw error;
    }
  });
}

/** A second line begins by taking the first one back, so that the eye can find its place again. */
export function stepsOf(lines: readonly ShownLine[]): Step[] {
  return lines.flatMap((line, index) =>
    line.game.positions.map((_, ply) => ({ line, ply })).slice(index === 0 ? line.from + 1 : line.from),
  );
}

/** An arrow from the new disc along each run of discs that it flips. */
export function arrowsOf({ square, flips }: Ply, kind?: string): Arrow[] {
  const from = coordinates(square);
  const farthest = new Map<string, { to: Square; reach: number }>();
  for (const to of flips) {
    const { col, row } = coordinates(to);
    const [across, down] = [col - from.col, row - from.row];
    const [way, reach] = [`${Math.sign(across)} ${Math.sign(down)}`, Math.hypot(across, down)];
    if (reach > (farthest.get(way)?.reach ?? 0)) farthest.set(way, { to, reach });
  }
  return [...farthest.values()].map(({ to }) => ({ from: square, to, kind }));
}

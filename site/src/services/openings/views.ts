// A position is the same however the board is turned or mirrored.
import { arrange } from "../../board/orientation";
import { allSquares, type Disc, type Position, type Square } from "../../rules/position";

export interface View extends Position {
  /** For each cell, its square on the real board. */
  readonly squares: readonly Square[];
}

/** The number of moves that a position takes from the usual start. */
export function plyOf({ cells }: Position): number {
  return cells.filter((disc) => disc !== "empty").length - 4;
}

const upright = allSquares(8);
const orientations = Array.from({ length: 8 }, (_, index) => {
  const squares = arrange(8, { quarterTurns: index % 4, mirrored: index >= 4 }).flat();
  return { squares, sources: squares.map((square) => upright.indexOf(square)) };
});

/** An 8x8 position in all eight orientations. Other sizes have no openings, and get none. */
export function viewsOf({ size, cells, turn }: Position): View[] {
  return (size === 8 ? orientations : []).map(({ squares, sources }) => ({
    size,
    turn,
    squares,
    cells: sources.map((source) => cells[source] as Disc),
  }));
}

// Positions that a person has put together: reading them, and telling what is wrong with them.
import {
  allSquares,
  type Color,
  coordinates,
  discAt,
  isOver,
  isSize,
  type Position,
  parsePosition,
  RulesError,
  type Square,
  squareAt,
  startPosition,
} from "../../rules/position";
import { asTyped } from "../../rules/typed";
import { t } from "./text";

const steps = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })));

export interface Problem {
  readonly message: string;
  readonly squares: readonly Square[];
}

function filled(position: Position): Square[] {
  return allSquares(position.size).filter((square) => discAt(position, square) !== "empty");
}

/**
 * The discs that no order of moves could have placed, whatever their colours: a move needs a disc to turn
 * and one beyond it. Corners need none, since a handicap gives them.
 */
function stranded(position: Position, centre: readonly Square[]): Square[] {
  const placed = new Set(centre);
  function canBePlaced(square: Square): boolean {
    const { col, row } = coordinates(square);
    const beside = (dx: number, dy: number): boolean => placed.has(squareAt(col + dx, row + dy));
    const isCorner = [col, row].every((index) => index % (position.size - 1) === 0);
    return isCorner || steps.some(({ dx, dy }) => beside(dx, dy) && beside(2 * dx, 2 * dy));
  }
  for (;;) {
    const waiting = filled(position).filter((square) => !placed.has(square));
    const next = waiting.filter(canBePlaced);
    if (next.length === 0) return waiting;
    for (const square of next) placed.add(square);
  }
}

/** Why a position cannot be analysed. One that has no problem may still be beyond any game's reach. */
export function problemWith(position: Position): Problem | undefined {
  const centre = filled(startPosition(position.size));
  const holes = centre.filter((square) => discAt(position, square) === "empty");
  if (holes.length > 0) {
    return { squares: holes, message: t("problem.centre", { square: holes[0], count: holes.length }) };
  }
  const squares = stranded(position, centre);
  if (squares.length > 0)
    return { squares, message: t("problem.stranded", { square: squares[0], count: squares.length }) };
  return isOver(position) ? { squares: [], message: t("problem.over") } : undefined;
}

/**
 * Reads a board string as other programs write it too: in rows, with other symbols, or before a ";" and
 * its scores. Without a side to move, it is `turn`. Throws a RulesError that names the cause.
 */
export function readBoard(text: string, turn: Color): Position {
  const symbols = asTyped(text)
    .replace(/;.*/s, "")
    .replace(/\s/g, "")
    .replace(/black$|[xb*]/gi, "X")
    .replace(/white$|[ow0]/gi, "O")
    .replace(/[._]/g, "-");
  const [symbol] = /[^XO-]/u.exec(symbols) ?? [];
  if (symbol) throw new RulesError(() => t("paste.symbol", { symbol }));
  const whole = isSize(Math.sqrt(symbols.length)) ? symbols + (turn === "black" ? "X" : "O") : symbols;
  if (!isSize(Math.sqrt(whole.length - 1)))
    throw new RulesError(() => t("paste.length", { count: symbols.length }));
  if (whole.endsWith("-")) throw new RulesError(() => t("paste.side"));
  return parsePosition(`${whole.slice(0, -1)} ${whole.at(-1)}`);
}

// The page's own copy of the rules, so that a tap shows at once and two players need no network.
import { WordedError } from "../messages/wording";
import { t } from "./text";

export type Color = "black" | "white";
export type Disc = Color | "empty";
export type Size = 6 | 8 | 10;
/** A square's name in lower case, from "a1" (top left) to "j10". */
export type Square = string;
export type Score = Record<Color, number>;

export interface Position {
  readonly size: Size;
  /** From a1, row by row. */
  readonly cells: readonly Disc[];
  readonly turn: Color;
}

/** Its message names the cause, in words fit for the player. */
export class RulesError extends WordedError {}

export const sizes: readonly Size[] = [6, 8, 10];
export const colors: readonly Color[] = ["black", "white"];

const columnLetters = "abcdefghij";
const symbols: Record<Disc, string> = { black: "X", white: "O", empty: "-" };
const directions = [-1, 0, 1]
  .flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })))
  .filter((d) => d.dx || d.dy);
type Direction = (typeof directions)[number];

export function isSize(value: unknown): value is Size {
  return sizes.includes(value as Size);
}

export function opponent(color: Color): Color {
  return color === "black" ? "white" : "black";
}

/** Columns and rows count from 0. */
export function squareAt(col: number, row: number): Square {
  return `${columnLetters[col]}${row + 1}`;
}

export function coordinates(square: Square): { col: number; row: number } {
  return { col: columnLetters.indexOf(square.charAt(0)), row: Number(square.slice(1)) - 1 };
}

/** Every square, in the order of `cells`. */
export function allSquares(size: Size): Square[] {
  return Array.from({ length: size * size }, (_, index) => squareAt(index % size, Math.floor(index / size)));
}

function cell({ size, cells }: Position, col: number, row: number): Disc | undefined {
  return col >= 0 && col < size ? cells[row * size + col] : undefined;
}

/** Undefined for a square off the board. */
export function discAt(position: Position, square: Square): Disc | undefined {
  const { col, row } = coordinates(square);
  return cell(position, col, row);
}

export function startPosition(size: Size): Position {
  const cells = new Array<Disc>(size * size).fill("empty");
  const topLeft = (size / 2 - 1) * (size + 1);
  cells[topLeft] = cells[topLeft + size + 1] = "white";
  cells[topLeft + 1] = cells[topLeft + size] = "black";
  return { size, cells, turn: "black" };
}

/** Reads a board string: the squares as X, O and -, a space, and the side to move. */
export function parsePosition(text: string): Position {
  const [, squares = "", side] = /^([XO-]+) ([XO])$/.exec(text.trim().toUpperCase()) ?? [];
  const size = Math.sqrt(squares.length);
  if (!isSize(size)) throw new RulesError(() => t("error.board"));
  const cells = [...squares].map((symbol) => (symbol === "X" ? "black" : symbol === "O" ? "white" : "empty"));
  return { size, cells, turn: side === "X" ? "black" : "white" };
}

export function formatPosition({ cells, turn }: Position): string {
  return `${cells.map((disc) => symbols[disc]).join("")} ${symbols[turn]}`;
}

/** How many discs a move would turn over in one direction. */
function reach(position: Position, col: number, row: number, color: Color, { dx, dy }: Direction): number {
  for (let steps = 1; ; steps++) {
    const disc = cell(position, col + dx * steps, row + dy * steps);
    if (disc === color) return steps - 1;
    if (!disc || disc === "empty") return 0;
  }
}

function flippedCells(position: Position, col: number, row: number, color: Color): number[] {
  const flipped: number[] = [];
  if (cell(position, col, row) !== "empty") return flipped;
  for (const way of directions) {
    const count = reach(position, col, row, color, way);
    for (let step = 1; step <= count; step++)
      flipped.push((row + way.dy * step) * position.size + col + way.dx * step);
  }
  return flipped;
}

function isLegalCell(position: Position, index: number, color: Color): boolean {
  if (position.cells[index] !== "empty") return false;
  const col = index % position.size;
  const row = Math.floor(index / position.size);
  return directions.some((way) => reach(position, col, row, color, way) > 0);
}

function canMove(position: Position, color: Color): boolean {
  return position.cells.some((_, index) => isLegalCell(position, index, color));
}

/** The discs that the side to move would turn over; none if the move is illegal. */
export function flipsOf(position: Position, square: Square): Square[] {
  const { col, row } = coordinates(square);
  const { size, turn } = position;
  return flippedCells(position, col, row, turn).map((index) =>
    squareAt(index % size, Math.floor(index / size)),
  );
}

export function legalMoves(position: Position, color: Color = position.turn): Square[] {
  return allSquares(position.size).filter((_, index) => isLegalCell(position, index, color));
}

export function isOver(position: Position): boolean {
  return !canMove(position, "black") && !canMove(position, "white");
}

/** Plays the pass if one is due. */
export function settled(position: Position): Position {
  const other = opponent(position.turn);
  return !canMove(position, position.turn) && canMove(position, other)
    ? { ...position, turn: other }
    : position;
}

/** Plays a move, and then the opponent's pass if it is forced. Throws a RulesError for an illegal move. */
export function play(position: Position, square: Square): Position {
  const { size, turn } = position;
  const { col, row } = coordinates(square);
  const flipped = flippedCells(position, col, row, turn);
  if (flipped.length === 0)
    throw new RulesError(() => t("error.illegal", { square, cause: whyIllegal(position, square) }));
  const cells = [...position.cells];
  for (const index of [row * size + col, ...flipped]) cells[index] = turn;
  return settled({ size, cells, turn: opponent(turn) });
}

function whyIllegal(position: Position, square: Square): string {
  const disc = discAt(position, square);
  if (!disc) return "off";
  if (isOver(position)) return "over";
  return disc === "empty" ? "idle" : "taken";
}

export function countDiscs({ cells }: Position): Score {
  const count = { black: 0, white: 0, empty: 0 };
  for (const disc of cells) count[disc]++;
  return { black: count.black, white: count.white };
}

/** The side with more discs, which is the winner once the game is over. */
export function winner(position: Position): Color | "draw" {
  const { black, white } = countDiscs(position);
  return black === white ? "draw" : black > white ? "black" : "white";
}

/** The score with empty squares given to the winner, or shared in a draw. */
export function officialScore(position: Position): Score {
  const squares = position.cells.length;
  const discs = countDiscs(position);
  const won = winner(position);
  if (won === "draw") return { black: squares / 2, white: squares / 2 };
  return { ...discs, [won]: squares - discs[opponent(won)] };
}

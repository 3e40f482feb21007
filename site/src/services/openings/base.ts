// What people played in each position of the tournament base. docs/openings.md has the format.
import type { Color, Position, Square } from "../../rules/position";
import { plyOf, type View, viewsOf } from "./views";

/** The base has only positions that so many games reached. */
export const leastGames = 5;

export interface KnownMove {
  /** One square, or on a symmetrical board all that mirror each other. */
  readonly squares: readonly Square[];
  readonly games: number;
  readonly endings: Readonly<Record<Color | "draw", number>>;
}

export interface KnownPlay {
  /** The games that reached the position: 0 if there were too few to keep. */
  readonly games: number;
  /** Most played first. */
  readonly moves: readonly KnownMove[];
}

export interface PieceFile {
  readonly version: number;
  /** In base 64: the positions after each number of moves, from the piece's first. */
  readonly plies: readonly string[];
}

export interface Piece {
  /** It holds the positions from so many moves on, until the next piece's. */
  readonly from: number;
  readonly load: () => Promise<PieceFile>;
}

/** By key: the games, then for each move its cell, Black's wins, the draws and White's wins. */
type Index = Map<string, number[]>;

const unknown: KnownPlay = { games: 0, moves: [] };

function readPly(text: string, ply: number): Index {
  const bytes = atob(text);
  // A bit for each square, for each disc, and for the turn.
  const keyLength = Math.ceil((64 + (ply + 4) + 1) / 8);
  const index: Index = new Map();
  let at = 0;
  function varint(): number {
    const byte = bytes.charCodeAt(at++);
    return byte >= 128 ? byte - 128 + 128 * varint() : byte;
  }
  while (at < bytes.length) {
    const key = bytes.slice(at, at + keyLength);
    at += keyLength;
    const numbers = [varint()];
    for (let left = 4 * varint(); left > 0; left--) numbers.push(varint());
    index.set(key, numbers);
  }
  return index;
}

function keyOf({ cells, turn }: View): string {
  const sides = cells.filter((disc) => disc !== "empty").concat(turn);
  const bits = cells.map((disc) => disc !== "empty").concat(sides.map((side) => side === "black"));
  const bytes: number[] = [];
  bits.forEach((bit, at) => {
    bytes[at >> 3] = (bytes[at >> 3] ?? 0) | (Number(bit) << (at & 7));
  });
  return String.fromCharCode(...bytes);
}

function find(index: Index, position: Position): KnownPlay {
  const stored = viewsOf(position).filter((view) => index.has(keyOf(view)));
  const [games = 0, ...numbers] = (stored[0] && index.get(keyOf(stored[0]))) ?? [];
  const moves: KnownMove[] = [];
  while (numbers.length > 0) {
    const [cell = 0, black = 0, draw = 0, white = 0] = numbers.splice(0, 4);
    // Descending, the first move is f5 and the Cow goes on from f4, as openings are written.
    const squares = [...new Set(stored.map((view) => view.squares[cell] as Square))].sort().reverse();
    moves.push({ squares, games: black + draw + white, endings: { black, draw, white } });
  }
  return { games, moves: moves.sort((a, b) => b.games - a.games) };
}

export class Base {
  /** By the number of moves played. */
  private readonly indexes = new Map<number, Index>();

  /** The earliest piece first. */
  constructor(private readonly pieces: readonly Piece[]) {}

  /** Undefined until the position, or another with as many discs, has been looked up. */
  peek(position: Position): KnownPlay | undefined {
    const index = this.indexes.get(plyOf(position));
    return position.size === 8 ? index && find(index, position) : unknown;
  }

  async lookUp(position: Position): Promise<KnownPlay> {
    const known = this.peek(position);
    if (known) return known;
    const ply = plyOf(position);
    const piece = this.pieces.filter(({ from }) => from <= ply).at(-1);
    const file = await piece?.load();
    if (file && file.version !== 1) throw new Error(`The explorer's format ${file.version} is unknown.`);
    const text = piece && file?.plies[ply - piece.from];
    const index = readPly(text ?? "", ply);
    this.indexes.set(ply, index);
    return find(index, position);
  }
}

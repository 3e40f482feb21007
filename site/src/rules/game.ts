import {
  type Color,
  flipsOf,
  isOver,
  isSize,
  type Position,
  parsePosition,
  play,
  RulesError,
  type Size,
  type Square,
  settled,
  startPosition,
} from "./position";
import { t } from "./text";

/** A game as it is stored and sent. Everything else is derived by replaying it. */
export interface Line {
  readonly size: Size;
  /** A board string; absent for the usual start. */
  readonly start?: string;
  /** A lower-case transcript without passes, such as "f5d6c3". */
  readonly moves: string;
}

export interface Ply {
  readonly square: Square;
  readonly color: Color;
  readonly flips: readonly Square[];
  /** The opponent had no reply and passed, so `color` moves again. */
  readonly forcesPass: boolean;
}

export interface Game {
  readonly line: Line;
  readonly plies: readonly Ply[];
  /** The position before each ply, then the last. No pass is due in any of them. */
  readonly positions: readonly Position[];
  /** The last position. */
  readonly position: Position;
  readonly over: boolean;
}

export function splitMoves(moves: string): Square[] {
  if (!/^(?:[a-z][1-9]\d?)*$/.test(moves)) throw new RulesError(() => t("error.moves"));
  return moves.match(/[a-z]\d+/g) ?? [];
}

/** Only the fields of a Line, and only its first `plies` moves if that is given. */
export function lineOf({ size, start, moves }: Line, plies?: number): Line {
  const kept = plies === undefined ? moves : splitMoves(moves).slice(0, plies).join("");
  return start ? { size, start, moves: kept } : { size, moves: kept };
}

/** Throws a RulesError that names the move and the cause. */
export function replay(line: Line): Game {
  if (!isSize(line.size)) throw new RulesError(() => t("error.size"));
  let position = line.start ? settled(parsePosition(line.start)) : startPosition(line.size);
  if (position.size !== line.size) throw new RulesError(() => t("error.startSize", { size: line.size }));
  const positions = [position];
  const plies: Ply[] = [];
  for (const square of splitMoves(line.moves)) {
    const before = position;
    try {
      position = play(before, square);
    } catch (error) {
      throw new RulesError(() =>
        t("error.atMove", { number: plies.length + 1, cause: (error as Error).message }),
      );
    }
    const color = before.turn;
    plies.push({ square, color, flips: flipsOf(before, square), forcesPass: position.turn === color });
    positions.push(position);
  }
  return { line: lineOf(line), plies, positions, position, over: isOver(position) };
}

/** The position after `plies` moves. */
export function positionAt(game: Game, plies: number): Position {
  return game.positions[plies] ?? game.position;
}

// How the page speaks of players and moves.
import { sentences } from "../messages/sentences";
import type { Ply } from "./game";
import { type Level, levelName } from "./ladder";
import { type Color, opponent, type Position, type Size, type Square } from "./position";
import type { Players } from "./record";
import { t } from "./text";

export function colorName(color: Color): string {
  return t("color", { color });
}

export function sizeName(size: Size): string {
  return t("size", { size });
}

export function computerName(level: Level): string {
  return t("computer", { level: levelName(level) });
}

/** A side's own name, if it has one. */
export function givenName(players: Players, color: Color): string | undefined {
  return players.computer?.color === color ? computerName(players.computer.level) : players[color];
}

/** What a side is called on a scoreboard or in a list. */
export function nameOf(players: Players, color: Color): string {
  return givenName(players, color) || (players.you === color ? t("you") : colorName(color));
}

/** The facts for a message about one side: `{you, select, true {You win} other {{name} wins}}`. */
export function who(players: Players, color: Color): { you: boolean; name: string } {
  return { you: players.you === color, name: nameOf(players, color) };
}

/** "+4", "−2" or "0", to the nearest disc. */
export function signed(discs: number): string {
  const rounded = Math.round(Math.abs(discs));
  return rounded === 0 ? "0" : `${discs > 0 ? "+" : "−"}${rounded}`;
}

/** For a change in rating. A bare 0 beside the rating would read as one of its digits. */
export function signedChange(points: number): string {
  return Math.round(points) === 0 ? "±0" : signed(points);
}

export function describeTurn(color: Color, players: Players): string {
  return t("turn", who(players, color));
}

/** Explains the pass of `color`. */
export function describePass(color: Color, players: Players): string {
  return t("pass", who(players, color));
}

/** Why an empty square cannot be played. */
export function describeRefusal(square: Square, { turn }: Position): string {
  return t("refusal", { square, color: opponent(turn) });
}

/** The move, its flips, and the pass that it forces, if any. */
export function describePly({ color, square, flips, forcesPass }: Ply, players: Players): string {
  const move = t("ply", { ...who(players, color), square, flips: flips.length });
  return sentences(move, forcesPass && describePass(opponent(color), players));
}

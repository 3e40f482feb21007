// The named openings. They go by position, so any move order and orientation finds them, with no engine.
// The API names openings from the same list, and Go embeds only what is beside it.
import list from "../../../../engine/internal/opening/openings.json" with { type: "json" };
import { catalogue } from "../../messages/catalogue";
import en from "../../messages/en/opening-names.json" with { type: "json" };
import { type Game, replay, splitMoves } from "../../rules/game";
import { type Color, discAt, formatPosition, type Position } from "../../rules/position";
import { plyOf, viewsOf } from "./views";

const t = catalogue(en);

export interface Opening {
  /** It is in addresses and catalogues, so it never changes. */
  readonly code: string;
  /** From f5. */
  readonly moves: string;
}

export const openings: readonly Opening[] = list;

export function openingName({ code }: Opening): string {
  return t.has(code) ? t(code) : code;
}

/** The opening that ends in exactly this position. */
export function openingAt(position: Position): Opening | undefined {
  const played = plyOf(position);
  const asLong = openings.filter(({ moves }) => moves.length === 2 * played);
  const views = asLong[0] ? viewsOf(position) : [];
  return asLong.find(({ moves }) => views.some((view) => leadsTo(moves, view)));
}

/** To replay every opening would stall a slow phone, and few have filled the right squares. */
function leadsTo(moves: string, position: Position): boolean {
  return (
    splitMoves(moves).every((square) => discAt(position, square) !== "empty") &&
    formatPosition(replay({ size: 8, moves }).position) === formatPosition(position)
  );
}

const longest = Math.max(...openings.map(({ moves }) => moves.length / 2));

/** The last named opening that a game has passed through in its first `plies` moves. */
export function openingReached({ positions }: Game, plies: number = Infinity): Opening | undefined {
  for (const position of positions.slice(0, Math.min(plies, longest) + 1).reverse()) {
    const opening = openingAt(position);
    if (opening) return opening;
  }
  return undefined;
}

export function drillLink(opening?: Opening, you?: Color): string {
  return `#/openings${opening ? `/${opening.code}` : ""}${you ? `?you=${you}` : ""}`;
}

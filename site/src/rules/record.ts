import type { Line } from "./game";
import type { Level } from "./ladder";
import type { Color } from "./position";

/** Who played. A side without a name goes by its colour, or is "You" to the person at the screen. */
export interface Players {
  readonly black?: string;
  readonly white?: string;
  /** The side of the person at the screen, if they had one. */
  readonly you?: Color;
  /** The side that the computer played, whose name follows the reader's language. */
  readonly computer?: { readonly color: Color; readonly level: Level };
}

/** The ways to end while there are moves to play. An imported file gives a result, but seldom its reason. */
const earlyReasons = ["resigned", "timeout", "agreed", "abandoned", "recorded", "ruled"] as const;

/** A result that the board does not show. */
export interface Ending {
  readonly reason: (typeof earlyReasons)[number];
  /** Absent for a draw. */
  readonly winner?: Color;
}

/** Undefined for any other reason, such as a game that was played out or aborted. */
export function endingOf(given: string | null, winner?: Color | null): Ending | undefined {
  const reason = earlyReasons.find((known) => known === given);
  return reason && { reason, winner: winner ?? undefined };
}

/** A line and all that is known of it: what screens hand to each other, and what links and files carry. */
export interface GameRecord extends Line, Players {
  /** Set if the game stopped at the end of the line, although a move could be played. */
  readonly ending?: Ending;
  /** How many moves were on the board, played by others, when these players took over. */
  readonly inherited?: number;
  /** The moves with their variations, as rules/tree.ts writes them. Absent if there are none. */
  readonly tree?: string;
  readonly event?: string;
  readonly date?: string;
  /** The result as a file recorded it, Black first: "20-44", "1-0" or "1/2-1/2". */
  readonly result?: string;
}

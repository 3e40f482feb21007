// What the engine is asked and answers, on the server or on the device: see docs/api-engine.md.
import type { Wording } from "../../messages/wording";
import type { Line } from "../../rules/game";
import type { Color, Square } from "../../rules/position";

export interface Question extends Line {
  readonly level?: string;
  /** The number of moves that a review has yet to judge. */
  readonly end?: number;
}

/** A final margin in discs: proven if exact, and otherwise the engine's estimate. */
export interface Margin {
  readonly score: number;
  readonly exact: boolean;
  /** Four estimates in five are within so many discs of the truth. A review stored before it was measured has none. */
  readonly error?: number;
}

/** All that a reason's sentence is made from. `color` is the mover's. */
export interface ReasonFacts {
  readonly color: Color;
  readonly count: number;
  readonly square?: Square;
  readonly better?: Square;
  readonly rival?: Square;
  readonly betterCount: number;
  /** Set if the reason rests on lines: "best" if they are proven. */
  readonly play?: "best" | "found";
  readonly corner?: Square;
  readonly edge?: "top" | "bottom" | "left" | "right";
  readonly later?: number;
}

/** A move, with its margin for the mover and the reason for or against it. */
export interface MoveValue extends Margin {
  readonly move: Square;
  /**
   * The best play that follows the move, as a transcript: to the end of the game if the value is exact.
   * A review that was stored before values had lines has none.
   */
  readonly line?: string;
  /** In English. The page words `reasonKind` and `reasonFacts` instead. */
  readonly reason?: string;
  readonly reasonKind?: string;
  readonly reasonFacts?: ReasonFacts;
  readonly reasonSquares?: readonly Square[];
}

/** Present when the answer is a hurried one, because the server's allowance is short. */
export interface Shortfall {
  readonly noticeCode?: string;
  /** A sentence for the player, from the page's own catalogue. */
  readonly notice?: Wording;
}

/** A move or a hint. */
export interface EngineReply extends Partial<MoveValue>, Shortfall {
  readonly move: Square;
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/** How a move compares with the best one. */
export interface Judgement {
  readonly grade: Grade;
  /** The whole discs lost. */
  readonly cost: Margin;
  /** The move is proven equal, or is estimated to be close and to keep the same clear result. */
  readonly asGood: boolean;
  /** The estimates show neither that nor that it is worse. */
  readonly unclear?: boolean;
}

export interface Verdict extends Judgement {
  /** The number of moves before this one. */
  readonly ply: number;
  readonly color: Color;
  readonly played: MoveValue;
  readonly best: MoveValue;
  /** The fall in the mover's rough chance of winning, from 0 to 1. */
  readonly chanceLost: number;
  /** The last named opening that the game has reached, with this move. */
  readonly opening?: string;
}

export interface Analysis extends Shortfall {
  /** Every legal move, best first. */
  readonly values: readonly (MoveValue & Judgement)[];
  readonly opening?: string;
}

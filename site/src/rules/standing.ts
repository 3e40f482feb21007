// What a screen reader is told of a game in play.
import { sentences } from "../messages/sentences";
import type { Game } from "./game";
import { describeOutcome, explainOutcome, outcomeOf } from "./outcome";
import { countDiscs } from "./position";
import type { Players } from "./record";
import { t } from "./text";
import { describePly, describeTurn } from "./words";

/** The result, or else the score and whose turn it is. */
export function describeStanding({ position }: Game, players: Players): string {
  const outcome = outcomeOf(position);
  if (!outcome) return t("standing", { ...countDiscs(position), turn: describeTurn(position.turn, players) });
  const result = t("standing.over", { result: describeOutcome(outcome, players) });
  return sentences(result, explainOutcome(outcome, players));
}

export function describeLastMove(game: Game, players: Players): string {
  const ply = game.plies.at(-1);
  return sentences(ply && describePly(ply, players), describeStanding(game, players));
}

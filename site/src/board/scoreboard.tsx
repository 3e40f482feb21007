import type { ComponentChildren, JSX } from "preact";
import { type Color, colors, countDiscs, isOver, type Position, winner as winnerOf } from "../rules/position";
import type { Ending, Players } from "../rules/record";
import { nameOf } from "../rules/words";
import { t } from "./text";

export interface Player {
  readonly name: string;
  /** The line under the name: a level, a clock, presence. */
  readonly detail?: ComponentChildren;
}

export interface ScoreboardProps {
  position: Position;
  players: Record<Color, Player>;
  /** The side to move, if any. */
  turn?: Color;
  winner?: Color | "draw";
}

export function Scoreboard({ position, players, turn, winner }: ScoreboardProps): JSX.Element {
  const discs = countDiscs(position);
  return (
    <ul class="scoreboard" aria-label={t("score")}>
      {colors.map((color) => (
        <li
          key={color}
          class={color === winner ? "player winner" : "player"}
          data-player={color}
          aria-current={color === turn ? "true" : undefined}
        >
          <span class={`chip ${color}`} data-count={color}>
            {discs[color]}
          </span>
          <span class="visually-hidden">{t("score.discs", { color })}</span>
          <span class="player-text">
            <bdi class="player-name">{players[color].name}</bdi>
            <span class="player-detail">{players[color].detail}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

export interface PositionScoreboardProps {
  position: Position;
  players: Players;
  ending?: Ending;
}

/** "Computer (Hard)" takes two lines, as it did in play, since one is too short for it on a phone. */
function playerNamed(whole: string): Player {
  const [, name = whole, detail] = /^(.+?) ?[(（]([\p{L}\d-]{1,12})[)）]$/u.exec(whole) ?? [];
  return { name, detail };
}

/** For a game that is only being looked at: the turn and the winner follow from the position. */
export function PositionScoreboard({ position, players, ending }: PositionScoreboardProps): JSX.Element {
  const over = isOver(position);
  return (
    <Scoreboard
      position={position}
      players={{ black: playerNamed(nameOf(players, "black")), white: playerNamed(nameOf(players, "white")) }}
      turn={over || ending ? undefined : position.turn}
      winner={over ? winnerOf(position) : ending?.winner}
    />
  );
}

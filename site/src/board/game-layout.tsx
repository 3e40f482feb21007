import type { ComponentChildren, JSX } from "preact";
import type { Color } from "../rules/position";
import { Piece } from "../ui/pieces";
import { t } from "./text";

export interface GameLayoutProps {
  /** The screen's heading, for screen readers. */
  heading: string;
  scoreboard: ComponentChildren;
  board: ComponentChildren;
  /** Up to five Buttons. They stay in view at every size. */
  controls: ComponentChildren;
  /** A Status, a MoveList and whatever else: under the board on a phone, beside it on a wide screen. */
  children: ComponentChildren;
}

export function GameLayout({ heading, scoreboard, board, controls, children }: GameLayoutProps): JSX.Element {
  return (
    <div class="game">
      <h1 class="visually-hidden">{heading}</h1>
      <div class="game-score">
        <Piece>{scoreboard}</Piece>
      </div>
      <div class="game-board">
        <Piece>{board}</Piece>
      </div>
      <div class="game-panel">
        <Piece>{children}</Piece>
      </div>
      <div class="game-controls">
        <Piece>{controls}</Piece>
      </div>
    </div>
  );
}

export interface StatusProps {
  title: ComponentChildren;
  /** A sentence or two under the title. */
  children?: ComponentChildren;
  /** A small Button or two beside the text. */
  action?: ComponentChildren;
  /** Shows that something is being waited for. */
  busy?: boolean;
  warning?: boolean;
  /** Set once the game is finished; becomes `data-result`. */
  result?: Color | "draw" | "aborted";
}

/** What is going on. It is not a live region: pass what matters to `announce`. */
export function Status({ title, children, action, busy, warning, result }: StatusProps): JSX.Element {
  return (
    <div class={warning ? "status warning" : "status"} data-result={result} data-focus-home>
      <div class="status-text">
        <p class="status-title">
          {title}
          {busy && <span class="busy" />}
        </p>
        {children && <p class="status-detail">{children}</p>}
      </div>
      {action}
    </div>
  );
}

/** For a Status at the start of a game. */
export function RulesLink(): JSX.Element {
  return <a href="#/learn/rules">{t("rules")}</a>;
}

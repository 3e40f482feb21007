import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { GameLayout } from "../../board/game-layout";
import { upright } from "../../board/orientation";
import { PositionScoreboard } from "../../board/scoreboard";
import { analysisLink } from "../../rules/analysis-link";
import { type Game, type Line, lineOf, positionAt } from "../../rules/game";
import { useShownGame } from "../../services/page/shown-game";
import { storageFailing } from "../../services/storage/storage";
import { Button } from "../../ui/button";
import { branchIcon, Icon, playIcon, puzzleIcon } from "../../ui/icons";
import { navigate } from "../../ui/router";
import { Coach, type CoachProps } from "../../widgets/coach/coach";
import { linesAfter, type WantedLine } from "../../widgets/coach/replay-steps";
import { ShowMe } from "../../widgets/coach/show-me";
import { hubLink } from "./addresses";
import { t } from "./text";

interface FrameProps {
  /** From the puzzle's position to the one on the board. */
  game: Game;
  board: JSX.Element;
  comment: CoachProps;
  /** For Show me, which starts them after `from` moves. The analysis board is offered with them. */
  lines?: readonly WantedLine[];
  from?: number;
  /** Up to three Buttons. */
  controls: ComponentChildren;
  /** It comes before the coach, and the children after. */
  notice?: ComponentChildren;
  children: ComponentChildren;
}

/** What every kind of puzzle has round its board. */
export function Frame({
  game,
  board,
  comment,
  lines = [],
  from = 0,
  controls,
  notice,
  children,
}: FrameProps): JSX.Element {
  const [showing, setShowing] = useState(false);
  const players = { you: positionAt(game, 0).turn };
  const before: Line = lineOf(game.line, from);
  const shownLines = linesAfter(before, lines);
  useShownGame(game.line);
  if (showing && shownLines[0]) {
    return (
      <ShowMe lines={shownLines} players={players} orientation={upright} onClose={() => setShowing(false)} />
    );
  }
  const ways = shownLines[0] && (
    <>
      <a
        class="button small"
        data-action="analyse"
        href={analysisLink(shownLines[0].game.line, before.moves)}
      >
        <Icon path={branchIcon} />
        {t("analyse")}
      </a>
      <Button small icon={playIcon} data-action="show-me" onClick={() => setShowing(true)}>
        {t("showMe")}
      </Button>
    </>
  );
  return (
    <GameLayout
      heading={t("heading")}
      scoreboard={<PositionScoreboard position={game.position} players={players} />}
      board={board}
      controls={
        <>
          <Button icon={puzzleIcon} data-action="all-puzzles" onClick={() => navigate(hubLink)}>
            {t("title")}
          </Button>
          {controls}
        </>
      }
    >
      {notice}
      <Coach {...comment} action={ways} />
      {storageFailing.value && <p class="caution">{t("unsaved")}</p>}
      {children}
    </GameLayout>
  );
}

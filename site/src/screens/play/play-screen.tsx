import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Board } from "../../board/board";
import { GameLayout } from "../../board/game-layout";
import { MoveList } from "../../board/move-list";
import { type Player, Scoreboard } from "../../board/scoreboard";
import { lineOf, positionAt } from "../../rules/game";
import { levelName, type Rung, rungAbove, rungOf } from "../../rules/ladder";
import { type Color, winner } from "../../rules/position";
import { reviewLink } from "../../rules/review-link";
import { colorName, nameOf } from "../../rules/words";
import { showDialog } from "../../services/page/dialogs";
import { useShownGame } from "../../services/page/shown-game";
import { currentSession, playAgain } from "../../services/play/current-game";
import { personPlays, undone } from "../../services/play/history";
import { playersOf, recordOf } from "../../services/play/narration";
import { tallyAfter } from "../../services/play/next-game";
import { currentRating, matchedLevel } from "../../services/play/progress";
import type { Session } from "../../services/play/session";
import { t } from "../../services/play/text";
import type { SavedGame } from "../../services/storage/library";
import { Button } from "../../ui/button";
import { againIcon, chartIcon, hintIcon, plusIcon, redoIcon, undoIcon } from "../../ui/icons";
import { navigate } from "../../ui/router";
import { DailyOffer } from "../../widgets/daily-offer";
import { InProgressSlot } from "../../widgets/in-progress-slot";
import { Ceremony } from "./ceremony";
import { NewGameDialog } from "./new-game-dialog";
import { PlayStatus } from "./play-status";
import { Welcome } from "./welcome";
import "./play.css";
import "./rows.css";

const upIcon = "M6 12l6-6 6 6M6 18l6-6 6 6";

/** The home page: a game against the computer, or between two players on this screen. */
export function PlayScreen(): JSX.Element {
  const session = currentSession.value;
  const { saved, game, viewing, hint, justEnded } = session.state.value;
  useLayoutEffect(() => session.start(), [session]);

  const ply = viewing ?? game.plies.length;
  const position = positionAt(game, ply);
  const legal = session.playable();
  const won = game.over && viewing === undefined ? winner(position) : undefined;
  const hinted = viewing === undefined && hint && hint !== "pending" ? hint.square : undefined;
  useShownGame(recordOf(saved), lineOf(saved, ply));

  return (
    <GameLayout
      heading={t("heading", { mode: saved.mode })}
      scoreboard={
        <Scoreboard
          position={position}
          players={{ black: playerOf(saved, "black"), white: playerOf(saved, "white") }}
          turn={won ? undefined : position.turn}
          winner={won}
        />
      }
      board={
        <div class="play-board">
          <Board
            position={position}
            legal={legal}
            lastMove={game.plies[ply - 1]?.square}
            marks={hinted ? { [hinted]: { kind: "hint", label: t("hint.mark") } } : undefined}
            celebrate={won && won !== "draw" && personPlays(saved, won) ? won : undefined}
            onPlay={(square) => session.play(square)}
            onRefuse={(reason) => session.tell(reason)}
          />
          {justEnded && won && <Ceremony saved={saved} position={position} />}
        </div>
      }
      controls={<Controls session={session} />}
    >
      <PlayStatus session={session} />
      <DailyOffer />
      <InProgressSlot />
      {saved.moves + saved.redo === "" && <Welcome />}
      <MoveList game={game} ply={ply} onSelect={(plies) => session.view(plies)} />
    </GameLayout>
  );
}

function Controls({ session }: { session: Session }): JSX.Element {
  const { saved, game } = session.state.value;
  const higher = game.over && winner(game.position) === saved.color ? levelUp(saved) : undefined;
  return (
    <>
      <Button icon={plusIcon} data-action="new-game" onClick={() => showDialog(NewGameDialog)}>
        {t("newGame")}
      </Button>
      <Button
        icon={undoIcon}
        data-action="undo"
        disabled={!undone(saved, game.plies)}
        onClick={() => session.undo()}
      >
        {t("undo")}
      </Button>
      {game.over ? (
        <>
          <Button icon={chartIcon} data-action="review" onClick={() => navigate(reviewLink(recordOf(saved)))}>
            {t("review")}
          </Button>
          {higher && (
            <Button
              icon={upIcon}
              data-action="level-up"
              title={levelName(higher.id)}
              onClick={() => playAgain(higher.id)}
            >
              {t("levelUp")}
            </Button>
          )}
          <Button icon={againIcon} variant="primary" data-action="play-again" onClick={() => playAgain()}>
            {t("playAgain")}
          </Button>
        </>
      ) : (
        <>
          <Button icon={redoIcon} data-action="redo" disabled={!saved.redo} onClick={() => session.redo()}>
            {t("redo")}
          </Button>
          <Button
            icon={hintIcon}
            data-action="hint"
            disabled={session.playable().length === 0}
            onClick={() => session.askHint()}
          >
            {t("hint")}
          </Button>
        </>
      )}
    </>
  );
}

/** The level above the one just beaten, unless "Match me" goes at least as high by itself. */
function levelUp({ mode, size, level, matched }: SavedGame): Rung | undefined {
  const above = mode === "computer" ? rungAbove(size, level) : undefined;
  return above && matched && matchedLevel(size).rating >= above.rating ? undefined : above;
}

function playerOf(saved: SavedGame, color: Color): Player {
  const name = nameOf(playersOf(saved), color);
  if (saved.mode === "two-player") {
    const tally = tallyAfter(saved);
    return { name, detail: tally && t("wins", { count: tally[color] }) };
  }
  if (color === saved.color && (saved.practice || saved.assisted)) {
    return { name, detail: t("unrated", { practice: saved.practice }) };
  }
  const [label, rating] =
    color === saved.color
      ? [colorName(color), currentRating(saved.size)]
      : [levelName(saved.level), rungOf(saved.size, saved.level)?.rating];
  const draw = (text: ComponentChildren): JSX.Element => <span class="player-rating">{text}</span>;
  return {
    name,
    detail: rating ? t.rich("player.rated", { name: label, points: rating, rating: draw }) : label,
  };
}

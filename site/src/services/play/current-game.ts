// Which game the home page shows. Each tab has its own; the one played last comes back after a reload.

import { signal } from "@preact/signals";
import { timeToSee } from "../../board/motion";
import { sentences } from "../../messages/sentences";
import { type Line, replay } from "../../rules/game";
import { describeStanding } from "../../rules/standing";
import { announce } from "../../ui/announcer";
import { navigate } from "../../ui/router";
import { prepare } from "../engine/ask";
import { engine } from "../engine/engine";
import { showLazyDialog } from "../page/dialogs";
import { playMoveSound } from "../page/sound";
import {
  getGame,
  getUntouchedGame,
  onLibraryChange,
  putGame,
  type RunningTally,
  type SavedGame,
} from "../storage/library";
import { settings, updateSettings, welcomeNewVisitor } from "../storage/settings";
import type { Opponent, Setup } from "../storage/setup";
import { type Format, load, save } from "../storage/storage";
import { askToLeave } from "./leave-dialog";
import { playersOf } from "./narration";
import { freshGame, gameFrom, setupAfter, tallyFor } from "./next-game";
import { matchedLevel, ratingChange, ratingHistory, recordRevision } from "./progress";
import { Session } from "./session";
import { abandon, lossAtStake } from "./stakes";
import { t } from "./text";

const idFormat: Format<string> = { version: 1, parse: (id) => (typeof id === "string" ? id : undefined) };

function sessionFor(game: SavedGame): Session {
  const onMove: typeof playMoveSound = (ply) => {
    remember(game);
    playMoveSound(ply);
  };
  return new Session(game, { engine, announce, timeToSee, onMove, onEnd });
}

function onEnd({ id, mode, size, updatedAt }: SavedGame): void {
  if (mode !== "computer") return;
  prepare(size);
  const rated = ratingHistory(size).find(({ result }) => result.id === id && result.at === updatedAt);
  if (!rated) return;
  const { rating, change } = ratingChange(rated);
  announce(t("result.rating.spoken", { rating, change: Math.abs(change), up: change > 0 }));
}

function remember({ id }: SavedGame): void {
  if (load("current", idFormat) !== id) save("current", idFormat, id);
}

function lastGame(): SavedGame {
  welcomeNewVisitor();
  const id = load("current", idFormat) ?? "";
  return getGame(id) ?? getUntouchedGame(id) ?? freshGame(settings.value.setup);
}

export const currentSession = signal(sessionFor(lastGame()));

export function currentGame(): SavedGame {
  return currentSession.value.state.value.saved;
}

onLibraryChange((id) => {
  if (id === currentGame().id && !getGame(id))
    currentSession.value = sessionFor(freshGame(settings.value.setup));
});

// A board that waits for its first move follows the rating, as results arrive from a linked device.
recordRevision.subscribe(() => {
  const saved = currentGame();
  if (saved.matched !== "even" || getGame(saved.id)) return;
  const rematched = { ...saved, level: matchedLevel(saved.size).id };
  if (rematched.level === saved.level) return;
  if (getUntouchedGame(saved.id)) putGame(rematched);
  currentSession.value = sessionFor(rematched);
});

/** The game that was on the board stays in the library. `next` is called once its loss, if any, has counted. */
function open(next: () => SavedGame, how: "new" | "position" | "resumed"): void {
  abandon(currentGame().id);
  const game = next();
  if (how !== "resumed") putGame(game);
  show(game, how);
}

function show(game: SavedGame, how: string): void {
  remember(game);
  currentSession.value = sessionFor(game);
  navigate("#/");
  // By then the dialog that asked has closed, and no longer silences the page's live region.
  setTimeout(() =>
    announce(sentences(t("opened", { how }), describeStanding(replay(game), playersOf(game)))),
  );
}

function afterWarning(leave: () => void): void {
  if (lossAtStake(currentGame().id)) askToLeave(leave);
  else leave();
}

function openFresh(setup: Setup, tally?: RunningTally, changes?: Partial<SavedGame>): void {
  const begin = (even?: Line): void => open(() => ({ ...freshGame(setup, tally, even), ...changes }), "new");
  if (setup.evenStart) showLazyDialog(() => import("./even-start"), { size: setup.size, onDrawn: begin });
  else begin();
}

/** The caller has warned of any loss at stake. */
export function startGame(setup: Setup, tally?: RunningTally): void {
  updateSettings({ setup });
  openFresh(setup, tally);
}

/** Follows a finished game. A `level` is for one game under "Match me", and otherwise becomes the choice. */
export function playAgain(level?: string): void {
  const saved = currentGame();
  const setup = setupAfter(saved);
  if (level && saved.matched) openFresh(setup, undefined, { level, matched: "raised" });
  else startGame({ ...setup, level: level ?? setup.level }, tallyFor(setup, saved));
}

/** Plays on from the end of a line, as a new game. Throws a RulesError if the line is illegal. */
export function playLine(line: Line, opponent: Partial<Opponent> & Pick<Opponent, "mode">): void {
  const game = replay(line);
  const { level = settings.value.setup.level, color = game.position.turn, mode } = opponent;
  const how = line.moves || line.start ? "position" : "new";
  afterWarning(() => open(() => gameFrom(game.line, { mode, level, color }), how));
}

/** Puts a game from the library back on the board, and reports whether it was there. */
export function resumeGame(id: string): boolean {
  const game = getGame(id);
  if (game?.id === currentGame().id) show(game, "resumed");
  else if (game) afterWarning(() => open(() => game, "resumed"));
  return game !== undefined;
}

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { lineOf, replay } from "../../src/rules/game";
import { rungOf } from "../../src/rules/ladder";
import { signedChange } from "../../src/rules/words";
import { undone } from "../../src/services/play/history";
import { abandon, helped, lossAtStake } from "../../src/services/play/stakes";
import { createGame, deleteGame, putGame, type SavedGame } from "../../src/services/storage/library";
import { getResult } from "../../src/services/storage/record";
import { defaultSetup } from "../../src/services/storage/setup";
import { whiteWins } from "../support/games";
import { installStorage } from "./support/browser-storage";

beforeEach(() => void installStorage());

function after(plies: number, change: Partial<SavedGame> = {}): SavedGame {
  const line = lineOf({ size: 8, moves: whiteWins }, plies);
  const game = { ...createGame({ size: 8, moves: "" }, defaultSetup), ...line, ...change };
  putGame(game);
  return game;
}

function finish(game: SavedGame) {
  putGame({ ...game, moves: whiteWins, redo: "" });
  const { outcome, assisted = false, abandoned = false } = getResult(game.id);
  return { outcome, rated: !assisted, abandoned };
}

test("only a rated game of twenty moves or more is at stake", () => {
  assert.equal(lossAtStake(after(20).id).outcome, "loss");
  const changes = [
    { mode: "two-player" },
    { practice: true },
    { level: "dodo" },
    { assisted: true },
  ] as const;
  for (const game of [after(19), after(60), ...changes.map((change) => after(30, change))]) {
    abandon(game.id);
    assert.notEqual(getResult(game.id)?.abandoned, true, JSON.stringify(game));
  }
});

test("an abandoned game is a loss until it is finished, and deleting it keeps the loss", () => {
  const [resumed, deleted] = [after(30, { color: "white" }), after(30)];
  for (const { id } of [resumed, deleted]) abandon(id);
  assert.equal(lossAtStake(resumed.id), undefined);
  assert.deepEqual(finish(resumed), { outcome: "win", rated: true, abandoned: false });
  deleteGame(deleted.id);
  assert.equal(getResult(deleted.id).outcome, "loss");
});

test("help never earns a win, and calls off a loss only if it came early", () => {
  const rated = (plies: number, color: "black" | "white") => finish(helped(after(plies, { color }))).rated;
  assert.deepEqual(
    [rated(19, "white"), rated(20, "white"), rated(19, "black"), rated(20, "black")],
    [false, false, false, true],
  );
});

test("early help stays early, however far the game goes", () => {
  const game = { ...helped(after(2)), ...lineOf({ size: 8, moves: whiteWins }, 40) };
  assert.equal(finish(helped(game)).rated, false);
});

test("undoing a game back to its start does not free the player to leave it", () => {
  let game = after(30);
  while (game.moves) game = undone(game, replay(game).plies);
  putGame(game);
  assert.equal(lossAtStake(game.id).outcome, "loss");
});

test("a finished game that is undone has nothing more at stake", () => {
  const game = after(60);
  putGame(undone(game, replay(game).plies));
  assert.equal(lossAtStake(game.id), undefined);
  assert.equal(getResult(game.id).outcome, "loss");
});

test("a result keeps its level's rating, whether the game was finished or abandoned", () => {
  const [finished, left] = [after(60), after(30)];
  abandon(left.id);
  for (const { id, level } of [finished, left]) {
    assert.equal(getResult(id).levelRating, rungOf(8, level).rating);
  }
});

test("a change in rating always has a sign", () => {
  assert.deepEqual([12, -3, 0, -0.4].map(signedChange), ["+12", "−3", "±0", "±0"]);
});

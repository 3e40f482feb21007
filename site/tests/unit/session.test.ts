import assert from "node:assert/strict";
import { beforeEach, type TestContext, test } from "node:test";
import { splitMoves } from "../../src/rules/game";
import { ApiError } from "../../src/services/api/client";
import { recordOf } from "../../src/services/play/narration";
import { Session } from "../../src/services/play/session";
import { createGame, getGame, putGame, type SavedGame } from "../../src/services/storage/library";
import { defaultSetup } from "../../src/services/storage/setup";
import { installStorage } from "./support/browser-storage";

/** After these moves Black must pass. */
const blackPasses = "d3c3b3b2f5a3a1c1";
const flipsMs = 500;

beforeEach(() => void installStorage());

/** A session whose engine answers only when told to, and ignores aborts as a late reply would. */
function open(t: TestContext, game: Partial<SavedGame> = {}) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const asked = [];
  const said: string[] = [];
  const ask = (kind: string) => (line) =>
    new Promise((resolve, reject) => asked.push({ kind, moves: line.moves, resolve, reject }));
  const session = new Session(
    { ...createGame({ size: 8, moves: "" }, defaultSetup), ...game },
    {
      engine: { move: ask("move"), hint: ask("hint") },
      announce: (message) => said.push(message),
      onMove() {},
      onEnd() {},
      timeToSee: () => flipsMs,
    },
  );
  const stop = session.start();
  t.after(stop);
  const wait = async (ms: number) => {
    t.mock.timers.tick(ms);
    await new Promise(setImmediate);
  };
  const answer = async (move: string, extra = {}) => {
    asked.shift().resolve({ move, ...extra });
    await wait(2 * flipsMs);
  };
  const state = () => session.state.value;
  return { session, asked, said, stop, wait, answer, state, moves: () => state().saved.moves };
}

test("the computer does not move when it must pass", async (t) => {
  const { session, asked, said, state } = open(t, { color: "white", moves: "d3c3b3b2f5a3a1" });
  session.play("c1");
  assert.deepEqual(asked, []);
  assert.equal(state().game.position.turn, "white");
  assert.match(said.at(-1), /Computer has no legal move and passes\. .* Your turn/);
});

test("the game does not end at the first pass", (t) => {
  const { session, state } = open(t, { mode: "two-player" });
  for (const move of splitMoves(blackPasses)) session.play(move);
  assert.equal(state().game.over, false);
  assert.deepEqual(session.playable(), ["e3", "f6"]);
});

test("the computer moves again after the player's pass", async (t) => {
  const { session, asked, answer, said, moves } = open(t);
  for (const [index, move] of splitMoves(blackPasses).entries()) {
    if (index % 2 === 0) session.play(move);
    else await answer(move);
  }
  assert.match(said.at(-1), /You have no legal move, so you pass/);
  assert.equal(asked[0].moves, blackPasses);
  await answer("e3");
  assert.equal(moves(), `${blackPasses}e3`);
  assert.notDeepEqual(session.playable(), []);
});

test("undo takes back the player's move with both replies across a pass, and redo restores them", (t) => {
  const { session, asked, state, moves } = open(t, { moves: `${blackPasses}e3` });
  session.undo();
  assert.deepEqual([moves(), state().game.position.turn], ["d3c3b3b2f5a3", "black"]);
  session.undo();
  session.redo();
  session.redo();
  assert.equal(moves(), `${blackPasses}e3`);
  assert.deepEqual(asked, []);
});

test("undo across the computer's pass takes back one move, and never the computer's opening", (t) => {
  const { session, state, moves } = open(t, { color: "white", moves: `${blackPasses}e3` });
  session.undo();
  assert.deepEqual([moves(), state().game.position.turn], [blackPasses, "white"]);
  for (let undo = 0; undo < 10; undo++) session.undo();
  assert.deepEqual([moves(), state().game.position.turn], ["d3", "white"]);
});

test("undo between two players gives the turn to whoever made the move", (t) => {
  const { session, state } = open(t, { mode: "two-player", moves: `${blackPasses}e3` });
  const turns = [1, 2, 3].map(() => {
    session.undo();
    return state().game.position.turn;
  });
  assert.deepEqual(turns, ["white", "white", "black"]);
});

test("a new move ends what could be redone", (t) => {
  const { session, moves } = open(t, { mode: "two-player", moves: "f5d6" });
  session.undo();
  session.play("f6");
  session.redo();
  assert.equal(moves(), "f5f6");
});

test("a late reply does not land after undo, even if the same move is played again", async (t) => {
  const { session, answer, moves } = open(t);
  session.play("f5");
  session.undo();
  session.play("f5");
  await answer("d6");
  assert.equal(moves(), "f5");
  await answer("f6");
  assert.equal(moves(), "f5f6");
});

test("a late reply does not land in a game that has been left", async (t) => {
  const { session, stop, answer, state } = open(t);
  session.play("f5");
  stop();
  await answer("d6");
  assert.equal(getGame(state().saved.id).moves, "f5");
});

test("a late hint does not land after a move, and does not count as help", async (t) => {
  const { session, answer, state } = open(t, { mode: "two-player" });
  const dropped = session.askHint();
  session.play("f5");
  await answer("d3");
  await dropped;
  assert.deepEqual([state().hint, state().saved.assisted], [undefined, false]);
});

test("a hint is asked for once, spoken with its reason, and counts as help", async (t) => {
  const { session, asked, answer, said, state } = open(t, { moves: "f5d6" });
  const shown = session.askHint();
  void session.askHint();
  assert.equal(asked.length, 1);
  const reasonFacts = { color: "black", count: 1, square: "a1", betterCount: 0 };
  await answer("d3", { reasonKind: "takes_corner", reasonFacts, score: -4, exact: true });
  await shown;
  assert.match(said.at(-1), /^Hint: d3\. .*corner.* With perfect play you lose by 4\./);
  assert.equal(getGame(state().saved.id).assisted, true);
});

test("a second tap does not play the computer's move", (t) => {
  const { session, asked, moves } = open(t);
  for (const tap of ["f5", "f5", "d6"]) session.play(tap);
  assert.deepEqual([moves(), asked.length], ["f5", 1]);
});

test("the reply waits until the player's flips have been seen", async (t) => {
  const { session, asked, wait, moves } = open(t);
  session.play("f5");
  asked[0].resolve({ move: "d6" });
  await wait(flipsMs - 1);
  assert.equal(moves(), "f5");
  await wait(1);
  assert.equal(moves(), "f5d6");
});

test("an illegal reply or a refusal is reported, and can be retried", async (t) => {
  const { session, asked, answer, wait, state, moves } = open(t, { moves: "f5" });
  await answer("a1");
  assert.match(state().trouble(), /not a legal move/);
  session.retry();
  asked.shift().reject(new ApiError(400, "bad_level"));
  await wait(0);
  assert.match(state().trouble(), /does not have that level/);
  session.retry();
  await answer("d6");
  assert.deepEqual([moves(), state().trouble], ["f5d6", undefined]);
});

test("looking back changes nothing, and a reply does not end it", async (t) => {
  const { session, answer, state, moves } = open(t, { moves: "f5" });
  session.view(0);
  await answer("d6");
  session.play("c3");
  assert.deepEqual([moves(), state().viewing, state().saved.assisted], ["f5d6", 0, false]);
});

test("a move made elsewhere is shown, and that tab gets time to fetch the reply", async (t) => {
  const { asked, wait, state, moves } = open(t);
  putGame({ ...state().saved, moves: "f5" });
  assert.deepEqual([moves(), asked.length], ["f5", 0]);
  await wait(5000);
  assert.equal(asked.length, 1);
});

test("a move in place of an inherited one is the player's own", (t) => {
  const { session, state } = open(t, { mode: "two-player", moves: "f5d6c3", inherited: 3 });
  session.undo();
  assert.equal(recordOf(state().saved).inherited, 2);
  session.redo();
  assert.equal(recordOf(state().saved).inherited, 3);
  session.undo();
  session.play("c4");
  assert.equal(recordOf(state().saved).inherited, 2);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { replay, splitMoves } from "../../src/rules/game";
import { legalMoves } from "../../src/rules/position";
import { ApiError } from "../../src/services/api/client";
import { keptForm, recordOfKept } from "../../src/services/storage/kept";
import { createGame, getGame, listGames, putGame } from "../../src/services/storage/library";
import { listResults } from "../../src/services/storage/record";
import { defaultSetup } from "../../src/services/storage/setup";
import { Sync } from "../../src/services/sync/sync";
import { installStorage } from "./support/browser-storage";
import { FakeCloud } from "./support/fake-cloud";
import { unreachable } from "./support/fake-room";
import { FakeTimers } from "./support/fake-timers";

const blackWins = "f5d6c5f6e7f4g5e6e3";

/** A browser. Each of its methods first makes its storage the one that the code sees. */
function device(cloud: FakeCloud) {
  const items = {};
  const timers = new FakeTimers();
  const self = {
    ...{ cloud, items, timers },
    sync: new Sync((work) => work(self.cloud), timers),
    use: () => installStorage(items),
    play(moves: string, id = "game") {
      self.use();
      putGame({ ...(getGame(id) ?? createGame({ size: 8, moves: "" }, defaultSetup)), id, moves });
      self.sync.noteChange(id);
    },
    run: (scope = "both") => self.use() && self.sync.run(scope),
    delete: (id = "game") => self.use() && self.sync.delete(id),
    lines: () =>
      self.use() &&
      listGames()
        .map(({ moves }) => moves)
        .sort(),
  };
  return self;
}

/** Two devices that both hold one game at these moves. */
async function twoDevices(moves = "f5d6") {
  const cloud = new FakeCloud();
  const [a, b] = [device(cloud), device(cloud)];
  a.play(moves);
  await a.run();
  await b.run();
  cloud.calls.length = 0;
  return { cloud, a, b };
}

function lose(call: string) {
  return (name: string) => {
    if (name === call) throw unreachable;
  };
}

test("a game is saved soon after it starts, then once a minute at most, and at its end", async () => {
  const cloud = new FakeCloud();
  const a = device(cloud);
  const saves = [];
  cloud.before = () => saves.push(a.timers.now() / 1000);
  let moves = "";
  for (const move of splitMoves(blackWins)) {
    moves += move;
    a.play(moves);
    await a.timers.pass(10_000);
  }
  await a.timers.pass(600_000);
  assert.deepEqual(saves, [5, 65, 80.5]);
  assert.deepEqual(cloud.lines, [blackWins]);
});

test("a library with nothing new makes no request", async () => {
  const { cloud, a } = await twoDevices();
  await a.run("library");
  await device(cloud).run("library");
  assert.deepEqual(cloud.calls, []);
});

test("an unreachable server is tried again, less and less often, until the game is saved", async () => {
  const cloud = new FakeCloud();
  const a = device(cloud);
  cloud.before = lose("put");
  a.play("f5");
  await a.timers.pass(100_000);
  assert.deepEqual([cloud.calls.length, a.sync.status.value.state], [4, "unreachable"]);
  cloud.before = () => {};
  await a.timers.pass(100_000);
  assert.deepEqual([cloud.lines, a.sync.status.value.state], [["f5"], "saved"]);
});

test("moves, undos and deletions reach the other device", async () => {
  const { a, b } = await twoDevices();
  for (const moves of ["f5d6c3d3", "f5", "f5f6"]) {
    a.play(moves);
    await a.run();
    await b.run();
    assert.deepEqual(b.lines(), [moves]);
  }
  await b.delete();
  await a.run();
  assert.deepEqual([a.lines(), b.lines(), Object.keys(a.items)], [[], [], []]);
});

test("two devices that continue a game differently both keep both lines, and each board keeps its own", async () => {
  const { cloud, a, b } = await twoDevices();
  a.play("f5d6c3");
  b.play("f5d6c5");
  for (const each of [a, b, a]) await each.run();
  for (const lines of [cloud.lines, a.lines(), b.lines()]) assert.deepEqual(lines, ["f5d6c3", "f5d6c5"]);
  assert.equal(getGame("game").moves, "f5d6c5");

  b.play(blackWins);
  for (const each of [b, a, b]) await each.run();
  for (const lines of [cloud.lines, a.lines(), b.lines()]) assert.deepEqual(lines, ["f5d6c3", blackWins]);
  assert.equal(listResults().length, 1, "the win counts once");
});

test("a device that is behind takes the longer line", async () => {
  const { a, b } = await twoDevices();
  a.play("f5d6c3d3c4");
  b.play("f5d6c3");
  for (const each of [a, b]) await each.run("changes");
  assert.deepEqual(b.lines(), ["f5d6c3d3c4"]);
});

test("a move made during a request is kept, and so is the other device's", async () => {
  for (const call of ["put", "list"]) {
    const { cloud, a, b } = await twoDevices();
    a.play("f5d6c3d3c4");
    await a.run();
    if (call === "put") b.play("f5d6c3");
    cloud.after = (name) => name === call && b.play("f5d6c3f4");
    await b.run();
    cloud.after = () => {};
    assert.equal(getGame("game").moves, "f5d6c3f4");
    await b.run();
    assert.deepEqual(b.lines(), ["f5d6c3d3c4", "f5d6c3f4"]);
  }
});

test("an undo after a lost reply is not taken for a second line", async () => {
  const { cloud, a } = await twoDevices();
  a.play("f5d6c3d3");
  cloud.after = lose("put");
  await a.run();
  cloud.after = () => {};
  a.play("f5d6c5");
  await a.run();
  assert.deepEqual([cloud.lines, a.lines()], [["f5d6c5"], ["f5d6c5"]]);
});

test("a game deleted offline, or while it is being saved, does not come back", async () => {
  const { cloud, a } = await twoDevices();
  cloud.before = lose("delete");
  await a.delete();
  cloud.before = () => {};
  a.play("d3", "other");
  cloud.after = (name) => void (name === "put" && a.delete("other"));
  await a.run();
  await a.run();
  assert.deepEqual([cloud.lines, a.lines()], [[], []]);
});

test("a deletion does not take moves that were never sent", async () => {
  const { cloud, a, b } = await twoDevices();
  await a.delete();
  b.play("f5d6c3");
  await b.run();
  assert.deepEqual([cloud.lines, b.lines()], [["f5d6c3"], ["f5d6c3"]]);
});

test("a game that one side has lost is restored from the other", async () => {
  const { cloud, a } = await twoDevices();
  a.items["reversi:game:game"] = "{";
  await a.run();
  assert.deepEqual(a.lines(), ["f5d6"]);
  cloud.games.clear();
  await a.run();
  assert.deepEqual(cloud.lines, ["f5d6"]);
});

test("a new key is sent only what it lacks, and the old key's versions overwrite nothing", async () => {
  const { a } = await twoDevices();
  a.play("d3", "copied");
  await a.run();
  const other = device(new FakeCloud("second"));
  other.play("f5f6");
  other.play("d3", "copied");
  await other.run();
  a.cloud = other.cloud;
  a.cloud.calls.length = 0;
  await a.run();
  assert.deepEqual(a.lines(), ["d3", "f5d6", "f5f6"]);
  assert.equal(a.cloud.calls.filter((call) => call === "put").length, 1);
});

test("at the cap, games stay on the device, the reason is given, and the server is asked once", async () => {
  const cloud = new FakeCloud();
  const a = device(cloud);
  cloud.before = () => Promise.reject(new ApiError(409, "too_many_games", { limit: 500 }));
  for (const move of ["d3", "f5"]) a.play(move, move);
  await a.timers.pass(600_000);
  assert.deepEqual([cloud.calls, a.lines()], [["put"], ["d3", "f5"]]);
  assert.equal(a.sync.status.value.state, "refused");
  assert.match(a.sync.status.value.reason.message, /^You have 500 games/);
});

test("three devices with a bad network lose no move, and end alike", async () => {
  for (let seed = 1; seed <= 40; seed++) {
    let state = seed;
    const below = (count: number) => {
      state = (state * 48_271) % 2_147_483_647;
      return state % count;
    };
    const { cloud, a, b } = await twoDevices();
    const devices = [a, b, device(cloud)];
    const played = [];
    const move = (on) => {
      on.use();
      const games = listGames();
      const game = games[below(games.length || 1)];
      const moves = game ? legalMoves(replay(game).position) : [];
      if (moves.length === 0) return;
      played.push(game.moves + moves[below(moves.length)]);
      on.play(played.at(-1), game.id);
    };
    for (let step = 0; step < 30; step++) {
      const on = devices[below(3)];
      cloud.before = cloud.after = () => [() => Promise.reject(unreachable), () => move(on)][below(6)]?.();
      if (below(2)) move(on);
      else await on.run(["changes", "both"][below(2)]);
    }
    cloud.before = cloud.after = () => {};
    for (const each of [...devices, ...devices]) await each.run();
    for (const line of played)
      assert.ok(
        cloud.lines.some((kept) => kept.startsWith(line)),
        `seed ${seed} lost ${line}`,
      );
    for (const each of devices) assert.deepEqual(each.lines(), cloud.lines, `seed ${seed}`);
  }
});

// Last, because what storage has refused stays in memory.
test("a kept game is one game on every device, with its side, tags and variations, and has no result", async () => {
  const cloud = new FakeCloud();
  const [a, b] = [device(cloud), device(cloud)];
  const game = { size: 8, moves: blackWins, black: "Ann", white: "Bo", event: "Club night" } as const;
  const keep = (on, given, you) => on.use() && putGame(keptForm(given, you));
  const held = (on) => on.use() && listGames(blackWins).map(recordOfKept);
  keep(b, { ...game, tree: "f5(e6)" }, "white");
  keep(a, { ...game, tree: "f5(d3)" }, "black");
  keep(a, { size: 8, moves: blackWins, tree: "f5(c4)" }, "black");
  for (const each of [b, a, b]) await each.run();
  assert.deepEqual(held(b), [{ ...game, you: "black", tree: "f5(e6)(d3)(c4)", ending: undefined }]);
  assert.deepEqual(
    [...cloud.games.values()].map(({ mode }) => mode),
    ["imported"],
  );

  keep(b, game, undefined);
  for (const each of [b, a]) await each.run();
  assert.deepEqual([held(a).map(({ you }) => you), listResults()], [[undefined], []]);
  keep(a, { ...game, white: "Cy" }, "black");
  assert.equal(held(a).length, 2);
});

test("variations that the server has no room for stay on their device", async () => {
  const cloud = new FakeCloud();
  const [a, b] = [device(cloud), device(cloud)];
  const game = { size: 8, moves: "f5d6", tree: `f5${"(d3)".repeat(500)}d6` } as const;
  a.use();
  putGame(keptForm(game, "black"));
  for (const each of [a, b]) await each.run();
  assert.equal(listGames("f5d6")[0].tree, undefined);
  putGame(keptForm({ size: 8, moves: "f5d6" }, "white"));
  for (const each of [b, a]) await each.run();
  assert.deepEqual([listGames("f5d6")[0].tree, listGames("f5d6")[0].kept.you], [game.tree, "white"]);
});

test("with storage full, the record of a save is never ahead of the stored game", async () => {
  const { cloud, a } = await twoDevices();
  const before = a.items["reversi:sync:game"];
  a.use().full = true;
  putGame({ ...getGame("game"), moves: "f5d6c3" });
  await a.run();
  assert.deepEqual([cloud.lines, a.items["reversi:sync:game"]], [["f5d6c3"], before]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { ServerClock } from "../../src/screens/room/server-clock";
import { ApiError } from "../../src/services/api/client";
import "../../src/services/api/refusals";
import { openSession, serverEpoch, unreachable } from "./support/fake-room";

/** White's c1 leaves Black without a move. */
const beforePass = "d3c3b3b2f5a3a1";

test("a move shows at once, and is sent once with its ply and epoch", async () => {
  const { session, posts, state } = await openSession({ moves: "f5d6", epoch: 2 });
  session.play("c3");
  session.play("c3");
  session.play("d3");
  assert.equal(state().game.line.moves, "f5d6c3");
  assert.equal(posts.length, 1);
  const { requestId, ...rest } = posts[0].body;
  assert.deepEqual(rest, { move: "c3", ply: 2, epoch: 2 });
  assert.match(requestId, /^[\w-]{1,64}$/);
});

test("spectators, and the side that is not to move, can play nothing", async () => {
  for (const [room, you] of [
    [{}, "spectator"],
    [{}, "white"],
    [{ status: "waiting" }, "black"],
  ]) {
    const { session, posts } = await openSession(room, you);
    session.play("f5");
    assert.deepEqual([session.playable(), posts], [[], []]);
  }
});

test("a snapshot that does not have the move yet leaves it on the board", async () => {
  const room = await openSession();
  room.session.play("f5");
  room.goLive().push(room.change({ watchers: 1 }));
  assert.equal(room.state().game.line.moves, "f5");
  assert.equal(room.posts.length, 1);
});

test("a lost reply does not hold up the next move", async () => {
  const room = await openSession();
  room.session.play("f5");
  room.goLive().push(room.change({ moves: "f5d6" }));
  room.session.play("c3");
  assert.equal(room.posts[0].signal.aborted, true);
  assert.equal(room.posts[1].body.move, "c3");
});

test("moves around a pass are sent one after the other", async () => {
  const room = await openSession({ moves: beforePass }, "white");
  room.session.play("c1");
  const [second] = room.session.playable();
  room.session.play(second);
  assert.equal(room.posts.length, 1);
  room.change({ moves: `${beforePass}c1` });
  room.posts[0].reply();
  await room.timers.pass();
  assert.equal(room.state().game.line.moves, `${beforePass}c1${second}`);
  assert.deepEqual([room.posts[1].body.move, room.posts[1].body.ply], [second, 8]);
});

test("a takeback, the end of the game, or a move from another device drops the pending move", async () => {
  for (const change of [
    { epoch: 1 },
    { result: { winner: "white", reason: "timeout" } },
    { moves: "f5d6c5" },
  ]) {
    const room = await openSession({ moves: "f5d6" });
    room.session.play("c3");
    room.goLive().push(room.change(change));
    assert.equal(room.state().game.line.moves, room.server.room.moves);
    assert.equal(room.posts[0].signal.aborted, true);
  }
});

test("a refused move leaves the board, with the reason, and the room is read again", async () => {
  const room = await openSession();
  room.goLive();
  room.session.play("f5");
  room.posts[0].reject(new ApiError(403, "not_a_player"));
  await room.timers.pass();
  assert.equal(room.state().game.line.moves, "");
  assert.equal(room.state().notice?.(), "Only the two players can do that.");
  assert.equal(room.server.polls.length, 1);
});

test("a stalled move is sent again, under the same id, as soon as the server is heard", async () => {
  const room = await openSession();
  room.session.play("f5");
  room.posts[0].onRetry(unreachable);
  assert.equal(room.state().stalled, true);
  room.goLive();
  assert.deepEqual(room.posts[1].body, room.posts[0].body);
  room.change({ moves: "f5" });
  room.posts[1].reply();
  await room.timers.pass();
  assert.deepEqual([room.state().stalled, room.state().pending, room.posts.length], [false, [], 2]);
});

test("a move that was not sent before a reload is sent after it, under the same id", async () => {
  const before = await openSession({ moves: "f5d6" });
  before.session.play("c3");
  const after = await openSession({ moves: "f5d6" }, "black", before.stored);
  assert.equal(after.state().game.line.moves, "f5d6c3");
  assert.deepEqual(after.posts[0].body, before.posts[0].body);
  after.change({ moves: "f5d6c3" });
  after.posts[0].reply();
  await after.timers.pass();
  assert.deepEqual(Object.keys(after.stored), []);
});

test("a stored move is dropped if it has landed, or is no longer the player's to make", async () => {
  for (const [room, you] of [
    [{ moves: "f5d6c3" }],
    [{ moves: "f5d6c5f4" }],
    [{ moves: "f5d6", epoch: 1 }],
    [{ moves: "f5d6", result: { winner: "white", reason: "timeout" } }],
    [{ moves: "f5f6" }],
    [{ moves: "f5d6" }, "spectator"],
  ]) {
    const before = await openSession({ moves: "f5d6" });
    before.session.play("c3");
    const after = await openSession(room, you, before.stored);
    assert.deepEqual(
      [after.state().game.line.moves, after.posts, Object.keys(after.stored)],
      [room.moves, [], []],
    );
  }
});

test("another tab's snapshots leave a stored move alone", async () => {
  const room = await openSession({ moves: "f5d6" });
  const other = await openSession({ moves: "f5d6" }, "black", room.stored);
  room.session.play("c3");
  other.goLive().push(other.change({ watchers: 1 }));
  assert.equal(Object.keys(room.stored).length, 1);
});

test("a takeback request waits for the move that it is about, and a double tap asks once", async () => {
  const room = await openSession({ moves: "f5d6" });
  room.session.play("c3");
  void room.session.offer("takeback");
  void room.session.offer("takeback");
  await room.timers.pass();
  assert.equal(room.posts.length, 1);
  room.change({ moves: "f5d6c3" });
  room.posts[0].reply();
  await room.timers.pass();
  assert.deepEqual(
    room.posts.map(({ route, body }) => [route, body.ply]),
    [
      ["moves", 2],
      ["offer", 3],
    ],
  );
});

test("when a clock runs out, the server is asked to look", async () => {
  const clock = {
    initialSeconds: 60,
    blackMs: 9000,
    whiteMs: 500,
    running: "black",
    since: serverEpoch - 2000,
  };
  const room = await openSession({ moves: "f5d6", clock });
  room.goLive();
  await room.timers.pass(7000);
  assert.deepEqual(room.server.polls, []);
  room.change({ result: { winner: "white", reason: "timeout" } });
  await room.timers.pass(20_000);
  assert.deepEqual(room.server.polls, [7250]);
  assert.equal(room.spoken.at(-1), "Game over. Bo wins. You ran out of time.");
});

test("the server's time survives late messages, a sleep, and a server clock that is set back", () => {
  const steady = { time: 50, now: () => steady.time };
  const clock = new ServerClock(steady);
  clock.observe(1000);
  steady.time += 5000;
  clock.observe(2000);
  assert.equal(clock.now(), 6000);
  clock.observe(90_000);
  assert.equal(clock.now(), 90_000);
  clock.observe(70_000, steady.time - 100);
  assert.equal(clock.now(), 70_100);
});

test("each side is told what became of each kind of offer", async () => {
  const result = { winner: "black", reason: "resigned" };
  for (const [kind, words, state] of [
    ["draw", "draw offer", {}],
    ["takeback", "takeback request", {}],
    ["rematch", "rematch offer", { result }],
  ]) {
    for (const [you, how, notice] of [
      ["black", "declined", `You declined the ${words}.`],
      ["black", "withdrawn", `Bo withdrew the ${words}.`],
      ["white", "declined", `Your ${words} was not accepted.`],
      ["white", "withdrawn", `Your ${words} is withdrawn.`],
      ["spectator", "declined", `Ada declined the ${words}.`],
    ]) {
      const offer = { id: 3, kind, by: "white" };
      const room = await openSession({ moves: "f5d6", offer, ...state }, you);
      room.goLive().push(room.change({ closedOffer: { ...offer, how }, ...state }));
      assert.equal(room.state().notice?.(), notice);
    }
  }
});

test("moves, offers and presence are each announced once", async () => {
  const room = await openSession({ moves: "f5" });
  const socket = room.goLive();
  const away = { ...room.server.room.players, white: { name: "Bo", online: false, score: 0 } };
  const steps = [
    [{ moves: "f5d6" }, "Bo played d6, flipping 1 disc. Black 3, White 3. Your turn."],
    [{ offer: { id: 3, kind: "draw", by: "white" } }, "Bo offers a draw. You can accept or decline."],
    [{}, "The draw offer no longer stands."],
    [{ offer: { id: 5, kind: "takeback", by: "black" } }, "You ask for a takeback."],
    [{}, "Your takeback request was not accepted."],
    [{ moves: "f5", epoch: 1 }, "The move was taken back. Black 4, White 1. Bo to move."],
    [{ players: away }, "Bo is away."],
    [{ result: { winner: "black", reason: "resigned" } }, "Game over. You win. Bo resigned."],
  ];
  for (const [change, sentence] of steps) {
    socket.push(room.change(change));
    socket.push();
    assert.deepEqual(room.spoken.splice(0), [sentence]);
  }
});

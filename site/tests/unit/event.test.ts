import assert from "node:assert/strict";
import { test } from "node:test";
import { situationOf } from "../../src/screens/event/words";
import { ApiError } from "../../src/services/api/client";
import "../../src/services/api/refusals";
import { attendance } from "../../src/services/events/attendance-note";
import { roomToPlay } from "../../src/services/events/event";
import { LiveEvent } from "../../src/services/events/live-event";
import { parseCode, parseEventCode } from "../../src/services/rooms/room";
import version1 from "../testdata/event-storage-v1.json";
import { installStorage } from "./support/browser-storage";
import { roomWith } from "./support/fake-room";
import { FakeTimers } from "./support/fake-timers";

const code = "7K2M9XQ4";
const [roomA, roomB] = ["AAAAAAAAAAAA", "BBBBBBBBBBBB"];
const players = ["Ada", "Bo", "Cy"].map((name, index) => ({
  id: name,
  name,
  rank: index + 1,
  points: 0,
  quotient: 0,
}));
const bye = { black: "Cy", result: { winner: "black", blackDiscs: 40, whiteDiscs: 24, reason: "bye" } };
const game = (room: string, result = null) => ({ black: "Ada", white: "Bo", room, result });

function viewWith(change = {}, you?: string) {
  const event = {
    code,
    version: 1,
    status: "playing",
    totalRounds: 3,
    players,
    rounds: [[game(roomA), bye]],
  };
  return { you, event: { ...event, ...change } };
}

/** A started event, whose one socket a test speaks through. */
async function follow({ boards = false, opens = true } = {}) {
  const timers = new FakeTimers();
  const server = { view: viewWith({}, "Ada"), reads: 0, sent: [], socket: undefined };
  async function read() {
    server.reads++;
    return server.view;
  }
  const api = {
    code,
    key: () => "the key",
    isHidden: () => false,
    socketUrl: async () => "ws://event.test",
    openSocket(_url, events) {
      server.socket = events;
      return { send: (text) => server.sent.push(JSON.parse(text)), close() {} };
    },
    poll: read,
    call: (method) => (method === "GET" ? read() : Promise.reject(new ApiError(409, "wrong_round"))),
  };
  const live = new LiveEvent(api, timers, boards);
  await live.start();
  await timers.pass();
  const say = (frame: object) => server.socket.received(JSON.stringify(frame));
  if (opens) {
    server.socket.opened();
    say({ type: "event", ...server.view });
  }
  return { live, timers, server, say, state: () => live.state.value };
}

test("with a socket an event is read once and pinged each minute; without one it is polled every 10 seconds", async () => {
  const pushed = await follow();
  await pushed.timers.pass(61_000);
  assert.equal(pushed.server.reads, 1);
  assert.deepEqual(pushed.server.sent, [
    { action: "subscribe", event: code, key: "the key" },
    { action: "ping", event: code, version: 1 },
  ]);
  const polled = await follow({ opens: false });
  await polled.timers.pass(61_000);
  assert.equal(polled.server.reads, 7);
});

test("a late push changes nothing, and a lost place is noticed", async () => {
  const { say, state } = await follow();
  say({ type: "event", ...viewWith({ version: 3 }) });
  say({ type: "event", ...viewWith({ version: 2 }, "Ada") });
  assert.deepEqual([state().view.event.version, state().unseated], [3, true]);
});

test("a change too large to push, or a refused command, reads the event again", async () => {
  const { live, say, state, server, timers } = await follow();
  server.view = viewWith({ version: 2 });
  say({ type: "event_changed", version: 2 });
  await timers.pass();
  assert.equal(state().view.event.version, 2);
  server.view = viewWith({ version: 3 });
  await assert.rejects(live.post("rounds", { round: 1 }), /moved on/);
  await timers.pass();
  assert.equal(state().view.event.version, 3);
});

test("a projector keeps each board's newest snapshot, and subscribes again for a new round", async () => {
  const { say, state, server } = await follow({ boards: true });
  say({ type: "room", room: roomWith({ code: roomA, version: 3, moves: "f5d6" }) });
  say({ type: "event", ...server.view, boards: [roomWith({ code: roomA, version: 2, moves: "f5" })] });
  assert.equal(state().boards[roomA].moves, "f5d6");

  const next = viewWith({ version: 2, rounds: [[game(roomA)], [game(roomB)]] });
  say({ type: "event", ...next });
  say({ type: "event", ...next, boards: [roomWith({ code: roomB })] });
  assert.deepEqual(Object.keys(state().boards), [roomB]);
  const subscription = { action: "subscribe", event: code, key: "the key", boards: true };
  assert.deepEqual(server.sent, [subscription, subscription]);
});

test("a player is sent only to a room in which both can move", () => {
  const onPaper = { players: players.map((player) => ({ ...player, noDevice: player.id === "Bo" })) };
  assert.equal(roomToPlay(viewWith({}, "Ada")), roomA);
  for (const view of [viewWith(), viewWith({}, "Cy"), viewWith(onPaper, "Ada")])
    assert.equal(roomToPlay(view), undefined);
  assert.match(situationOf(viewWith(onPaper, "Ada")).detail, /real board/);
});

test("a result is told from the player's side, and no next round is promised after the last", () => {
  const told = (winner: string, blackDiscs: number, whiteDiscs: number, totalRounds = 3) =>
    situationOf(
      viewWith(
        { totalRounds, rounds: [[game(roomA, { winner, blackDiscs, whiteDiscs, reason: "ruled" })]] },
        "Bo",
      ),
    );
  assert.equal(told("white", 20, 44).title, "You won 44–20 against Ada");
  assert.equal(told("neither", 0, 0).title, "You lost 0–0 to Ada");
  assert.match(told("draw", 32, 32).detail, /when the next round starts/);
  assert.doesNotMatch(told("draw", 32, 32, 1).detail, /next round/);
});

test("an event's code is read as typed, full-width or in a link, and is never taken for a room's", () => {
  for (const typed of [
    "7k2m-9xq4",
    "７Ｋ２Ｍー９ＸＱ４",
    `https://club.test/#/event/${code}/projector`,
    `#/event/${code}?seat=AAAA1111`,
  ])
    assert.deepEqual([parseEventCode(typed), parseCode(typed)], [code, undefined], typed);
  assert.equal(parseEventCode(roomA), undefined);
});

test("an attendance stored in version 1 opens whole, and lapses after the evening", (context) => {
  const [[name, stored]] = Object.entries(version1);
  installStorage({ [name]: JSON.stringify(stored) });
  const now = context.mock.method(Date, "now", () => stored.data.at + 5 * 3600_000);
  assert.deepEqual(attendance(), stored.data);
  now.mock.mockImplementation(() => stored.data.at + 7 * 3600_000);
  assert.equal(attendance(), undefined);
});

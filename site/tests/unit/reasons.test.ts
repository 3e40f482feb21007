import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import messages from "../../src/messages/en/reasons.json";
import { chapterOf, describeReason } from "../../src/services/engine/reasons";

const reasonFacts = { color: "white", count: 4, square: "a1", better: "c3", betterCount: 2 } as const;
const lineFacts = {
  ...reasonFacts,
  rival: "d4",
  play: "best",
  corner: "h8",
  edge: "left",
  later: 10,
} as const;

const source = ["reason", "sentences"]
  .map((name) => readFileSync(new URL(`../../../engine/internal/coach/${name}.go`, import.meta.url), "utf8"))
  .join("");
const kinds = [...source.matchAll(/ Kind = "(\w+)"/g)].map(([, kind]) => kind);

test("every kind of reason in Go has a message, and no other has", () => {
  assert.deepEqual(Object.keys(messages).sort(), [...kinds].sort());
  for (const reasonKind of kinds)
    assert.match(describeReason({ move: "b2", reasonKind, reasonFacts: lineFacts }), /\w\.$/);
});

test("every idea has its chapter of Learn", () => {
  assert.deepEqual(
    kinds.filter((kind) => !chapterOf(kind)),
    ["only_move", "wins_game", "allows_wipeout", "misses_wipeout"],
  );
  assert.deepEqual(
    ["loses_edge", "allows_cut", "must_pass", "loses_square", "a_later_corner"].map(chapterOf),
    ["stability", "x-and-c-squares", "mobility", "parity", undefined],
  );
});

test("a reason claims as much as its lines show, and a stored one without lines no more than it did", () => {
  const say = (reasonKind: string, facts: object) =>
    describeReason({ move: "b2", reasonKind, reasonFacts: { ...reasonFacts, ...facts } });
  const plain = "It is an X-square, diagonally beside the empty a1 corner.";
  assert.equal(say("x_square", {}), plain);
  assert.equal(say("x_square", lineFacts), `${plain} With best play, Black uses it to take that corner.`);
  assert.equal(
    say("loses_corner", { ...lineFacts, play: "found" }),
    "It loses a corner: in the best play found, Black gets h8, which does not happen after c3.",
  );
});

test("a reason is worded from its facts, and an unknown kind is left unsaid", () => {
  const value = { move: "b2", reason: "The server's sentence.", reasonFacts };
  const say = (reasonKind: string, named = false) => describeReason({ ...value, reasonKind }, named);
  assert.equal(say("many_replies"), "It leaves Black 4 moves, where c3 leaves 2.");
  assert.equal(say("gives_corner", true), "b2 gives up a corner: Black can now take a1.");
  assert.equal(say("few_replies"), "It leaves Black as few moves as possible: 4.");
  assert.equal(say("a_later_kind"), "");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../../src/rules/game";
import { allSquares } from "../../src/rules/position";
import { readLink } from "../../src/rules/read-link";
import type { GameRecord } from "../../src/rules/record";
import { endingOfResult, resultOfEnding } from "../../src/rules/result";
import { reviewLink } from "../../src/rules/review-link";
import { parseTree } from "../../src/rules/tree";
import { nameOf } from "../../src/rules/words";
import { describeReason } from "../../src/services/engine/reasons";
import {
  keptReviews,
  listReviews,
  loadVerdicts,
  saveVerdicts,
  withVerdicts,
} from "../../src/services/reviews/store";
import { changeStudy, loadStudy } from "../../src/services/reviews/study";
import { fromVersion1 } from "../../src/services/reviews/version-1";
import version1 from "../testdata/review-v1.json";
import version2 from "../testdata/review-v2.json";
import version3 from "../testdata/review-v3.json";
import study1 from "../testdata/study-v1.json";
import { installStorage } from "./support/browser-storage";

const line = { size: 6, start: "-XXXXXOOOOXX-OXXXX--OOXOOOOOOO-O-OOO X", moves: "b4a3" } as const;
const game = replay(line);
const [[key, record]] = Object.entries(version2.storage);
const { verdicts } = record.data;

function open(link: string) {
  const [path, query] = link.replace("#/review/", "").split("?");
  const { record, at } = readLink({ path, query: new URLSearchParams(query) });
  return { ...record, ply: at?.length };
}

test("a version 1 link opens whole, and is what the page writes", () => {
  const { size, start, moves, black, white, you, ply } = open(version1.link);
  assert.deepEqual({ size, start, moves }, line);
  assert.deepEqual([black, white, you, ply], ["Zoë & co", "Computer (Hard)", "black", 1]);
  assert.equal(reviewLink(open(version1.link)), version1.link);
});

test("a version 1 link carries a result that the board does not show, and no other", () => {
  const link = "#/review/v1/8/f5d6?end=resigned&winner=white";
  assert.deepEqual(open(link).ending, { reason: "resigned", winner: "white" });
  assert.equal(reviewLink(open(link)), link);
  for (const other of ["v1/8/f5d6?end=constructor", "v1/8/f5d6c5f6e7f4g5e6e3?end=timeout&winner=white"]) {
    assert.equal(open(other).ending, undefined, other);
  }
});

test("a link names the computer's side and level, and anything else leaves the name as written", () => {
  const link = "#/review/v1/8/f5d6?white=Ordinateur&computer=white-hard";
  assert.equal(nameOf(open(link), "white"), "Computer (Hard)");
  assert.equal(reviewLink(open(link)), link);
  for (const other of ["", "white", "red-hard", "black-hard", "white-<b>"]) {
    assert.equal(nameOf(open(link.replace("white-hard", other)), "white"), "Ordinateur", other);
  }
});

test("a file's result passes through a link to the same winner", () => {
  const results = { "1-0": "1-0", "0-1": "0-1", "9-55": "0-1", "32-32": "1/2-1/2", "1/2-1/2": "1/2-1/2" };
  for (const [result, want] of Object.entries(results)) {
    const { ending } = open(reviewLink({ size: 8, moves: "f5d6", ending: endingOfResult(result) }));
    assert.equal(resultOfEnding(ending), want, result);
  }
  assert.equal(endingOfResult(undefined), undefined);
});

test("a link carries the event, the date, the recorded score and the inherited moves", () => {
  const details = { event: "Open & Cup, 2nd round", date: "2024.05.01", result: "20-44", inherited: 1 };
  const { event, date, result, inherited } = open(reviewLink({ size: 8, moves: "f5d6", ...details }));
  assert.deepEqual({ event, date, result, inherited }, details);
  const odd = open("v1/8/f5d6?result=won&inherited=99");
  assert.deepEqual([odd.result, odd.inherited], [undefined, 2]);
});

test("a link survives being retyped, and its extras being wrong", () => {
  for (const link of ["v1/8/F5D6", "v1/8/f5d6/", "v1/8/f5d6?you=red&ply=-1&black=+&later=1"]) {
    const { moves, black, you, ply } = open(link);
    assert.deepEqual([moves, black, you, ply], ["f5d6", undefined, undefined, undefined], link);
  }
  assert.equal(open("v1/10").moves, "");
  assert.equal(open("v1/8/f5?ply=99").ply, 1);
});

test("a bad link is refused with its cause", () => {
  const causes = {
    "": /holds no game/,
    "v2/8/f5": /newer release/,
    "v1/7/f5": /6x6, 8x8 or 10x10/,
    "v1/8/f5a1": /Move 2: a1/,
    "v1/8/f5d": /must be squares/,
    "v1/8/f5?start=XO": /A board is/,
  };
  for (const [link, cause] of Object.entries(causes)) assert.throws(() => open(link), cause, link);
});

test("a review stored in version 1 or 2 opens whole, and is due to be judged again", () => {
  for (const { storage } of [version1, version2]) {
    installStorage({ [key]: JSON.stringify(storage[key]) });
    const kept = loadVerdicts(game);
    assert.equal(describeReason(kept.verdicts[0].played), "It passes up the a1 corner.");
    saveVerdicts(line, kept);
    assert.deepEqual(JSON.parse(JSON.stringify(loadVerdicts(game))), { verdicts, dated: 2 });
  }
});

test("a review stored in version 3 opens whole, and is what the page writes", () => {
  const stored = version3.storage[key];
  const { items } = installStorage({ [key]: JSON.stringify(stored) });
  const kept = loadVerdicts(game);
  assert.deepEqual(
    [kept.dated, kept.verdicts[0].best.line, kept.verdicts[1].best.move],
    [0, "a3a4b4a6c6", "a3"],
  );
  saveVerdicts({ ...line, ...stored.data.about } as GameRecord, kept, stored.data.usedAt);
  assert.deepEqual(JSON.parse(items[key]), stored);
});

test("new verdicts replace dated ones from the end, and go before those that are missing", () => {
  const fresh = verdicts.map((verdict) => ({ ...verdict, opening: "new" }));
  const half = withVerdicts({ verdicts, dated: 2 }, fresh.slice(1));
  assert.deepEqual(half, { verdicts: [verdicts[0], fresh[1]], dated: 1 });
  assert.deepEqual(withVerdicts(half, fresh.slice(0, 1)), { verdicts: fresh, dated: 0 });
  const resumed = withVerdicts({ verdicts: verdicts.slice(1), dated: 2 }, fresh.slice(0, 1));
  assert.deepEqual(resumed, { verdicts: [fresh[0], verdicts[1]], dated: 2 });
});

test("the list has the whole reviews, with the player's side, which a link without one does not erase", () => {
  installStorage({ [key]: JSON.stringify(record) });
  assert.deepEqual(listReviews()[0].record, line);
  saveVerdicts({ ...line, you: "white", black: "Ada" }, { verdicts, dated: 0 });
  saveVerdicts(line, { verdicts, dated: 0 });
  saveVerdicts({ size: 8, moves: "f5d6" }, { verdicts: [], dated: 0 });
  assert.deepEqual(listReviews(), [
    { record: { ...line, you: "white", black: "Ada" }, verdicts, dated: 0, reviewedAt: record.data.usedAt },
  ]);
});

test("version 1's moves get the grades that its release showed, and the counts that it compared", () => {
  const judge = (best: number, played: number, exact: boolean, reason = {}) => {
    const values = {
      best: { move: "c3", score: best, exact },
      played: { move: "c5", score: played, exact, ...reason },
    };
    return fromVersion1([{ ply: 2, color: "black", ...values }], replay({ size: 8, moves: "f5d6c5" }))[0];
  };
  const grades = (losses: number[], exact: boolean) =>
    losses.map((loss) => judge(20, 20 - loss, exact).grade).join(" ");
  assert.equal(grades([0, 2, 3, 6, 12], true), "best good inaccuracy mistake blunder");
  assert.equal(
    grades([0.4, 4, 5, 7, 8, 13, 14], false),
    "best good inaccuracy inaccuracy mistake mistake blunder",
  );
  assert.deepEqual([judge(2, 0, true).grade, judge(0, -2, true).grade], ["mistake", "mistake"]);
  const compared = (reasonKind: string) => judge(9, 0, true, { reasonKind }).played.reasonFacts.betterCount;
  assert.deepEqual([compared("many_replies"), compared("large_frontier")], [4, 5]);
});

test("a damaged review is computed again, and a newer one is left alone", () => {
  const damaged = [null, [7], [verdicts[0]], [...verdicts].reverse(), [{ ...verdicts[1], best: {} }]];
  for (const bad of damaged) {
    installStorage({ [key]: JSON.stringify({ v: 2, data: { ...record.data, verdicts: bad } }) });
    assert.deepEqual(loadVerdicts(game).verdicts, []);
  }
  const newer = JSON.stringify({ ...record, v: 4 });
  const { items } = installStorage({ [key]: newer });
  saveVerdicts(line, { verdicts: verdicts.slice(1), dated: 0 });
  assert.equal(items[key], newer);
});

test("the reviews opened longest ago make room, and nothing else does", () => {
  const { items } = installStorage({ "reversi:game:kept": "{}" });
  const names = allSquares(8).map((moves, index) => {
    saveVerdicts({ size: 8, moves }, { verdicts, dated: 0 }, Date.now() + index);
    return `reversi:review:8::${moves}`;
  });
  assert.deepEqual(
    names.filter((name) => name in items),
    names.slice(-keptReviews),
  );
  assert.equal(items["reversi:game:kept"], "{}");
});

test("a study stored in version 1 opens whole, is what the page writes, and goes when it is empty", () => {
  const [[name, stored]] = Object.entries(study1.storage);
  const { items } = installStorage({ [name]: JSON.stringify(stored) });
  assert.deepEqual(loadStudy(line), {
    lines: parseTree("a4(b4a3)"),
    retried: { 0: { tries: ["a3", "a6"], solved: "a6" } },
  });
  changeStudy(line, () => ({}));
  assert.deepEqual(JSON.parse(items[name]), stored);
  changeStudy(line, () => ({ lines: [], retried: {} }));
  assert.equal(name in items, false);
  installStorage({ [name]: JSON.stringify({ v: 1, data: { ...stored.data, lines: "f1" } }) });
  assert.deepEqual(loadStudy(line), { lines: [], retried: {} });
});

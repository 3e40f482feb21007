import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { emptyRegions, frontierDiscs, riskySquares, stableDiscs } from "../../src/board/overlay-squares";
import { type Game, replay } from "../../src/rules/game";
import { parsePosition } from "../../src/rules/position";
import { parseTree, treeOf } from "../../src/rules/tree";
import { cursorAt, endsOf, stemOf, writeLines } from "../../src/screens/review/cursor";
import { evaluations, turningPoint, worstMoves } from "../../src/screens/review/findings";
import { leadRange } from "../../src/screens/review/graph-range";
import {
  describeHabit,
  describeLastStanding,
  describeTurning,
  explainTurning,
  headline,
} from "../../src/screens/review/story";
import { describeVerdict } from "../../src/screens/review/words";
import type { Analysis, Verdict } from "../../src/services/engine/replies";
import { fromVersion1 } from "../../src/services/reviews/version-1";
import { arrowsOf, linesAfter, stepsOf } from "../../src/widgets/coach/replay-steps";
import { judgeTry } from "../../src/widgets/coach/retry-judge";

const game8 = (moves: string) => replay({ size: 8, moves });
const blackWins = game8("f5d6c5f6e7f4g5e6e3");
const value = (move: string, score: number, exact = false) => ({ move, score, exact, error: 2 });

/** Verdicts that follow Black's margin from one position to the next, graded as a stored review's are. */
function verdictsOf(game: Game, margins: number[], reasonKind?: string): Verdict[] {
  const verdicts = game.plies.map(({ square, color }, ply) => {
    const sign = color === "black" ? 1 : -1;
    return {
      ply,
      color,
      played: value(square, sign * margins[ply + 1]),
      best: value("a1", sign * margins[ply]),
    };
  });
  return fromVersion1(verdicts, game).map((each) => ({
    ...each,
    played: { ...each.played, reasonKind },
  }));
}

const whites = (verdicts: Verdict[]) => verdicts.filter(({ color }) => color === "white");

test("the overlays agree with the server's coach", () => {
  const file = new URL("../../../engine/internal/coach/testdata/overlays.tsv", import.meta.url);
  const list = (items: string[]) => `[${items.join(" ")}]`;
  const rows = readFileSync(file, "utf8").trim().split("\n").slice(1);
  assert.ok(rows.length > 20);
  for (const [board, ...expected] of rows.map((row) => row.split("\t"))) {
    const position = parsePosition(board);
    const { x, c } = riskySquares(position);
    const lists = [stableDiscs(position), frontierDiscs(position), x, c, emptyRegions(position).map(list)];
    assert.deepEqual(lists.map(list), expected, board);
  }
});

test("the graph fills in from the end, and a finished game's last value is its official score", () => {
  const verdicts = verdictsOf(blackWins, [0, 0, 1, 1, 9, 9, 20, 20, 60, 60]);
  const margins = evaluations(blackWins, verdicts.slice(6));
  assert.deepEqual(
    margins.slice(5).map((margin) => margin?.score),
    [undefined, 20, 20, 60, 64],
  );
  assert.deepEqual(
    margins.slice(8).map((margin) => margin?.exact),
    [false, true],
  );
});

test("the turning point is the fault that lost the game, not the largest or an earlier one", () => {
  // White errs at move 2, is let off at move 3, errs again at move 4, and collapses at move 8.
  const verdicts = verdictsOf(blackWins, [0, 0, 20, -3, 12, 12, 30, 30, 64, 64]);
  const turning = turningPoint(blackWins, verdicts);
  assert.equal(turning?.ply, 3);
  assert.equal(
    describeTurning(turning, { you: "white" }),
    "It turned at move 4, when you played f6. That cost about 15 discs.",
  );
  assert.equal(
    explainTurning(turning, { you: "black" }),
    "Before move 4, White was about 3 discs ahead, and a1 looks best. After f6, White was about 12 discs behind.",
  );
  const plies = (side?: "black") => worstMoves(verdicts, turning, side).map(({ ply }) => ply);
  assert.deepEqual([plies(), plies("black")], [[1, 2, 3, 5, 7], [2]]);
});

test("a game of small slips has no turning point and no puzzles", () => {
  const verdicts = verdictsOf(blackWins, [0, 0, 2, 2, 4, 4, 6, 6, 8, 8]);
  assert.equal(turningPoint(blackWins, verdicts), undefined);
  assert.deepEqual(worstMoves(verdicts), []);
  assert.equal(describeHabit(whites(verdicts), "white"), "The review found no mistake in your play.");
});

test("the summary names a fault that came up again and again", () => {
  const verdicts = verdictsOf(blackWins, [0, 0, 5, 5, 15, 15, 15, 15, 15, 15], "x_square");
  assert.match(
    describeHabit(whites(verdicts)),
    /^2 of White's moves went wrong beside a corner or on a long diagonal, at an average cost of about 8 discs\./,
  );
  assert.deepEqual(
    [
      headline(blackWins),
      headline(blackWins, { you: "black" }),
      headline(blackWins, { you: "white" }),
      headline(game8("f5")),
    ],
    ["Black won 13–0", "You won 13–0", "You lost 0–13", "The game up to move 1"],
  );
});

test("a game that ended off the board is told by its result, whoever stood better", () => {
  const game = game8("f5d6c5");
  const ending = { reason: "timeout", winner: "white" } as const;
  assert.deepEqual(
    [
      headline(game, { you: "black", ending }),
      headline(game, { ending }),
      headline(game, { you: "black", ending: { reason: "agreed" } }),
    ],
    ["You lost on time", "White won on time", "Drawn by agreement"],
  );
  const verdicts = verdictsOf(game, [0, 0, 14, 14]);
  assert.deepEqual(
    [turningPoint(game, verdicts)?.ply, turningPoint(game, verdicts, "white")],
    [1, undefined],
  );
  const margin = { score: 14, exact: false };
  assert.equal(
    describeLastStanding(margin, { you: "white", ending }),
    "When it ended, you were about 14 discs behind.",
  );
  assert.equal(describeLastStanding(margin, {}), "With best play from here, Black is about 14 discs ahead.");
});

test("where no reason fits, the number stands alone", () => {
  const [close, costly] = verdictsOf(game8("f5d6"), [4, 2, 10]);
  assert.equal(describeVerdict(costly), "It costs about 8 discs; a1 was better.");
  assert.equal(describeVerdict(close), "The computer leans to a1, but it is too close to call.");
});

test("no lead, and no turning point, is claimed on an estimate that cannot tell", () => {
  const behind = (score: number, error?: number) =>
    describeLastStanding({ score, exact: false, error }, { you: "black" });
  assert.deepEqual(
    [behind(-2, 4), behind(-4.4, 4), behind(-2), behind(-5, 4)].map((text) => text.split(", ")[1]),
    [...Array(3).fill("the game is too close to call."), "you are about 5 discs behind."],
  );
  const game = game8("f5d6c5");
  const turning = (after: number) => turningPoint(game, verdictsOf(game, [-12, -12, after, after]))?.ply;
  assert.deepEqual([turning(2), turning(3)], [undefined, 1]);
});

test("a puzzle accepts only what is shown to be as good as the best, and does not scold a close call", () => {
  const puzzle = {
    best: value("a1", 9),
    played: value("b2", 0),
    cost: { score: 9, exact: false },
  } as Verdict;
  const judged = (exact: boolean, standings: Record<string, string>) => {
    const values = Object.entries(standings).map(([move, standing]) => ({
      ...value(move, 0, exact),
      grade: standing === "worse" ? "mistake" : "good",
      asGood: standing === "asGood",
      unclear: standing === "unclear",
    }));
    return values.map(({ move }) => judgeTry(move, puzzle, { values } as Analysis)).join(" ");
  };
  assert.equal(
    judged(false, { a1: "asGood", h1: "asGood", c3: "unclear", b2: "worse" }),
    "right right unclear wrong",
  );
  // The deeper look overrules the review's own answer.
  assert.equal(judged(false, { h8: "asGood", a1: "unclear", b2: "worse" }), "right unclear wrong");
  assert.equal(judged(true, { h8: "asGood", a1: "worse", b2: "worse" }), "right wrong wrong");
  assert.deepEqual(
    ["a1", "b2", "h1"].map((move) => judgeTry(move, puzzle)),
    ["right", "wrong", undefined],
  );
});

test("a branch is shown to its end, and the game's own moves rejoin the game", () => {
  const game = game8("f5d6c5");
  const tree = parseTree("f5d6c5(c3d3(f4)c4)(c4)f6");
  assert.deepEqual(cursorAt(game, tree, ["f5", "d6"]), { shown: game, ply: 2 });
  const { shown, ply, fork } = cursorAt(game, tree, ["f5", "d6", "c3"]);
  assert.deepEqual([shown.line.moves, ply, fork], ["f5d6c3d3c4", 3, 2]);
  assert.deepEqual(
    endsOf(tree).map((end) => stemOf(game, tree, end).join("")),
    ["f5d6c5f6", "f5d6c3d3", "f5d6c3f4", "f5d6c4"],
  );
  // The move after the game's last stays out of the main line.
  const text = writeLines(game, tree);
  assert.equal(text, "f5d6c5(c3d3(f4)c4)(c4)(c5f6)");
  assert.deepEqual(treeOf({ ...game.line, tree: text }), tree);
  assert.equal(writeLines(game, parseTree("f5d6c5")), undefined);
});

test("Show me steps through both lines with an arrow for each run, and leaves out what it cannot play", () => {
  const wanted = (move: string, line?: string) =>
    ({ kind: "best", value: { ...value(move, 0), line }, reason: () => "" }) as const;
  const lines = linesAfter({ size: 8, moves: "f5" }, [
    wanted("f4", "e3"),
    wanted("f6"),
    wanted("f6", "a1"),
    wanted("d6", "c3"),
  ]);
  assert.deepEqual(
    stepsOf(lines).map(({ line, ply }) => `${line.value.move}@${ply}`),
    ["f4@2", "f4@3", "d6@1", "d6@2", "d6@3"],
  );
  const arrows = arrowsOf({
    square: "e3",
    flips: ["e4", "e6", "e5", "f4"],
    color: "black",
    forcesPass: false,
  });
  assert.deepEqual(
    arrows.map(({ from, to }) => from + to),
    ["e3e6", "e3f4"],
  );
});

test("the graph's scale is round, and never exceeds the board", () => {
  assert.deepEqual(
    [leadRange([], 8), leadRange([4, -23], 8), leadRange([62], 8), leadRange([-36], 6)],
    [10, 30, 64, 36],
  );
});

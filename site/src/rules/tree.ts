// A tree of variations. Its text is a transcript in which a move may be followed by alternatives to it
// in brackets, as in PGN: "f5d6(f6e6(f4))(f4)c3". No function changes the tree that it is given.
import { catalogue } from "../messages/catalogue";
import en from "../messages/en/tree.json" with { type: "json" };
import { lineOf, replay, splitMoves } from "./game";
import { type Position, play, RulesError, type Square } from "./position";
import type { GameRecord } from "./record";

const t = catalogue(en);

export interface Branch {
  readonly move: Square;
  readonly next: Tree;
}

/** The moves tried in one position. The first is the main one, and no two are the same. */
export type Tree = readonly Branch[];
/** A place in a tree: the moves that lead to it from the start. */
export type Path = readonly Square[];

/** The most moves in a tree, which keeps its link under 16 KB. */
export const mostMoves = 2000;

function checkSize(moves: number): void {
  if (moves > mostMoves) throw new RulesError(() => t("error.large", { most: mostMoves }));
}

/** Reads the form only: treeOf checks the moves too. A move that is given twice is kept once. */
export function parseTree(text: string): Tree {
  type Growing = { move: Square; next: Growing }[];
  const root: Growing = [];
  /** Where the line's last move was put, and where its next one goes. */
  let line: { last?: Growing; next: Growing } = { next: root };
  const outer: (typeof line)[] = [];
  let count = 0;
  for (const [token, move] of text.toLowerCase().matchAll(/([a-z][1-9]\d?)|\S/g)) {
    if (move) {
      checkSize(++count);
      const known = line.next.find((branch) => branch.move === move);
      const branch = known ?? { move, next: [] };
      if (!known) line.next.push(branch);
      line = { last: line.next, next: branch.next };
    } else if (token === "(" && line.last) {
      outer.push(line);
      line = { next: line.last };
    } else {
      const resumed = token === ")" && outer.pop();
      if (!resumed) throw new RulesError(() => t("error.form"));
      line = resumed;
    }
  }
  if (outer.length > 0) throw new RulesError(() => t("error.form"));
  return root;
}

export function writeTree([main, ...others]: Tree): string {
  if (!main) return "";
  return main.move + others.map((other) => `(${writeTree([other])})`).join("") + writeTree(main.next);
}

function checkMoves(tree: Tree, position: Position, before: Path): void {
  for (const { move, next } of tree) {
    const path = [...before, move];
    let after: Position;
    try {
      after = play(position, move);
    } catch (error) {
      throw new RulesError(() => t("error.move", { line: path.join(" "), cause: (error as Error).message }));
    }
    checkMoves(next, after, path);
  }
}

/** A record's moves and variations together. Throws a RulesError that names what is wrong with them. */
export function treeOf(record: GameRecord): Tree {
  const tree = addLine(parseTree(record.tree ?? ""), splitMoves(record.moves));
  checkMoves(tree, replay(lineOf(record, 0)).position, []);
  return tree;
}

/** The record whose moves are the tree's main line. A result stays only with the moves that it came from. */
export function withTree(record: GameRecord, tree: Tree): GameRecord {
  const [moves, text] = [mainLine(tree).join(""), writeTree(tree)];
  const outdated = moves === record.moves ? {} : { ending: undefined, result: undefined };
  return { ...record, ...outdated, moves, tree: text === moves ? undefined : text };
}

export function mainLine([main]: Tree): Square[] {
  return main ? [main.move, ...mainLine(main.next)] : [];
}

export function countMoves(tree: Tree): number {
  return tree.reduce((sum, { next }) => sum + 1 + countMoves(next), 0);
}

/** What follows a place; undefined if the tree has no such place. */
export function treeAt(tree: Tree, path: Path): Tree | undefined {
  return path.reduce<Tree | undefined>((at, move) => at?.find((branch) => branch.move === move)?.next, tree);
}

/** Whatever is new in the line goes after the moves already tried. Throws a RulesError past `mostMoves`. */
export function addLine(tree: Tree, line: Path): Tree {
  function grow(at: Tree, [move, ...rest]: Path): Tree {
    if (!move) return at;
    if (!treeAt(at, [move])) return [...at, { move, next: grow([], rest) }];
    return at.map((branch) => (branch.move === move ? { move, next: grow(branch.next, rest) } : branch));
  }
  if (treeAt(tree, line)) return tree;
  const grown = grow(tree, line);
  checkSize(countMoves(grown));
  return grown;
}

/** Makes the line to a place the main line. */
export function promote(tree: Tree, [move, ...rest]: Path): Tree {
  const chosen = tree.find((branch) => branch.move === move);
  if (!chosen) return tree;
  return [{ ...chosen, next: promote(chosen.next, rest) }, ...tree.filter((branch) => branch !== chosen)];
}

/** Removes the last move of the path, and all that follows it. */
export function deleteFrom(tree: Tree, [move, ...rest]: Path): Tree {
  if (rest.length === 0) return tree.filter((branch) => branch.move !== move);
  return tree.map((branch) =>
    branch.move === move ? { move, next: deleteFrom(branch.next, rest) } : branch,
  );
}

import { useMemo, useState } from "preact/hooks";
import { type Game, splitMoves } from "../../rules/game";
import { RulesError } from "../../rules/position";
import { addLine, deleteFrom, type Path, promote, type Tree, treeAt } from "../../rules/tree";
import { changeStudy, loadStudy } from "../../services/reviews/study";
import { type Cursor, cursorAt, endsOf, forkOf, pathTo, stemOf, writeLines } from "./cursor";

/** The game with the player's own lines, and the place in them that is on the board. */
export interface Lines {
  readonly tree: Tree;
  /** The tree as a record carries it. */
  readonly text?: string;
  /** Absent while the coach speaks of the whole game. */
  readonly path?: Path;
  readonly cursor: Cursor;
  /** Why the last move was not played, or the lines in this browser are not shown. */
  readonly refusal?: RulesError;
  /** Keeps whatever is new in the path. */
  go(path?: Path): void;
  remove(end: Path): void;
}

type State = Pick<Lines, "tree" | "path" | "refusal">;

/** The state after a change, or as it was and with the cause if the tree would grow past its limit. */
function within(state: State, change: () => State): State {
  try {
    return change();
  } catch (error) {
    if (error instanceof RulesError) return { ...state, refusal: error };
    throw error;
  }
}

/** Starts from a link's tree, together with the lines that this browser has for the game. */
export function useLines(game: Game, linked: Tree, at?: Path): Lines {
  const { line } = game;
  const [state, setState] = useState(() => {
    const start = { tree: promote(linked, splitMoves(line.moves)), path: at };
    return within(start, () => ({
      ...start,
      tree: endsOf(loadStudy(line).lines).reduce(addLine, start.tree),
    }));
  });
  const { tree, path } = state;

  function go(to?: Path): void {
    const grown = (): State => {
      if (!to || treeAt(tree, to)) return { tree, path: to };
      const next = addLine(tree, to);
      changeStudy(line, ({ lines }) => ({ lines: addLine(lines, to) }));
      return { tree: next, path: to };
    };
    setState(within(state, grown));
  }

  function remove(end: Path): void {
    const stem = stemOf(game, tree, end);
    changeStudy(line, ({ lines }) => {
      const own = endsOf(deleteFrom(lines, stem)).filter((each) => forkOf(game, each) !== undefined);
      return { lines: own.reduce(addLine, []) };
    });
    const rest = deleteFrom(tree, stem);
    setState({ tree: rest, path: !path || treeAt(rest, path) ? path : stem.slice(0, -1) });
  }

  const text = useMemo(() => writeLines(game, tree), [tree]);
  const cursor = useMemo(() => cursorAt(game, tree, path ?? pathTo(game, Infinity)), [tree, path]);
  return { ...state, text, cursor, go, remove };
}

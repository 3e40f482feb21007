import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Wording } from "../../messages/wording";
import { lineOf, replay } from "../../rules/game";
import { RulesError } from "../../rules/position";
import { describeLastMove } from "../../rules/standing";
import { addLine, countMoves, deleteFrom, mainLine, type Path, promote, treeAt } from "../../rules/tree";
import { announce } from "../../ui/announcer";
import { replaceAddress } from "../../ui/router";
import { keep } from "./recent";
import { linkOf, type Study } from "./study";
import { t } from "./text";

/** Safari refuses an address that changes as fast as a held key repeats. */
const addressRestMs = 300;

interface State {
  readonly study: Study;
  /** The line that stepping forward follows: the one stepped back along, or the engine's. */
  readonly trail: Path;
  /** The boards before each deletion and promotion, since a move was last added. */
  readonly earlier: readonly Study[];
  readonly notice?: Wording;
}

export interface StudyControls extends State {
  /** The path, and all that stepping forward would play after it. */
  readonly ahead: Path;
  /** Goes to a place, and adds its moves to the tree if they are new. */
  go(path: Path, trail?: Path): void;
  promote(): void;
  remove(): void;
  undo(): void;
}

function startsWith(line: Path, start: Path): boolean {
  return start.every((move, index) => line[index] === move);
}

export function isOnMainLine({ tree, path }: Study): boolean {
  return startsWith(mainLine(tree), path);
}

function describePlace(study: Study): string {
  const { record, path } = study;
  const standing = describeLastMove(replay({ ...lineOf(record), moves: path.join("") }), {});
  const key = path.length === 0 ? "atStart" : isOnMainLine(study) ? "atMove" : "inVariation";
  return t(key, { number: path.length, standing });
}

/** A board and what can be done to it. Every change goes into the address and the recent boards. */
export function useStudy(opened: Study): StudyControls {
  const [state, setState] = useState<State>({ study: opened, trail: opened.path, earlier: [] });
  const { study, trail, earlier } = state;
  const { tree, path } = study;

  const written = useRef({ study, at: -addressRestMs });
  useLayoutEffect(() => {
    function write(): void {
      replaceAddress(linkOf(study));
      keep(study, written.current.study);
      written.current = { study, at: performance.now() };
    }
    const rested = performance.now() - written.current.at >= addressRestMs;
    if (rested || tree !== written.current.study.tree) return write();
    const timer = setTimeout(write, addressRestMs);
    return () => clearTimeout(timer);
  }, [study]);

  function tell(notice: Wording, change: Partial<State> = {}): void {
    setState({ ...state, ...change, notice });
    announce(notice());
  }

  function go(to: Path, along: Path = startsWith(trail, to) ? trail : to): void {
    try {
      const next = { ...study, tree: addLine(tree, to), path: to };
      const undoable = next.tree === tree && earlier.length > 0;
      setState(
        undoable ? { ...state, study: next, trail: along } : { study: next, trail: along, earlier: [] },
      );
      announce(describePlace(next));
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      tell(() => error.message);
    }
  }

  function edit(next: Study, notice: Wording): void {
    tell(notice, { study: next, trail: next.path, earlier: [...earlier, study] });
  }

  return {
    ...state,
    ahead: [...trail, ...mainLine(treeAt(tree, trail) ?? [])],
    go,
    promote: () => edit({ ...study, tree: promote(tree, path) }, () => t("promoted")),
    remove() {
      const notice = (): string =>
        t("deleted", { move: path.at(-1), after: countMoves(treeAt(tree, path) ?? []) });
      edit({ ...study, tree: deleteFrom(tree, path), path: path.slice(0, -1) }, notice);
    },
    undo() {
      const last = earlier.at(-1);
      if (last) tell(() => t("undone"), { study: last, trail: last.path, earlier: earlier.slice(0, -1) });
    },
  };
}

import { catalogue } from "../messages/catalogue";
import en from "../messages/en/tree.json" with { type: "json" };
import { type Game, replay, splitMoves } from "./game";
import { type Color, colors, RulesError, type Size } from "./position";
import { endingOf, type GameRecord } from "./record";
import { addLine, type Path, type Tree, treeOf } from "./tree";

const t = catalogue(en);

const [longestName, longestEvent] = [80, 200];
const recordedResult = /^(?:\d{1,3}-\d{1,3}|1\/2-1\/2)$/;

export interface LinkedGame {
  readonly record: GameRecord;
  readonly game: Game;
  /** The record's moves and variations, and the line to `at`. */
  readonly tree: Tree;
  /** The place to open at, if the link names one. */
  readonly at?: Path;
}

/** Reads what recordLink writes after the screen's name. Throws a RulesError that names what is wrong. */
export function readLink({ path, query }: { path: string; query: URLSearchParams }): LinkedGame {
  const [, version, rest = ""] = /^v(\d+)\/(.*)$/.exec(path) ?? [];
  if (version && version !== "1") throw new RulesError(() => t("link.newer"));
  const [, size, moves = ""] = /^(\d+)(?:\/([^/]*))?\/?$/.exec(rest) ?? [];
  if (!size) throw new RulesError(() => t("link.empty"));
  const start = query.get("start") ?? undefined;
  const game = replay({ size: Number(size) as Size, start, moves: moves.toLowerCase() });

  const [you, winner] = ["you", "winner"].map((name) => colors.find((color) => color === query.get(name)));
  const text = (name: string, longest: number): string | undefined =>
    [...(query.get(name)?.trim() ?? "")].slice(0, longest).join("") || undefined;
  const plies = (name: string): number | undefined =>
    /^\d+$/.test(query.get(name) ?? "") ? Math.min(Number(query.get(name)), game.plies.length) : undefined;
  const [, side, level] = /^(black|white)-(\w{1,20})$/.exec(query.get("computer") ?? "") ?? [];
  const record: GameRecord = {
    ...game.line,
    black: text("black", longestName),
    white: text("white", longestName),
    you,
    ...(level && { computer: { color: side as Color, level } }),
    ending: game.over ? undefined : endingOf(query.get("end"), winner),
    event: text("event", longestEvent),
    date: text("date", longestName),
    result: recordedResult.exec(query.get("result") ?? "")?.[0],
    inherited: plies("inherited"),
    tree: query.get("tree") || undefined,
  };

  const tree = treeOf(record);
  const [place, ply] = [query.get("at")?.toLowerCase(), plies("ply")];
  if (!place)
    return { record, game, tree, at: ply === undefined ? ply : splitMoves(record.moves).slice(0, ply) };
  const at = replay({ ...game.line, moves: place === "start" ? "" : place }).plies.map(
    ({ square }) => square,
  );
  return { record, game, tree: addLine(tree, at), at };
}

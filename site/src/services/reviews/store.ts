// Reviews are kept in the browser, whole or in part, so that no game is computed twice.
import { type Game, type Line, replay } from "../../rules/game";
import type { Size } from "../../rules/position";
import type { GameRecord } from "../../rules/record";
import type { MoveValue, Verdict } from "../engine/replies";
import { type Format, load, loadAll, remove, save, storedNames } from "../storage/storage";
import { digestOf, saveDigest } from "./digest";
import { keepMistakes } from "./mistakes";
import { fromVersion1 } from "./version-1";

/** At some tens of KB each, they leave most of the browser's storage to the games themselves. */
export const keptReviews = 40;

export interface Verdicts {
  /** For the last moves of the game, in the order of play. */
  readonly verdicts: readonly Verdict[];
  /** This many of the game's first moves are to be judged again: an earlier release gave them no lines. */
  readonly dated: number;
}

export interface ReviewedGame extends Verdicts {
  /** As its link gave it. Reviews from before version 3 know only the line. */
  readonly record: GameRecord;
  /** When it was first opened. */
  readonly reviewedAt: number;
}

interface StoredReview {
  readonly name: string;
  readonly usedAt: number;
  /** `best` is left out where it is the move that was played. */
  readonly verdicts: readonly (Omit<Verdict, "best"> & { readonly best?: MoveValue })[];
  readonly dated?: number;
  readonly reviewedAt?: number;
  readonly about?: Omit<GameRecord, keyof Line | "tree">;
}

const prefix = "review:";

/** Enough to tell which review to drop. */
const listed: Format<StoredReview> = {
  version: 3,
  parse(data) {
    const review = data as StoredReview;
    return review.name.startsWith(prefix) && Number.isFinite(review.usedAt) ? review : undefined;
  },
};

/** What the records about a game are stored under, after their prefix. */
export function keyOf({ size, start = "", moves }: Line): string {
  return `${size}:${start}:${moves}`;
}

function unpack(stored: StoredReview, version: number, game: Game): ReviewedGame | undefined {
  const whole = stored.verdicts.map((each) => ({ ...each, best: each.best ?? each.played }));
  const verdicts = version === 1 ? fromVersion1(whole, game) : whole;
  const first = game.plies.length - verdicts.length;
  const sound = verdicts.every(({ ply, color, played, best, cost }, index) => {
    const fits =
      ply === first + index && game.plies[ply]?.square === played.move && game.plies[ply].color === color;
    return fits && best.move && [played, best, cost].every(({ score }) => Number.isFinite(score));
  });
  if (!sound) return undefined;
  const dated = version < 3 ? game.plies.length : Math.min(stored.dated ?? 0, game.plies.length);
  const reviewedAt = stored.reviewedAt ?? stored.usedAt;
  return { record: { ...stored.about, ...game.line }, verdicts, dated, reviewedAt };
}

function loadReview(name: string, gameOf: () => Game): ReviewedGame | undefined {
  return load(name, { ...listed, parse: (data, version) => unpack(data as StoredReview, version, gameOf()) });
}

/** The verdicts in hand for the game's last moves; none if they are missing or damaged. */
export function loadVerdicts(game: Game): Verdicts {
  const { verdicts = [], dated = 0 } = loadReview(prefix + keyOf(game.line), () => game) ?? {};
  return { verdicts, dated };
}

/** Undefined unless it has all its verdicts. */
function loadWhole(name: string): ReviewedGame | undefined {
  const [, size, start, moves = ""] = name.split(":");
  const review = loadReview(name, () => replay({ size: Number(size) as Size, start, moves }));
  return review?.verdicts[0]?.ply === 0 ? review : undefined;
}

/** Every review that has all its verdicts, oldest first. */
export function listReviews(): ReviewedGame[] {
  return storedNames(prefix)
    .flatMap((name) => loadWhole(name) ?? [])
    .sort((a, b) => a.reviewedAt - b.reviewedAt);
}

/** Adds the engine's verdicts on a run of moves, in place of any dated ones. */
export function withVerdicts({ verdicts, dated }: Verdicts, fresh: readonly Verdict[]): Verdicts {
  const [first, last] = [fresh[0]?.ply ?? 0, fresh.at(-1)?.ply ?? -1];
  return {
    verdicts: [
      ...verdicts.filter(({ ply }) => ply < first),
      ...fresh,
      ...verdicts.filter(({ ply }) => ply > last),
    ],
    dated: last + 1 === dated ? first : dated,
  };
}

/** Insights goes on counting the game. */
function drop(name: string): void {
  const review = loadWhole(name);
  remove(name, listed);
  if (!review) return;
  const { record, verdicts, dated, reviewedAt } = review;
  saveDigest(keyOf(record), digestOf(verdicts, dated), reviewedAt, !record.you);
}

/** Opened last first. This reads about a megabyte, which is too slow for every batch of verdicts. */
function othersThan(name: string): string[] {
  const all = loadAll(prefix, listed).sort((a, b) => b.usedAt - a.usedAt);
  return all.map((each) => each.name).filter((each) => each !== name);
}

/** Makes room by dropping the reviews that were opened longest ago, or all others if storage is full. */
export function saveVerdicts(record: GameRecord, kept: Verdicts, now: number = Date.now()): void {
  const unworded = ({ reason: _, ...value }: MoveValue): MoveValue => value;
  const verdicts = kept.verdicts.map((each) => ({
    ...each,
    played: unworded(each.played),
    best: each.best.move === each.played.move ? undefined : unworded(each.best),
  }));
  const { size: _size, start: _start, moves: _moves, tree: _tree, ...about } = record;
  const name = prefix + keyOf(record);
  const before = load(name, listed);
  const review: StoredReview = {
    name,
    usedAt: now,
    reviewedAt: before?.reviewedAt ?? before?.usedAt ?? now,
    about: about.you || !before?.about?.you ? about : before.about,
    dated: kept.dated,
    verdicts,
  };
  if (verdicts[0]?.ply === 0) keepMistakes(record, kept.verdicts, now);
  if (!before) for (const other of othersThan(name).slice(keptReviews - 1)) drop(other);
  if (save(name, listed, review)) return;
  for (const other of othersThan(name)) drop(other);
  save(name, listed, review);
}

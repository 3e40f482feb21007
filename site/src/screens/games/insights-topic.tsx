import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { recordedDate } from "../../messages/dates";
import type { Size } from "../../rules/position";
import { recordLink, reviewLink } from "../../rules/review-link";
import { Button } from "../../ui/button";
import { bookIcon, Icon } from "../../ui/icons";
import { ThemeLink } from "../../widgets/theme-link";
import { Thumbnail } from "../../widgets/thumbnail";
import { describeDate } from "./entries";
import { habitsIn, type OwnGame, type OwnMove, phases, type ReviewedGame } from "./insights";
import { chapterName, t } from "./insights-text";

const pageSize = 12;
const recentGames = 5;
/** What to read when no fault of a phase has a reason. */
const usualChapters: Record<string, string> = { opening: "mobility", midgame: "frontier", endgame: "parity" };

/** The moves behind a figure of Insights, and the chapter that has most to say about them. */
export interface Topic {
  readonly title: string;
  readonly faults: readonly OwnMove[];
  readonly chapter?: string;
}

/** `name` is a phase, a chapter of Learn, or "recent". Undefined for any other. */
export function topicOf(name: string, games: readonly ReviewedGame[]): Topic | undefined {
  const recent = name === "recent";
  const phase = phases.find((each) => each === name);
  const chosen = recent ? games.slice(-recentGames) : games;
  const faults = chosen
    .flatMap(({ moves }) => moves)
    .filter((move) => move.fault && (recent || move.phase === name || move.fault.chapter === name))
    .sort((a, b) => b.cost - a.cost || b.game.playedAt - a.game.playedAt);
  if (chosen.length === 0 || (!recent && !phase && faults.length === 0)) return undefined;
  const title = recent
    ? t("recent", { count: chosen.length })
    : phase
      ? t("phase", { phase })
      : chapterName(name);
  return { title, faults, chapter: habitsIn(faults)[0]?.chapter ?? usualChapters[phase ?? "opening"] };
}

/** The chapter, and the puzzles on it. */
export function LearnLink({ chapter, size }: { chapter?: string; size?: Size }): JSX.Element | null {
  if (!chapter) return null;
  return (
    <>
      <a class="button small" data-action="learn" href={`#/learn/${chapter}`}>
        <Icon path={bookIcon} />
        {t("learn", { chapter: chapterName(chapter) })}
      </a>
      <ThemeLink chapter={chapter} size={size} />
    </>
  );
}

/** "Ada · Lost 24–40 · 3 May" */
export function describeGame({ entry, record, playedAt }: OwnGame): string {
  const when = record.date ? recordedDate(record.date) : playedAt > 0 && describeDate(playedAt, new Date());
  return [entry.title, entry.standing, when].filter(Boolean).join(" · ");
}

/** How far each list was unfolded, so that Back returns to the same place. */
const unfolded = new Map<string, number>();

export function Positions({ topic: { title, faults, chapter } }: { topic: Topic }): JSX.Element {
  const [shown, setShown] = useState(unfolded.get(title) ?? pageSize);
  unfolded.set(title, shown);
  return (
    <section class="games-section">
      <div class="page-head">
        <p>{t("positions", { count: faults.length })}</p>
        <div class="row">
          <LearnLink chapter={chapter} size={faults[0]?.position.size} />
        </div>
      </div>
      {faults.length > 0 && (
        <ul>
          {faults.slice(0, shown).map((move) => (
            <PositionCard key={`${move.game.entry.key} ${move.number}`} move={move} />
          ))}
        </ul>
      )}
      {faults.length > shown && <Button onClick={() => setShown(shown + 2 * pageSize)}>{t("more")}</Button>}
    </section>
  );
}

function PositionCard({ move }: { move: OwnMove }): JSX.Element {
  const { game, number, square, position, cost, estimated, fault } = move;
  const title = t("position", { number, square });
  const link = (action: "retry" | "review", href: string): JSX.Element => (
    <a
      class={action === "retry" ? "button small main" : "button small"}
      data-action={action}
      aria-label={t("action", { action: t(action), title, game: describeGame(game) })}
      href={href}
    >
      {t(action)}
    </a>
  );
  return (
    <li class="game-card" data-position={number}>
      <Thumbnail position={position} marked={square} />
      <div class="game-card-text">
        <h2 class="insight-position">{title}</h2>
        <div class="game-card-facts">
          <p class="game-card-standing">
            <span>{t("position.cost", { discs: cost, estimated })}</span>{" "}
            {fault?.chapter && chapterName(fault.chapter)}
          </p>
          <p>
            <bdi>{describeGame(game)}</bdi>
          </p>
        </div>
        <div class="game-card-actions">
          {link("retry", recordLink("review", game.record, { ply: number, retry: number }))}
          {link("review", reviewLink({ ...game.record, ply: number }))}
        </div>
      </div>
    </li>
  );
}

import type { JSX } from "preact";
import { ladder, levelName, type Rung } from "../../rules/ladder";
import type { Size } from "../../rules/position";
import { signedChange } from "../../rules/words";
import { ratingChange } from "../../services/play/progress";
import type { RatedGame } from "../../services/play/rating";
import { t } from "./record-text";

const mostGames = 100;
/** Beyond this many games their dots would run together. */
const mostDots = 30;
/** Rating points of air above and below the line. */
const margin = 110;
/** In percent of the height, which keeps the levels' names apart. */
const leastGap = 17;

/** The rating after each game, against the levels that it passes. The same games follow as a list. */
export function RatingGraph({ games, size }: { games: readonly RatedGame[]; size: Size }): JSX.Element {
  const shown = games.slice(-mostGames);
  const ratings = [...shown.slice(0, 1).map(({ before }) => before), ...shown.map(({ after }) => after)].map(
    ({ rating }) => Math.round(rating),
  );
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const x = (index: number): number => (100 * index) / shown.length;
  const y = (rating: number): number => (100 * (highest + margin - rating)) / (highest - lowest + 2 * margin);
  const line = ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ");
  const marks: Rung[] = [];
  for (const rung of ladder(size).filter(({ rating }) => y(rating) > 4 && y(rating) < 96)) {
    if (y(marks.at(-1)?.rating ?? -Infinity) - y(rung.rating) >= leastGap) marks.push(rung);
  }
  const summary = t("graph", {
    games: shown.length,
    first: ratings[0],
    last: ratings.at(-1),
    lowest,
    highest,
  });
  return (
    <>
      <div class="rating-graph" role="img" aria-label={summary}>
        <div class="rating-levels">
          {marks.map(({ id, rating }) => (
            <span key={id} style={{ top: `${y(rating)}%` }}>
              {levelName(id)} <small>{rating}</small>
            </span>
          ))}
        </div>
        <div class="rating-plot">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path d={marks.map(({ rating }) => `M0 ${y(rating)}H100`).join("")} />
            <polygon points={`0,100 ${line} 100,100`} />
            <polyline points={line} />
          </svg>
          {shown.map(
            ({ result, after }, index) =>
              (shown.length <= mostDots || index === shown.length - 1) && (
                <i
                  key={result.id}
                  data-outcome={result.outcome}
                  style={{ left: `${x(index + 1)}%`, top: `${y(after.rating)}%` }}
                />
              ),
          )}
        </div>
      </div>
      <details class="disclosure">
        <summary>{t("games", { games: shown.length })}</summary>
        <ul class="rating-games">{shown.map(listItem).reverse()}</ul>
      </details>
    </>
  );
}

function listItem(game: RatedGame): JSX.Element {
  const { id, outcome, level, abandoned = false } = game.result;
  const { rating, change } = ratingChange(game);
  return (
    <li key={id}>
      <span>{t("graph.game", { outcome, abandoned, level: levelName(level) })}</span>{" "}
      <span>{t("graph.change", { rating: String(rating), change: signedChange(change) })}</span>
    </li>
  );
}

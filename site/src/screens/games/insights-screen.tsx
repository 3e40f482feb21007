import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Size, sizes } from "../../rules/position";
import { reviewLink } from "../../rules/review-link";
import { sizeName } from "../../rules/words";
import { Choice } from "../../ui/fields";
import { Icon, previousIcon } from "../../ui/icons";
import { navigate } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { usePlace } from "../../widgets/place";
import type { Entry } from "./entries";
import { gamesForPattern, lostPerMove, type OwnGame, ownGames } from "./insights";
import { HabitCard, PhaseCard, TrendCard } from "./insights-cards";
import { insightsLink, t, tenths } from "./insights-text";
import { describeGame, Positions, topicOf } from "./insights-topic";
import "./insights.css";

const mostWaiting = 3;

interface InsightsProps {
  entries: readonly Entry[];
  /** The part of the address after "insights/". */
  topicName: string;
  query: URLSearchParams;
}

/** Discs on different boards do not add up, so it shows one size at a time: at first the one reviewed most. */
export function InsightsScreen({ entries, topicName, query }: InsightsProps): JSX.Element {
  const { reviewed, waiting } = useMemo(() => ownGames(entries), [entries]);
  const count = (size: Size): number => reviewed.filter(({ record }) => record.size === size).length;
  const offered = sizes.filter(count);
  const asked = offered.find((size) => String(size) === query.get("size"));
  const size = asked ?? [...offered].sort((a, b) => count(b) - count(a))[0];
  const games = reviewed.filter(({ record }) => record.size === size);
  const moves = games.flatMap((game) => game.moves);
  const topic = topicOf(topicName, games);
  useTitle(topic?.title ?? t("title"));
  usePlace(topicName);

  return (
    <div class="page games insights">
      <div class="page-head">
        <h1 tabIndex={-1} data-focus-home>
          {topic?.title ?? t("title")}
        </h1>
        <a class="button small" href={topic ? insightsLink(size) : "#/games"}>
          <Icon path={previousIcon} />
          {t(topic ? "title" : "games")}
        </a>
      </div>
      {topic ? (
        <Positions key={topicName} topic={topic} />
      ) : (
        <>
          {size && offered.length > 1 && (
            <Choice
              legend={t("size")}
              options={offered}
              value={size}
              label={sizeName}
              onChange={(chosen) => navigate(insightsLink(chosen), { replace: true })}
            />
          )}
          {size ? (
            <>
              <p class="insight-basis" role="status">
                {t.rich("basis", {
                  games: games.length,
                  moves: moves.length,
                  size: sizeName(size),
                  discs: tenths(lostPerMove(moves)),
                  few: games.length < gamesForPattern,
                  b: (text) => <b>{text}</b>,
                })}
              </p>
              <div class="insight-cards">
                <PhaseCard games={games} size={size} />
                <HabitCard games={games} size={size} />
                <TrendCard games={games} size={size} />
              </div>
            </>
          ) : (
            <NoReviews canReview={waiting.length > 0} />
          )}
          <Waiting games={waiting} />
          <p class="help">{t("method")}</p>
        </>
      )}
    </div>
  );
}

function NoReviews({ canReview }: { canReview: boolean }): JSX.Element {
  return (
    <div class="games-empty card">
      <h2>{t("empty")}</h2>
      <p>{t("empty.advice", { canReview })}</p>
      {!canReview && (
        <div class="row">
          <a class="button primary" href="#/">
            {t("empty.play")}
          </a>
          <a class="button" href="#/import">
            {t("empty.import")}
          </a>
        </div>
      )}
    </div>
  );
}

function Waiting({ games }: { games: readonly OwnGame[] }): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section class="card insight" data-insight="waiting">
      <h2>{t("waiting")}</h2>
      <p class="insight-finding">{t("waiting.count", { count: games.length })}</p>
      <ul class="insight-games">
        {games
          .slice(-mostWaiting)
          .reverse()
          .map((game) => (
            <li key={game.entry.key}>
              <bdi>{describeGame(game)}</bdi>
              <a
                class="button small"
                data-action="review"
                aria-label={t("waiting.review", { game: describeGame(game) })}
                href={reviewLink(game.record)}
              >
                {t("review")}
              </a>
            </li>
          ))}
      </ul>
    </section>
  );
}

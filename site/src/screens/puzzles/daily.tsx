import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sentences } from "../../messages/sentences";
import { splitMoves } from "../../rules/game";
import { type Day, dateOf, formatDay, useToday } from "../../services/puzzles/calendar";
import { dailyResults, streakAt } from "../../services/puzzles/daily";
import { puzzleResults } from "../../services/storage/puzzle-results";
import { Button } from "../../ui/button";
import { shareIcon } from "../../ui/online-icons";
import { navigate, replaceAddress } from "../../ui/router";
import { dailyLink, type Place, placeIn, puzzleLink } from "./addresses";
import { type Endgame, playOf } from "./endgame";
import { EndgameBoard } from "./endgame-board";
import { Loaded } from "./loaded";
import { setFiles } from "./set-files";
import { dailyEndgame } from "./sets";
import { Streak, shareResult } from "./streak";
import { t } from "./text";
import { About, describeProgress, NextButton, useFreshResults } from "./training";

/** Somewhere on Earth it may be this many days later, and a result may be shared from there. */
const mostDaysAhead = 2;
const wish = { size: 8 } as const;

/** Midnight never takes a puzzle off the board: it counts for the day on which it was opened, and the next is offered. */
export function DailyPage({ wanted, query }: { wanted?: Day; query: URLSearchParams }): JSX.Element {
  const today = useToday();
  const [opened] = useState(today);
  const day = wanted !== undefined && wanted <= opened + mostDaysAhead ? wanted : opened;
  return (
    <Loaded load={() => dailyEndgame(setFiles, day)} missing="noPuzzle">
      {(endgame) => <DailyPuzzle {...{ endgame, day, today, query }} counts={day === opened} />}
    </Loaded>
  );
}

interface DailyPuzzleProps {
  endgame: Endgame;
  day: Day;
  today: Day;
  /** For the streak. */
  counts: boolean;
  query: URLSearchParams;
}

function DailyPuzzle({ endgame, day, today, counts, query }: DailyPuzzleProps): JSX.Element {
  const { outcome, misses } = dailyResults(puzzleResults())(day);
  const fresh = useFreshResults(endgame.id);
  const progress = describeProgress(endgame.id, fresh);
  const [done, atStake] = [outcome !== "open", counts && outcome === "open"];
  // Whoever comes back to a puzzle that is done finds it so.
  const [start] = useState<Place>(() =>
    done && !query.has("moves") && !query.has("shown")
      ? { moves: splitMoves(playOf(endgame.choices[0])), shown: outcome === "shown" }
      : placeIn(query),
  );
  const path = (place: Place): string =>
    place.moves[0] || place.shown || day !== today ? `daily/${formatDay(day)}` : "daily";
  const days = streakAt(puzzleResults(), day);
  return (
    <EndgameBoard
      endgame={endgame}
      day={counts ? day : undefined}
      label={t("label.daily", { date: dateOf(day) })}
      start={start}
      onMove={(place) => replaceAddress(puzzleLink(path(place), wish, place))}
      offersAnswer={!atStake || misses > 0}
      onward={(finished) => (
        <>
          {done && finished && (
            <Button
              icon={shareIcon}
              variant="primary"
              data-action="share-result"
              onClick={() => shareResult(day)}
            >
              {t("share")}
            </Button>
          )}
          {!atStake && <NextButton id={endgame.id} wish={wish} finished={finished && !done} tried />}
        </>
      )}
      news={sentences(counts && outcome === "solved" && t("share.streak", { days }), progress)}
      notice={
        day !== today && (
          <div class="puzzle-notice" role="status">
            <p>{t(counts && today > day ? "daily.new" : "daily.other")}</p>
            <Button small data-action="today" onClick={() => navigate(dailyLink, { replace: true })}>
              {t("daily.today")}
            </Button>
          </div>
        )
      }
    >
      {(counts || done) && <Streak day={day} />}
      {atStake && misses > 0 && <p class="help puzzle-about">{t("daily.atStake")}</p>}
      {!atStake && fresh[0] && <About endgame={endgame} progress={progress} />}
    </EndgameBoard>
  );
}

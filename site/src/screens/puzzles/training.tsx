// The trainer's pages: the pick, and the puzzle that it leads to.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sentences } from "../../messages/sentences";
import { parsePosition } from "../../rules/position";
import { signedChange, sizeName } from "../../rules/words";
import { dayOf } from "../../services/puzzles/calendar";
import { themeName } from "../../services/puzzles/themes";
import { type PuzzleResult, puzzleResults } from "../../services/storage/puzzle-results";
import { Button } from "../../ui/button";
import { bookIcon, Icon, nextIcon } from "../../ui/icons";
import { navigate, replaceAddress } from "../../ui/router";
import { placeIn, puzzleLink, wishIn, wishLink } from "./addresses";
import { type Endgame, themesOf } from "./endgame";
import { EndgameBoard } from "./endgame-board";
import { Loaded } from "./loaded";
import { ratedTries, repeatsOf } from "./progress";
import { setFiles } from "./set-files";
import { sizeOf } from "./sets";
import { t } from "./text";
import { type Picked, pickPuzzle, type Wish } from "./trainer";

const picks: Picked[] = [];

/** Its address gives way to the puzzle's, so that Back leaves the trainer and a reload keeps the puzzle. */
export function PickPage({ wish }: { wish: Wish }): JSX.Element {
  const pick = (): Promise<Picked | undefined> =>
    pickPuzzle(setFiles, wish, { results: puzzleResults(), today: dayOf(Date.now()), picks });
  return (
    <Loaded load={pick} missing={wish.size ? "noneLeft" : "noRepeats"}>
      {(picked) => <Open picked={picked} wish={wish} />}
    </Loaded>
  );
}

function Open({ picked, wish }: { picked: Picked; wish: Wish }): null {
  useLayoutEffect(() => {
    picks.push(picked);
    navigate(puzzleLink(picked.puzzle, wish), { replace: true });
  }, []);
  return null;
}

interface NextButtonProps {
  /** That of the puzzle on the board. */
  id: string;
  wish: Wish;
  /** Makes it the thing to do. */
  finished: boolean;
  /** Tells going on from skipping. */
  tried: boolean;
}

export function NextButton({ id, wish, finished, tried }: NextButtonProps): JSX.Element {
  function goOn(): void {
    // After a reload or a link, the trainer has yet to hear of this one.
    if (picks.at(-1)?.puzzle !== id) picks.push({ puzzle: id, repeat: false });
    navigate(wishLink(wish), { replace: true });
  }
  return (
    <Button
      icon={nextIcon}
      variant={finished ? "primary" : undefined}
      data-action="next-puzzle"
      onClick={goOn}
    >
      {t(finished || tried ? "next" : "skip")}
    </Button>
  );
}

/** A puzzle's results since it was opened. */
export function useFreshResults(id: string): PuzzleResult[] {
  const all = puzzleResults().filter(({ puzzle }) => puzzle === id);
  const [earlier] = useState(all.length);
  return all.slice(earlier);
}

/** What the latest tries did to the rating, and when the puzzle will come back. */
export function describeProgress(id: string, fresh: readonly PuzzleResult[]): string {
  if (fresh.length === 0) return "";
  const size = sizeOf(id);
  const rated =
    size &&
    ratedTries(puzzleResults(), size).find(({ result }) => fresh.some((each) => each.id === result.id));
  const repeat = repeatsOf(puzzleResults()).find(({ puzzle }) => puzzle === id);
  return sentences(
    rated &&
      t("progress.rating", {
        rating: rated.rating,
        change: signedChange(rated.change),
        solved: rated.result.outcome === "solved",
      }),
    repeat && t("progress.repeat", { days: Math.max(0, repeat.due - dayOf(Date.now())) }),
  );
}

/** The puzzle's rating and themes, which would be hints before a try. */
export function About({ endgame, progress }: { endgame: Endgame; progress: string }): JSX.Element {
  return (
    <div class="puzzle-about">
      <p>{sentences(progress, t("about.rating", { rating: endgame.rating }))}</p>
      <div class="row">
        {themesOf(endgame).map((theme) => (
          <a key={theme} class="button small" data-action="learn" href={`#/learn/${theme}`}>
            <Icon path={bookIcon} />
            {t("about.learn", { theme: themeName(theme) })}
          </a>
        ))}
      </div>
    </div>
  );
}

export function TrainingPuzzle({
  endgame,
  query,
}: {
  endgame: Endgame;
  query: URLSearchParams;
}): JSX.Element {
  const { size } = parsePosition(endgame.board);
  const wish = wishIn(query, size);
  const fresh = useFreshResults(endgame.id);
  const progress = describeProgress(endgame.id, fresh);
  const again = puzzleResults().filter(({ puzzle }) => puzzle === endgame.id).length > fresh.length;
  const facts = { size: sizeName(size), theme: wish.theme && themeName(wish.theme) };
  return (
    <EndgameBoard
      endgame={endgame}
      label={t(again ? "label.again" : wish.theme ? "label.theme" : "label", facts)}
      start={placeIn(query)}
      onMove={(place) => replaceAddress(puzzleLink(endgame.id, wish, place))}
      offersAnswer
      onward={(finished) => <NextButton id={endgame.id} {...{ wish, finished }} tried={fresh.length > 0} />}
      news={progress}
    >
      {fresh[0] && <About endgame={endgame} progress={progress} />}
    </EndgameBoard>
  );
}

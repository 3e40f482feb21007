// Part of the first load, so it only decides whether there is a streak worth fetching.
import type { JSX } from "preact";
import { Lazy } from "../services/page/lazy";
import { storedNames } from "../services/storage/storage";
import { Icon, puzzleIcon } from "../ui/icons";
import { t } from "../ui/text";

export function DailyOffer(): JSX.Element {
  return (
    <a
      class="button small daily-offer"
      data-action="daily-puzzle"
      href="#/puzzles/daily"
      title={t("dailyPuzzle")}
    >
      <Icon path={puzzleIcon} />
      <span class="daily-name">
        {t("dailyPuzzle")}{" "}
        {storedNames("puzzle:")[0] && <Lazy load={() => import("./daily-state")} props={{}} />}
      </span>
    </a>
  );
}

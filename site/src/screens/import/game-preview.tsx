import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { PositionScoreboard } from "../../board/scoreboard";
import { analysisLink } from "../../rules/analysis-link";
import { replay } from "../../rules/game";
import { describeOutcome, explainOutcome, outcomeOf } from "../../rules/outcome";
import type { GameRecord } from "../../rules/record";
import { endingOfResult } from "../../rules/result";
import { reviewLink } from "../../rules/review-link";
import { describeTurn } from "../../rules/words";
import { useShownGame } from "../../services/page/shown-game";
import { findKept, recordOfKept } from "../../services/storage/kept";
import { onLibraryChange, type SavedGame } from "../../services/storage/library";
import { Button } from "../../ui/button";
import { branchIcon, chartIcon, gamesIcon, Icon, playIcon } from "../../ui/icons";
import { keepGame } from "../../widgets/keep-dialog";
import { playOn } from "../../widgets/open";
import { detailsOf, resultOf, t } from "./words";

function useKept(game: GameRecord): SavedGame | undefined {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => onLibraryChange(() => setChanges((count) => count + 1)), []);
  return useMemo(() => findKept(game), [game, changes]);
}

/** Shows what was read, so that the player can see that it is their game before going on. */
export function GamePreview({ game }: { game: GameRecord }): JSX.Element {
  const played = useMemo(() => replay(game), [game]);
  const { line, position, plies, over } = played;
  const ending = over ? undefined : endingOfResult(game.result);
  const kept = useKept(game);
  const record = { ...game, ending, you: kept && recordOfKept(kept).you };
  useShownGame(record);
  const outcome = outcomeOf(position, ending);
  return (
    <div class="import-preview">
      <div class="import-board">
        <Board position={position} lastMove={plies.at(-1)?.square} label={t("board")} />
      </div>
      <div class="stack">
        <div>
          <h2 tabIndex={-1} data-focus-home>
            {outcome ? describeOutcome(outcome, {}, ending && "past") : describeTurn(position.turn, {})}
          </h2>
          {over && outcome && <p class="help">{explainOutcome(outcome, {})}</p>}
          {ending && <p class="help">{t("recorded", { result: resultOf(game) })}</p>}
          <p class="help">{detailsOf(game)}</p>
        </div>
        <PositionScoreboard position={position} players={game} ending={ending} />
        <div class="row import-actions">
          <a class="button primary" data-action="review" href={reviewLink(record)}>
            <Icon path={chartIcon} />
            {t("review")}
          </a>
          <a class="button" data-action="analyse" href={analysisLink(record)}>
            <Icon path={branchIcon} />
            {t("analyse")}
          </a>
          {!over && (
            <Button icon={playIcon} data-action="play-on" onClick={() => playOn(line)}>
              {t("playOn")}
            </Button>
          )}
          {game.moves && (
            <Button icon={gamesIcon} data-action="keep" onClick={() => keepGame(game)}>
              {t(kept ? "keep.change" : "keep")}
            </Button>
          )}
        </div>
        {kept && (
          <p class="help" data-kept>
            {t.rich("kept", { you: record.you ?? "none", a: (text) => <a href="#/games">{text}</a> })}
          </p>
        )}
      </div>
    </div>
  );
}

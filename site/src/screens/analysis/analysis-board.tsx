import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { GameLayout } from "../../board/game-layout";
import { PositionScoreboard } from "../../board/scoreboard";
import { useStepKeys } from "../../board/use-step-keys";
import { VariationList } from "../../board/variation-list";
import { lineOf, replay } from "../../rules/game";
import { outcomeOf } from "../../rules/outcome";
import { legalMoves, type Square } from "../../rules/position";
import { withTree } from "../../rules/tree";
import { colorName } from "../../rules/words";
import { openingName, openingReached } from "../../services/openings/names";
import { showDialog } from "../../services/page/dialogs";
import { useShownGame } from "../../services/page/shown-game";
import { storageFailing } from "../../services/storage/storage";
import { Button } from "../../ui/button";
import { firstIcon, lastIcon, nextIcon, previousIcon, undoIcon } from "../../ui/icons";
import { useTitle } from "../../ui/title";
import { exportGame, playFriendFrom, playOn } from "../../widgets/open";
import { BestLines, valueMarks } from "./best-lines";
import { DeviceOffer } from "./device-offer";
import { NewDialog, ShareDialog } from "./dialogs";
import { openEditor } from "./editor";
import { liveGames, reachedBy, takeHelp } from "./live-games";
import type { Study } from "./study";
import { t } from "./text";
import { isOnMainLine, type StudyControls, useStudy } from "./use-study";
import { isProven, useValues } from "./use-values";
import { FinalVerdict, Verdict, WithheldVerdict } from "./verdict";
import { WithExplorer } from "./with-explorer";

export function AnalysisBoard({ opened }: { opened: Study }): JSX.Element {
  const controls = useStudy(opened);
  const { study, ahead, go } = controls;
  const { record, tree, path } = study;
  const start = useMemo(() => replay(lineOf(record, 0)).position, []);
  const game = useMemo(() => replay({ ...lineOf(record), moves: path.join("") }), [path]);
  const whole = useMemo(() => withTree(record, tree), [tree]);
  const { position, line } = game;
  const opening = useMemo(() => openingReached(game), [game]);
  const outcome = outcomeOf(position);
  const [live, setLive] = useState(liveGames);
  const atStake = reachedBy(game, live);
  const wanted = !outcome && !atStake;
  const thinking = useValues(line, wanted);
  const { found } = thinking;
  useTitle(t("title"));
  useShownGame(whole, line);

  const play = (square: Square): void => go([...path, square]);
  const canReach = (ply: number): boolean => ply !== path.length && ply >= 0 && ply <= ahead.length;
  const stepTo = (ply: number): void => void (canReach(ply) && go(ahead.slice(0, ply), ahead));
  useStepKeys((by) => stepTo(path.length + by));
  const steps = [
    { name: "first", icon: firstIcon, ply: 0 },
    { name: "previous", icon: previousIcon, ply: path.length - 1 },
    { name: "next", icon: nextIcon, ply: path.length + 1 },
    { name: "last", icon: lastIcon, ply: ahead.length },
  ] as const;

  function showValues(): void {
    if (atStake) takeHelp(atStake);
    setLive(liveGames());
  }

  return (
    <div class="analysis">
      <GameLayout
        heading={t("title")}
        scoreboard={<PositionScoreboard position={position} players={record} />}
        board={
          <Board
            position={position}
            legal={legalMoves(position)}
            lastMove={path.at(-1)}
            marks={valueMarks(found)}
            confirmTap={false}
            onPlay={play}
          />
        }
        controls={steps.map(({ name, icon, ply }) => (
          <Button
            key={name}
            icon={icon}
            data-action={name}
            disabled={!canReach(ply)}
            onClick={() => stepTo(ply)}
          >
            {t(name)}
          </Button>
        ))}
      >
        <div class="analysis-engine">
          {outcome && <FinalVerdict outcome={outcome} />}
          {!outcome && atStake && <WithheldVerdict game={atStake} onShow={showValues} />}
          {wanted && <Verdict position={position} thinking={thinking} />}
          <WithExplorer withheld={!!atStake} game={game} values={found?.values} onPlay={play}>
            <BestLines
              found={found}
              mover={position.turn}
              onFollow={(best, moves) => go([...path, ...best.slice(0, moves)], [...path, ...best])}
            />
          </WithExplorer>
          {wanted && !isProven(found) && <DeviceOffer size={line.size} failed={thinking.deviceFailed} />}
        </div>
        <VariationList tree={tree} start={start} path={path} onSelect={go} />
        <p class="help analysis-legend">
          {opening && <b>{openingName(opening)}</b>}
          {opening && wanted && " · "}
          {wanted && t("legend", { name: colorName(position.turn) })}
        </p>
        <LineTools {...controls} />
        <fieldset class="analysis-tools" aria-label={t("tools")}>
          <Button small data-action="play-on" disabled={game.over} onClick={() => playOn(line)}>
            {t("playOn")}
          </Button>
          <Button small data-action="play-friend" disabled={game.over} onClick={() => playFriendFrom(line)}>
            {t("playFriend")}
          </Button>
          <Button small data-action="edit-position" onClick={() => openEditor(position, study)}>
            {t("edit")}
          </Button>
          <Button
            small
            data-action="share"
            onClick={() => showDialog((props) => <ShareDialog study={study} {...props} />)}
          >
            {t("share")}
          </Button>
          <Button small data-action="export" onClick={() => exportGame(whole, line)}>
            {t("export")}
          </Button>
          <Button
            small
            data-action="new-analysis"
            onClick={() => showDialog((props) => <NewDialog study={study} {...props} />)}
          >
            {t("open")}
          </Button>
        </fieldset>
      </GameLayout>
    </div>
  );
}

function LineTools({ study, earlier, notice, promote, remove, undo }: StudyControls): JSX.Element {
  const move = study.path.at(-1);
  return (
    <>
      {move && (
        <div class="analysis-tools">
          <Button small data-action="promote" disabled={isOnMainLine(study)} onClick={promote}>
            {t("promote")}
          </Button>
          <Button small variant="danger" data-action="delete-line" onClick={remove}>
            {t("delete", { move })}
          </Button>
        </div>
      )}
      {notice && (
        <p class="analysis-note">
          <span>{notice()}</span>
          {earlier.length > 0 && (
            <Button small icon={undoIcon} data-action="undo" onClick={undo}>
              {t("undo")}
            </Button>
          )}
        </p>
      )}
      {storageFailing.value && <p class="analysis-note error">{t("unsaved")}</p>}
    </>
  );
}

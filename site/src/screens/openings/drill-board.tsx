import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { GameLayout, Status } from "../../board/game-layout";
import { timeToSee } from "../../board/motion";
import { PositionScoreboard } from "../../board/scoreboard";
import { analysisLink } from "../../rules/analysis-link";
import { type Ply, replay } from "../../rules/game";
import { legalMoves, opponent, type Square } from "../../rules/position";
import { tournaments } from "../../services/openings/tournaments";
import { useLoaded } from "../../services/openings/use-loaded";
import { useShownGame } from "../../services/page/shown-game";
import { playMoveSound } from "../../services/page/sound";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/button";
import { againIcon, branchIcon, hintIcon, playIcon } from "../../ui/icons";
import { navigate, replaceAddress } from "../../ui/router";
import { playOn } from "../../widgets/open";
import { Credit, LoadTrouble } from "../../widgets/opening-explorer";
import { linkOf, type Run, replyTo, stepOf } from "./drill";
import { DrillChoice } from "./drill-choice";
import { t } from "./text";
import { marksOf, statusOf, type Turn } from "./words";

const untried: Turn = { strays: [], shown: false };

export function DrillBoard({ opened }: { opened: Run }): JSX.Element {
  const [run, setRun] = useState(opened);
  const [turn, setTurn] = useState(untried);
  const { opening, you, moves, slips } = run;
  const game = useMemo(() => replay({ size: 8, moves }), [moves]);
  const { position, plies, line } = game;
  const { value: step, retry } = useLoaded(`${opening.code} ${moves}`, () =>
    stepOf(tournaments, opening, game),
  );
  const over = step?.expected.length === 0;
  const yourMove = !!step && !over && position.turn === you;
  const last = plies.at(-1);
  useShownGame({ ...line, you }, line);
  useLayoutEffect(() => replaceAddress(linkOf(run)), [run]);

  function advance(square: Square): void {
    playMoveSound(replay({ size: 8, moves: moves + square }).plies.at(-1) as Ply);
    setRun({ ...run, moves: moves + square });
    setTurn(untried);
  }

  function slip(change: Partial<Turn>): void {
    setRun({ ...run, slips: [...new Set([...slips, plies.length])] });
    setTurn({ ...turn, ...change });
  }

  function restart(change?: Partial<Run>): void {
    setRun({ ...run, ...change, moves: "", slips: [] });
    setTurn(untried);
  }

  useLayoutEffect(() => {
    const reply = step && !over && !yourMove && replyTo(step, Math.random());
    if (!reply) return undefined;
    const timer = setTimeout(advance, last ? timeToSee(last) : 0, reply);
    return () => clearTimeout(timer);
  }, [step, run]);

  const status = statusOf(run, game, turn, step);
  const spoken = step && t("spoken", status);
  useEffect(() => void (spoken && announce(spoken)), [spoken]);

  return (
    <div class="coached drill" data-drill={over ? "done" : yourMove ? "your-move" : "waiting"}>
      <GameLayout
        heading={t("title")}
        scoreboard={
          <PositionScoreboard position={position} players={{ you, [opponent(you)]: t("computer") }} />
        }
        board={
          <Board
            position={position}
            legal={yourMove ? legalMoves(position) : []}
            lastMove={last?.square}
            marks={step && marksOf(step, turn)}
            onPlay={(square) =>
              step?.expected.includes(square) ? advance(square) : slip({ strays: [...turn.strays, square] })
            }
          />
        }
        controls={
          <>
            <Button
              icon={againIcon}
              variant={over ? "primary" : undefined}
              data-action="start-again"
              onClick={() => restart()}
            >
              {t("again")}
            </Button>
            <Button
              icon={hintIcon}
              data-action="hint"
              disabled={!yourMove}
              onClick={() => slip({ shown: true })}
            >
              {t("show")}
            </Button>
            <Button icon={branchIcon} data-action="analyse" onClick={() => navigate(analysisLink(line))}>
              {t("analyse")}
            </Button>
            <Button icon={playIcon} data-action="play-on" disabled={game.over} onClick={() => playOn(line)}>
              {t("playOn")}
            </Button>
          </>
        }
      >
        <Status title={status.title} busy={!yourMove && !over && !retry} warning={turn.strays.length > 0}>
          {status.detail}
        </Status>
        {retry && <LoadTrouble retry={retry} />}
        <DrillChoice run={run} onChange={restart} />
        <p class="drill-moves" translate={false}>
          {plies.map(({ square }) => square).join(" ")}
        </p>
        <Credit />
      </GameLayout>
    </div>
  );
}

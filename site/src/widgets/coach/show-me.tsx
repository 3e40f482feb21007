import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { GameLayout } from "../../board/game-layout";
import { timeToSee } from "../../board/motion";
import type { Orientation } from "../../board/orientation";
import { PositionScoreboard } from "../../board/scoreboard";
import { useStepKeys } from "../../board/use-step-keys";
import { sentences } from "../../messages/sentences";
import { positionAt, splitMoves } from "../../rules/game";
import { describeOutcome, outcomeOf } from "../../rules/outcome";
import { opponent } from "../../rules/position";
import type { Players } from "../../rules/record";
import type { Path } from "../../rules/tree";
import { colorName, describePass, describePly } from "../../rules/words";
import { playMoveSound } from "../../services/page/sound";
import { Button } from "../../ui/button";
import { closeIcon, nextIcon, playIcon, plusIcon, previousIcon } from "../../ui/icons";
import { Coach, type CoachProps } from "./coach";
import { arrowsOf, type ShownLine, type Step, stepsOf } from "./replay-steps";
import { useClosing } from "./use-closing";
import { describeStanding, shortMargin, t } from "./words";

const pauseIcon = "M9 5v14M15 5v14";
/** After a move's discs have turned. The ends of a line have more to read. */
const [restMs, readingMs] = [900, 2600];

interface ShowMeProps {
  lines: readonly ShownLine[];
  players: Players;
  orientation: Orientation;
  /** Makes the line so far one of the player's own. */
  onKeep?: (path: Path) => void;
  onClose: () => void;
}

/** Plays lines on the board, one move at a time. It waits for the player if they ask for less motion. */
export function ShowMe({ lines, players, orientation, onKeep, onClose }: ShowMeProps): JSX.Element | null {
  const steps = useMemo(() => stepsOf(lines), [lines]);
  const [index, setIndex] = useState(0);
  const [started, setStarted] = useState(() => !matchMedia("(prefers-reduced-motion: reduce)").matches);
  const step = steps[index];
  const atEnd = index === steps.length - 1;
  const playing = started && !atEnd;
  const move = step && step.ply > step.line.from ? step.line.game.plies[step.ply - 1] : undefined;

  function goTo(wanted: number): void {
    setStarted(false);
    setIndex(Math.max(0, Math.min(wanted, steps.length - 1)));
  }
  useStepKeys((by) => goTo(index + by));
  useClosing(onClose);
  useEffect(() => {
    if (!playing) return undefined;
    if (move) playMoveSound(move);
    const inside = move && index > 0 && steps[index + 1]?.line === step?.line;
    const timer = setTimeout(setIndex, inside ? timeToSee(move) + restMs : readingMs, index + 1);
    return () => clearTimeout(timer);
  }, [index, playing]);
  if (!step) return null;

  const { line, ply } = step;
  const position = positionAt(line.game, ply);
  const mover = positionAt(line.game, line.from).turn;
  const kind = move?.color === mover ? "plain" : "bad";
  const other = lines.find((each) => each !== line);
  const stepOf = (of: ShownLine, at: number): number =>
    steps.findIndex((each) => each.line === of && each.ply === at);
  const flips = t("legend.flips", { name: colorName(move?.color ?? mover) });

  function toggle(): void {
    if (!playing) setIndex(atEnd ? 0 : index + 1);
    setStarted(!playing);
  }

  return (
    <GameLayout
      heading={t("replay.heading")}
      scoreboard={<PositionScoreboard position={position} players={players} />}
      board={
        <Board
          position={position}
          lastMove={move?.square}
          arrows={move && arrowsOf(move, kind)}
          marks={move ? {} : { [line.value.move]: { kind: `better for-${mover}`, label: t("mark.instead") } }}
          orientation={orientation}
        />
      }
      controls={
        <>
          <Button
            icon={previousIcon}
            data-action="previous"
            disabled={index === 0}
            onClick={() => goTo(index - 1)}
          >
            {t("back")}
          </Button>
          <Button icon={nextIcon} data-action="next" disabled={atEnd} onClick={() => goTo(index + 1)}>
            {t("next")}
          </Button>
          <Button icon={playing ? pauseIcon : playIcon} data-action="autoplay" onClick={toggle}>
            {t(playing ? "replay.pause" : atEnd ? "replay.again" : "replay.play")}
          </Button>
          {onKeep && (
            <Button
              icon={plusIcon}
              data-action="keep-line"
              onClick={() => onKeep(splitMoves(line.game.line.moves).slice(0, Math.max(ply, line.from + 1)))}
            >
              {t("replay.keep")}
            </Button>
          )}
          <Button icon={closeIcon} variant="primary" data-action="close-replay" onClick={onClose}>
            {t("replay.close")}
          </Button>
        </>
      }
    >
      <Coach
        {...commentOn(step)}
        tone={line.kind === "punishment" ? "mistake" : "best"}
        legend={move ? [[`arrow ${kind}`, flips]] : []}
        action={
          other && (
            <Button small data-action="other-line" onClick={() => setIndex(stepOf(other, other.from + 1))}>
              {t("replay.other", { kind: other.kind })}
            </Button>
          )
        }
      />
      {lines.map((each) => (
        <LineSteps key={each.kind} line={each} step={step} onSelect={(at) => goTo(stepOf(each, at))} />
      ))}
    </GameLayout>
  );
}

function commentOn({ line, ply }: Step): CoachProps {
  const { kind, value, reason, game, from } = line;
  const name = t("replay.line", { kind, move: value.move });
  const [mover, move] = [positionAt(game, from).turn, game.plies[ply - 1]];
  if (ply === from || !move) {
    const facts = { number: from + 1, name: colorName(mover), move: value.move };
    return { place: [name], title: t("replay.rewound", facts), text: t("replay.instead", facts) };
  }
  const [number, total] = [ply - from, game.plies.length - from];
  const outcome = outcomeOf(game.position);
  const ending =
    number === total &&
    (outcome ? t("replay.ends", { outcome: describeOutcome(outcome, {}) }) : describeStanding(value, mover));
  const pass = move.forcesPass && describePass(opponent(move.color), {});
  return {
    place: [name, t("replay.step", { number, total })],
    title: t("move.plays", { name: colorName(move.color), move: move.square }),
    text: sentences(pass, ending || reason()),
    spoken: sentences(
      number === 1 && t("replay.begins", { name }),
      describePly(move, {}),
      number === 1 && reason(),
      ending,
    ),
  };
}

interface LineStepsProps {
  line: ShownLine;
  step: Step;
  onSelect: (ply: number) => void;
}

/** The keyboard steps with the arrow keys, so each line is one tab stop. */
function LineSteps({ line, step, onSelect }: LineStepsProps): JSX.Element {
  const { kind, value, game, from } = line;
  const name = t("replay.line", { kind, move: value.move });
  const side = colorName(positionAt(game, from).turn);
  return (
    <section class="replay-lines" aria-label={name}>
      <h3>
        {name} <small>{t("replay.value", { value: shortMargin(value), name: side })}</small>
      </h3>
      <ol>
        {game.plies.slice(from).map(({ square, color }, at) => (
          <li key={square}>
            <button
              type="button"
              tabIndex={at === 0 ? 0 : -1}
              aria-label={t("move.plays", { name: colorName(color), move: square })}
              aria-current={step.line === line && step.ply === from + at + 1 ? "step" : undefined}
              onClick={() => onSelect(from + at + 1)}
            >
              <span class={`chip ${color}`} />
              {square}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

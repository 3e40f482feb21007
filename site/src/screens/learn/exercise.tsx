import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overlay } from "../../board/overlays";
import { sentences } from "../../messages/sentences";
import { splitMoves } from "../../rules/game";
import { opponent, parsePosition, type Square } from "../../rules/position";
import { colorName } from "../../rules/words";
import { progressOf, untried } from "../../widgets/puzzle";
import { Figure, narrate } from "./figure";
import positions from "./positions.json";
import { t } from "./text";

/** An entry of positions.json, which engine/internal/tips checks with the engine. */
interface Worked {
  readonly board: string;
  /** The depth of the search. Absent where the values are exact. */
  readonly depth?: number;
  /** Each legal move's final margin for the mover. */
  readonly values: Readonly<Record<Square, number>>;
  /** The right move and the tempting one, each followed by perfect play where that is known. */
  readonly best: string;
  readonly tempting: string;
}

/** A worked position: its question, and the verdict on the first move. */
export function Exercise({ id, overlay }: { id: keyof typeof positions; overlay?: Overlay }): JSX.Element {
  const { board, depth, values, best, tempting }: Worked = positions[id];
  const { size, turn } = parsePosition(board);
  const lines = [best, tempting].map(splitMoves);
  const problem = { line: { size, start: board, moves: "" }, playsOn: true };
  const [attempt, setAttempt] = useState(untried);
  const played = attempt.tries;
  const next = lines.find((moves) => played.every((move, ply) => move === moves[ply]))?.[played.length];

  function verdict(move: Square): JSX.Element {
    const kind = move === lines[0]?.[0] ? "right" : "wrong";
    const margin = values[move] ?? 0;
    const lead = { leader: colorName(margin > 0 ? turn : opponent(turn)), discs: Math.abs(margin) };
    return (
      <>
        <strong class={kind}>{t(kind === "right" ? "exercise.yes" : "exercise.no", { move })}</strong>{" "}
        {sentences(
          t(lines.some(([first]) => first === move) ? `exercise.${id}.${kind}` : "exercise.other"),
          t(depth ? "exercise.estimate" : "exercise.exact", lead),
        )}
      </>
    );
  }

  const badge = depth ? t("exercise.searched", { depth }) : t("exercise.solved");
  return (
    <Figure label={t("exercise")} {...{ problem, attempt, onChange: setAttempt, overlay, next, badge }}>
      {played.length === 1 && played[0]
        ? verdict(played[0])
        : narrate(progressOf(problem, attempt).game) || t(`exercise.${id}`)}
    </Figure>
  );
}

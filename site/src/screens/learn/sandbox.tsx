import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sentences } from "../../messages/sentences";
import { replay } from "../../rules/game";
import { formatPosition, legalMoves, type Size, type Square } from "../../rules/position";
import { progressOf, untried } from "../../widgets/puzzle";
import { SizeField } from "../../widgets/setup-fields";
import { Figure, narrate } from "./figure";
import { t } from "./text";

interface Props {
  id: "first" | "lines" | "pass" | "end" | "try";
  size?: Size;
  /** The moves that lead to the position. */
  after?: string;
  /** The move that shows the rule. */
  move?: Square;
}

/** A board that shows a rule, and judges no move. */
export function Sandbox({ id, size = 8, after = "", move }: Props): JSX.Element {
  const start = formatPosition(replay({ size, moves: after }).position);
  const problem = { line: { size, start, moves: "" }, playsOn: true };
  const [attempt, setAttempt] = useState(untried);
  const { game } = progressOf(problem, attempt);
  const suggested = game.line.moves ? undefined : move;
  const lesson = `sandbox.${id}.lesson`;
  return (
    <Figure
      label={t(`sandbox.${id}.label`)}
      {...{ problem, attempt, onChange: setAttempt }}
      next={suggested ?? legalMoves(game.position)[0]}
      marks={suggested ? { [suggested]: { kind: "hint", label: t("figure.suggested") } } : {}}
    >
      {sentences(narrate(game) || t(`sandbox.${id}`), game.line.moves === move && t.has(lesson) && t(lesson))}
    </Figure>
  );
}

export function SizeSandbox(): JSX.Element {
  const [size, setSize] = useState<Size>(6);
  return (
    <>
      <SizeField value={size} onChange={setSize} />
      <Sandbox key={size} id="try" size={size} />
    </>
  );
}

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { GameLayout } from "../../board/game-layout";
import {
  allSquares,
  colors,
  type Disc,
  discAt,
  formatPosition,
  opponent,
  type Position,
  type Square,
  settled,
  sizes,
  startPosition,
} from "../../rules/position";
import { colorName, sizeName } from "../../rules/words";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/fields";
import { branchIcon, closeIcon, undoIcon } from "../../ui/icons";
import { navigate, replaceAddress } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { problemWith, readBoard } from "./positions";
import { keep } from "./recent";
import { blankStudy, linkOf, type Study } from "./study";
import { t } from "./text";
import "./editor.css";

const brushes: readonly Disc[] = ["black", "white", "empty"];
const discForKey: Record<string, Disc> = { b: "black", w: "white", delete: "empty", backspace: "empty" };

/** Where Cancel leads. */
let cameFrom = "#/analysis";

function editorLink(position: Position): string {
  return `#/analysis/edit?${new URLSearchParams({ start: formatPosition(position) })}`;
}

export function openEditor(position: Position, from: Study): void {
  cameFrom = linkOf(from);
  navigate(editorLink(position));
}

export function Editor({ opened }: { opened: Position }): JSX.Element {
  const [{ position, earlier }, setState] = useState({ position: opened, earlier: [] as Position[] });
  const [brush, setBrush] = useState<Disc>("black");
  /** What was typed, for as long as the board has not been changed in another way. */
  const [typed, setTyped] = useState<{ text: string; error?: Error }>();
  const [refused, setRefused] = useState(0);
  const pasteHelp = useId();
  const { size, turn } = position;
  const problem = problemWith(position);
  const passes = settled(position).turn !== turn;
  useTitle(t("editor"));

  function show(next: Position, before: Position[], spoken?: string): void {
    setState({ position: next, earlier: before });
    setTyped(undefined);
    setRefused(0);
    replaceAddress(editorLink(next));
    if (spoken) announce(spoken);
  }

  function change(next: Position, spoken?: string): void {
    if (formatPosition(next) !== formatPosition(position)) show(next, [...earlier, position], spoken);
  }

  function place(square: Square, disc: Disc): void {
    const cells = [...position.cells];
    cells[allSquares(size).indexOf(square)] = disc;
    change({ ...position, cells }, t("editor.placed", { square, disc }));
  }

  function onKey(event: KeyboardEvent): void {
    const [{ square }, disc] = [(event.target as HTMLElement).dataset, discForKey[event.key.toLowerCase()]];
    if (square && disc && !event.ctrlKey && !event.metaKey && !event.altKey) place(square, disc);
  }

  function onType(text: string): void {
    try {
      change(readBoard(text, turn));
      setTyped({ text });
    } catch (error) {
      setTyped({ text, error: text.trim() ? (error as Error) : undefined });
    }
  }

  function finish(): void {
    if (problem || typed?.error) {
      setRefused(refused + 1);
      return;
    }
    const start = formatPosition(settled(position));
    const study = blankStudy(size, start === formatPosition(startPosition(size)) ? undefined : start);
    keep(study);
    navigate(linkOf(study), { replace: true });
  }

  const complaint = (refused > 0 && typed?.error?.message) || problem?.message;
  const advice = passes
    ? t("editor.passes", { stuck: colorName(turn), mover: colorName(opponent(turn)) })
    : t("editor.help");
  const marks = problem?.squares.map((square) => [square, { kind: "bad", label: t("editor.marked") }]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are pressed on the board's squares.
    <div class="analysis analysis-editor" onKeyDown={onKey}>
      <GameLayout
        heading={t("editor")}
        scoreboard={
          <Choice
            legend={t("editor.brush")}
            legendHidden
            options={brushes}
            value={brush}
            onChange={setBrush}
            label={(disc) => (
              <>
                {disc !== "empty" && <span class={`chip ${disc}`} />}
                {t("editor.disc", { disc })}
              </>
            )}
          />
        }
        board={
          <Board
            position={position}
            marks={Object.fromEntries(marks ?? [])}
            onEdit={(square) => place(square, discAt(position, square) === brush ? "empty" : brush)}
          />
        }
        controls={
          <>
            <Button icon={closeIcon} data-action="cancel" onClick={() => navigate(cameFrom)}>
              {t("editor.cancel")}
            </Button>
            <Button
              icon={undoIcon}
              data-action="undo"
              disabled={earlier.length === 0}
              onClick={() => show(earlier.at(-1) ?? position, earlier.slice(0, -1), t("undone"))}
            >
              {t("undo")}
            </Button>
            <Button variant="primary" icon={branchIcon} data-action="analyse" onClick={finish}>
              {t("editor.done")}
            </Button>
          </>
        }
      >
        <p
          key={refused}
          class={complaint ? "analysis-advice problem" : "analysis-advice"}
          role={refused > 0 ? "alert" : undefined}
        >
          {complaint ?? advice}
        </p>
        <Choice
          legend={t("editor.turn")}
          options={colors}
          value={turn}
          label={colorName}
          onChange={(color) => change({ ...position, turn: color })}
        />
        <Choice
          legend={t("editor.size")}
          options={sizes}
          value={size}
          label={sizeName}
          onChange={(chosen) => change(startPosition(chosen), t("editor.wasReset"))}
        />
        <div class="analysis-tools">
          <Button
            small
            data-action="clear"
            onClick={() =>
              change({ ...position, cells: position.cells.map(() => "empty") }, t("editor.cleared"))
            }
          >
            {t("editor.clear")}
          </Button>
          <Button small data-action="reset" onClick={() => change(startPosition(size), t("editor.wasReset"))}>
            {t("editor.reset")}
          </Button>
        </div>
        <label class="field">
          {t("editor.paste")}
          <textarea
            class="input"
            rows={3}
            spellcheck={false}
            autocapitalize="off"
            aria-describedby={pasteHelp}
            aria-invalid={!!typed?.error}
            value={typed?.text ?? formatPosition(position)}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => onType(currentTarget.value)}
          />
        </label>
        <p id={pasteHelp} class={typed?.error ? "help error" : "help"} role="status">
          {typed?.error?.message || t("editor.paste.help")}
        </p>
      </GameLayout>
    </div>
  );
}

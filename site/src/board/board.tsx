import { createContext, type JSX } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { locale } from "../messages/catalogue";
import type { Wording } from "../messages/wording";
import { type Color, type Disc, discAt, formatPosition, type Position, type Square } from "../rules/position";
import { describeRefusal } from "../rules/words";
import { announce } from "../ui/announcer";
import { type Arrow, Arrows } from "./arrows";
import { type Motion, motionsBetween } from "./motion";
import { arrange, type Orientation, upright } from "./orientation";
import { t } from "./text";

/** Something drawn over a square. */
export interface Mark {
  /** Becomes `data-mark`. "hint", "good" and "bad" are styled here; a screen may style its own. */
  readonly kind?: string;
  /** A few characters, such as "+4". They replace the legal-move dot. */
  readonly text?: string;
  /** What a screen reader adds to the square's name. */
  readonly label?: string;
}

export interface BoardOptions {
  readonly showLegal: boolean;
  readonly coordinates: boolean;
  readonly confirmTap: boolean;
}

/** The options of every board below the provider, unless it is given its own. */
export const BoardDefaults = createContext<BoardOptions>({
  showLegal: true,
  coordinates: true,
  confirmTap: false,
});

export interface BoardProps extends Partial<BoardOptions> {
  position: Position;
  /** The squares that the person at the screen may play now. */
  legal?: readonly Square[];
  lastMove?: Square;
  onPlay?: (square: Square) => void;
  /** Gets the reason why a tapped square is not legal. Without it, the board shows the reason itself. */
  onRefuse?: (reason: Wording) => void;
  /** For a position editor: it gets every tap, on any square, in place of `onPlay`. */
  onEdit?: (square: Square) => void;
  arrows?: readonly Arrow[];
  marks?: Readonly<Record<Square, Mark | undefined>>;
  orientation?: Orientation;
  /** The accessible name, which tells several boards on a page apart. */
  label?: string;
  /** This side's discs take a bow. */
  celebrate?: Color;
}

const refusalMs = 5000;

/** Draws what it is given and decides nothing. It fills the width of its parent, and is one tab stop. */
export function Board(props: BoardProps): JSX.Element {
  const preferred = useContext(BoardDefaults);
  const { position, legal = [], lastMove, marks = {}, orientation = upright, label = t("board") } = props;
  const { showLegal = preferred.showLegal, coordinates = preferred.coordinates } = props;
  const { confirmTap = preferred.confirmTap } = props;
  const { size } = position;
  const rows = arrange(size, orientation);
  const boardString = formatPosition(position);
  const motions = useMotions(position, boardString, rows);
  const [focused, setFocused] = useState<Square>();
  const [selection, setSelection] = useState<{ square: Square; boardString: string }>();
  const selected = confirmTap && selection?.boardString === boardString ? selection.square : undefined;
  const [refused, setRefused] = useState<{ square: Square; boardString: string }>();
  useEffect(() => {
    const timer = refused && setTimeout(() => setRefused(undefined), refusalMs);
    return () => clearTimeout(timer);
  }, [refused]);
  const tabStop = focused && discAt(position, focused) ? focused : (legal[0] ?? "a1");

  function choose(square: Square | undefined, byPointer: boolean): void {
    if (!square) return;
    if (props.onEdit) {
      props.onEdit(square);
      return;
    }
    const needsConfirming = confirmTap && byPointer && selected !== square && legal.includes(square);
    setSelection(needsConfirming ? { square, boardString } : undefined);
    setRefused(undefined);
    if (needsConfirming) announce(t("square.selected", { square }));
    else if (legal.includes(square)) props.onPlay?.(square);
    else if (legal.length > 0 && discAt(position, square) === "empty") refuse(square);
  }

  function refuse(square: Square): void {
    const reason = (): string => describeRefusal(square, position);
    if (props.onRefuse) props.onRefuse(reason);
    else {
      announce(reason());
      setRefused({ square, boardString });
    }
  }

  function moveFocus(event: KeyboardEvent): void {
    const target = squareForKey(event, rows, squareOf(event) ?? "");
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
    (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-square=${target}]`)?.focus();
  }

  const discNames = {} as Record<Disc, string>;
  function drawSquare(square: Square, x: number, y: number): JSX.Element {
    const disc = discAt(position, square) ?? "empty";
    discNames[disc] ??= t("disc", { disc });
    const playable = legal.includes(square);
    const mark = marks[square];
    const motion = motions.get(square);
    const isStar = (x === 2 || x === size - 2) && (y === 2 || y === size - 2);
    return (
      <div role="gridcell" key={square} class={isStar ? "star" : undefined}>
        <button
          type="button"
          class="square"
          tabIndex={square === tabStop ? 0 : -1}
          aria-label={squareName(square, discNames[disc], playable && showLegal, square === lastMove, mark)}
          data-square={square}
          data-disc={disc}
          data-legal={playable ? "" : undefined}
          data-last={square === lastMove ? "" : undefined}
          data-selected={playable && square === selected ? "" : undefined}
          data-mark={mark && (mark.kind ?? "plain")}
          style={disc === props.celebrate ? { "--wave": x + y } : undefined}
        >
          {disc !== "empty" && <span key={disc} class={`disc ${motion?.kind ?? ""}`} style={motion?.style} />}
          {mark && <span class="mark" data-text={mark.text} />}
        </button>
      </div>
    );
  }

  // A screen is drawn again for every verdict, clock and notice, which mostly leave the squares alone.
  const looks = JSON.stringify([legal, lastMove, marks, tabStop, selected, showLegal, props.celebrate]);
  const squares = useMemo(
    () =>
      rows.map((row, y) => (
        <div role="row" key={row[0]}>
          {row.map((square, x) => drawSquare(square, x, y))}
        </div>
      )),
    [motions, looks, locale()],
  );

  return (
    <div class="board" style={{ "--size": size }} data-turn={position.turn} data-celebrate={props.celebrate}>
      <div class={showLegal ? "board-frame show-legal" : "board-frame"}>
        {coordinates && <Coordinates rows={rows} />}
        <div
          class="board-grid"
          role="grid"
          aria-label={t("board.sized", { label, size })}
          // The grid listens for all its squares, which spares a slow phone two listeners on each.
          onKeyDown={moveFocus}
          onFocusIn={(event) => setFocused(squareOf(event))}
          onClick={(event) => choose(squareOf(event), event.detail > 0)}
        >
          {squares}
        </div>
        {props.arrows && <Arrows arrows={props.arrows} rows={rows} />}
        {refused?.boardString === boardString && (
          <p
            class="refusal"
            data-below={
              rows
                .slice(0, size / 2)
                .flat()
                .includes(refused.square) || undefined
            }
          >
            {describeRefusal(refused.square, position)}
          </p>
        )}
      </div>
    </div>
  );
}

/** A new map for each position and orientation. */
function useMotions(position: Position, boardString: string, rows: Square[][]): Map<Square, Motion> {
  const shown = useRef(position);
  const layout = `${rows[0]}`;
  // Turning the board remounts its squares, which must not play the last move's flips again.
  return useMemo(() => {
    const before = shown.current;
    shown.current = position;
    return motionsBetween(before, position, rows);
  }, [boardString, layout]);
}

function squareOf({ target }: Event): Square | undefined {
  return (target as Element).closest<HTMLElement>("[data-square]")?.dataset.square;
}

function squareName(square: Square, disc: string, legal: boolean, last: boolean, mark?: Mark): string {
  return [square, disc, legal && t("square.legal"), last && t("square.last"), mark?.label ?? mark?.text]
    .filter(Boolean)
    .join(", ");
}

/** Where a key takes the focus; at an edge, that is where it already is. */
function squareForKey(event: KeyboardEvent, rows: Square[][], from: Square): Square | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const y = rows.findIndex((row) => row.includes(from));
  const x = rows[y]?.indexOf(from) ?? 0;
  const last = rows.length - 1;
  const targets: Record<string, [number, number]> = {
    ArrowLeft: [x - 1, y],
    ArrowRight: [x + 1, y],
    ArrowUp: [x, y - 1],
    ArrowDown: [x, y + 1],
    Home: [0, y],
    End: [last, y],
    PageUp: [x, 0],
    PageDown: [x, last],
  };
  const target = targets[event.key];
  return target && (rows[target[1]]?.[target[0]] ?? from);
}

function Coordinates({ rows }: { rows: Square[][] }): JSX.Element {
  const edges = { top: rows[0] ?? [], side: rows.map((row) => row[0] ?? "") };
  return (
    <>
      {Object.entries(edges).map(([edge, squares]) => {
        const lettersDiffer = squares[0]?.[0] !== squares[1]?.[0];
        return (
          <div key={edge} class={`coordinates ${edge}`} aria-hidden="true">
            {squares.map((square) => (
              <span key={square}>{lettersDiffer ? square[0] : square.slice(1)}</span>
            ))}
          </div>
        );
      })}
    </>
  );
}

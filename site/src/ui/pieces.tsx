// Code is slowest the first time that it runs. To draw a whole screen in one task would leave a slow phone
// deaf to taps, so it is drawn a piece at a time.
import { Component, type ComponentChildren, createContext, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

interface Queue {
  /** Absent while the screen is whole. */
  waiting?: Set<Piece>;
}

const Pieces = createContext<Queue>({});

/** A timer would do, but a tab in the background holds timers back. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

interface InPiecesProps {
  /** A change of it is drawn in pieces too. Any other change is drawn at once. */
  news?: unknown;
  onWhole: () => void;
  children: ComponentChildren;
}

/** Gives each Piece below it a task of its own, the outer ones first. */
export function InPieces(props: InPiecesProps): JSX.Element {
  const [queue] = useState<Queue & { onWhole?: () => void }>({});
  queue.onWhole = props.onWhole;

  async function drawInTurn(waiting: Set<Piece>): Promise<void> {
    queue.waiting = waiting;
    await nextTask();
    for (const piece of waiting) {
      waiting.delete(piece);
      piece.draw();
      await nextTask();
    }
    queue.waiting = undefined;
    queue.onWhole?.();
  }
  // An effect would come after the pieces had been drawn.
  useMemo(() => queue.waiting ?? drawInTurn(new Set()), [props.news]);

  return <Pieces.Provider value={queue}>{props.children}</Pieces.Provider>;
}

/** Until its turn comes, it shows what it showed before. */
export class Piece extends Component<{ children: ComponentChildren }> {
  static override contextType = Pieces;
  private shown: ComponentChildren;
  private due = false;

  draw(): void {
    this.due = true;
    this.forceUpdate();
  }

  render(): ComponentChildren {
    const { waiting }: Queue = this.context;
    if (waiting && !this.due) waiting.add(this);
    else this.shown = this.props.children;
    this.due = false;
    return this.shown;
  }
}

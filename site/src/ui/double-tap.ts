// The second tap of a double tap was aimed at what the first one hit. If another control has taken that
// place meanwhile, as when a dialog opens under the finger, it must not get the tap.

const controls = "button, a, label, summary, dialog";
/** Browsers count a mouse's clicks but not always a finger's, which are paired by time and distance. */
const [longestGapMs, farthestPx] = [450, 32];

interface Tap {
  readonly event: MouseEvent;
  readonly control: HTMLElement | null;
  readonly meaning: string;
}

/** Drawing may reuse an element for another button, so the element alone does not tell two apart. */
function meaningOf(control: HTMLElement | null): string {
  return `${control?.dataset.action} ${control?.textContent}`;
}

function aimsElsewhere(first: Tap, second: Tap): boolean {
  if (first.control === second.control) return first.meaning !== second.meaning;
  // Neighbouring squares may well be tapped in quick succession.
  const board = first.control?.closest("[role=grid]");
  return second.control !== null && !board?.contains(second.control);
}

export function guardAgainstDoubleTaps(): void {
  let first: Tap | undefined;
  let byFinger = false;

  function follows({ event }: Tap, { detail, timeStamp, x, y }: MouseEvent): boolean {
    const soon = timeStamp - event.timeStamp < longestGapMs;
    const near = Math.hypot(x - event.x, y - event.y) < farthestPx;
    return detail === 2 || (soon && near && (byFinger || detail > 2));
  }

  function onClick(event: MouseEvent): void {
    if (event.detail === 0) return; // The keyboard, or a script.
    const control = (event.target as Element).closest<HTMLElement>(controls);
    const tap = { event, control, meaning: meaningOf(control) };
    if (first && follows(first, event) && aimsElsewhere(first, tap)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else first = tap;
  }

  function onPointerDown({ pointerType }: PointerEvent): void {
    byFinger = pointerType !== "mouse";
  }

  /** A second press selects what is under it, which may by now be a whole new screen. */
  function onMouseDown(event: MouseEvent): void {
    if (event.detail > 1 && first?.control?.matches("button, a")) event.preventDefault();
  }

  addEventListener("mousedown", onMouseDown, true);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
}

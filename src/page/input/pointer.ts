/** Stops a double tap, and Enter after a click, from making a move that nobody meant. */

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 32;

interface Tap {
  readonly event: MouseEvent;
  readonly control: Element | null;
  readonly label: string | null | undefined;
}

function controlUnder({ clientX, clientY }: MouseEvent): Element | null {
  return (
    document.elementFromPoint(clientX, clientY)?.closest("button, input, select, summary") ?? null
  );
}

/** The second half of a double tap, whose first half put something else under the finger. */
function isStray(event: MouseEvent, { event: first, control, label }: Tap): boolean {
  // Not every phone counts taps, so for a finger the time decides.
  const isFinger = matchMedia("(pointer: coarse)").matches;
  const isDouble =
    event.detail > 1 || (isFinger && event.timeStamp - first.timeStamp < DOUBLE_TAP_MS);
  const isSameSpot =
    Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < SAME_SPOT_PX;
  const now = controlUnder(first);
  return isDouble && isSameSpot && (now !== control || now?.textContent !== label);
}

export function guardClicks(): (event: MouseEvent) => void {
  let last: Tap | null = null;
  return (event) => {
    // The keyboard's clicks count no presses.
    if (event.detail === 0) return;
    if (last?.control && isStray(event, last)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const control = controlUnder(event);
      last = { event, control, label: control?.textContent };
    }
    // A clicked button would keep the focus unseen, and take the next Enter for itself.
    const focused = document.activeElement;
    if (focused instanceof HTMLButtonElement && !focused.closest("dialog")) focused.blur();
  };
}

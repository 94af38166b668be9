import { consume } from "./events";

const EVENTS = ["mousedown", "click"] as const;

function ignoreRepeat(event: MouseEvent): void {
  if (event.detail > 1) {
    consume(event);
    return;
  }
  for (const name of EVENTS) removeEventListener(name, ignoreRepeat, true);
}

/** Drops the rest of a double click, which would land on whatever the first click has put under the pointer. */
export function ignoreRepeatedClicks(): void {
  for (const name of EVENTS) addEventListener(name, ignoreRepeat, true);
}

/** A press this soon after a click, and within this many pixels of it, is the second half of a double click. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_REACH = 16;

/**
 * For a click that uncovers a board. A board acts on pointer events, and those do not say that they repeat a click,
 * so they are judged by their time and place.
 */
export function ignoreRepeatedPresses(first: MouseEvent): void {
  if (first.detail === 0) return;
  ignoreRepeatedClicks();
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let isTouch = false;
  const begin = (event: PointerEvent): void => {
    const isSoon = event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
    const isNear =
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_CLICK_REACH;
    isTouch = event.pointerType === "touch";
    if (isSoon && isNear) event.stopPropagation();
    else listening.abort();
  };
  // Not every browser counts a finger's second tap as a repeat.
  const end = (event: MouseEvent): void => {
    if (isTouch && event.detail > 0) consume(event);
  };
  addEventListener("pointerdown", begin, options);
  addEventListener("click", end, options);
}

const EVENTS = ["mousedown", "click"] as const;

function ignoreRepeat(event: MouseEvent): void {
  if (event.detail > 1) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  for (const name of EVENTS) removeEventListener(name, ignoreRepeat, true);
}

/** Drops the rest of a double click, which would land on whatever the first click has put under the pointer. */
export function ignoreRepeatedClicks(): void {
  for (const name of EVENTS) addEventListener(name, ignoreRepeat, true);
}

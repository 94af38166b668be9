/**
 * Which keys the page round an element gets to see. A slide deck leaves its own fields alone, but cannot tell
 * that a key was pressed in one of ours: from outside, every key comes from the element.
 */

import { beganIn, isComposing, isInField } from "../ui/events";

/** A field has no use for these. A clicker sends the last two. */
const UNUSED_BY_FIELDS = /^(Tab|Escape|F\d+|PageUp|PageDown)$/;

/** Whether the browser acts on this key in the control that has the focus. */
function isForControl(event: KeyboardEvent): boolean {
  const { key } = event;
  if (isInField(event)) {
    const scrolls = key.startsWith("Page") && beganIn(event, "textarea");
    return isComposing(event) || scrolls || !UNUSED_BY_FIELDS.test(key);
  }
  if (beganIn(event, "[type=range]")) {
    const { value, min, max } = event.target as HTMLInputElement;
    if (/^(ArrowRight|ArrowUp|End)$/.test(key)) return value !== max;
    if (/^(ArrowLeft|ArrowDown|Home)$/.test(key)) return value !== min;
  }
  return (key === " " || key === "Enter") && beganIn(event, "button, summary, input, a");
}

/** Some hosts act on `keypress` or `keyup`, so those of a key go only as far as its `keydown` went. */
export function keepKeysWithin(root: EventTarget): void {
  const kept = new Set<string>();
  const listen = (type: string, listener: (event: KeyboardEvent) => unknown, capture = false): void =>
    root.addEventListener(type, listener as EventListener, capture);
  // A key that the board has used does not come back up to the root, so it stays in the set.
  listen("keydown", ({ code }) => kept.add(code), true);
  listen("keydown", (event) => (isForControl(event) ? event.stopPropagation() : kept.delete(event.code)));
  listen("keypress", (event) => kept.has(event.code) && event.stopPropagation());
  listen("keyup", (event) => kept.delete(event.code) && event.stopPropagation());
}

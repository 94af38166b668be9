import { PuzzleElement } from "./puzzle";

/** Does nothing without a DOM, or if another copy of the script got there first. */
export function defineElement(): void {
  if (typeof document === "undefined" || customElements.get("fewest-puzzle")) return;
  customElements.define("fewest-puzzle", PuzzleElement);
}

/** Writing to the browser's history. */

/** Safari 16 allows 100 writes in 30 seconds. Writes that are this far apart leave 40 of them for new entries. */
export const ENTRY_GAP_MS = 500;

/** A sandboxed frame may not touch its history, and works just as well without. */
export function writeEntry(method: "pushState" | "replaceState", mark: object, hash?: string): void {
  try {
    history[method](mark, "", hash);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

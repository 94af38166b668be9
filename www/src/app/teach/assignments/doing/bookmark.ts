/**
 * The question that a student has on show in this browser tab. A phone reloads a page that was left for another app,
 * and the student must then find the question that they were in the middle of.
 */
export interface Bookmark {
  /** The index of the question. One past the last is the handing in. */
  place: number | undefined;
}

/** `assignment` is the assignment's id. Where the browser blocks storage, the bookmark lasts while the page is open. */
export function tabBookmark(assignment: string): Bookmark {
  const key = `fewest-question:${assignment}`;
  const stored = tryStorage(() => sessionStorage.getItem(key)) ?? "";
  let place = /^\d+$/.test(stored) ? Number(stored) : undefined;
  return {
    get place() {
      return place;
    },
    set place(next) {
      place = next;
      tryStorage(() => sessionStorage.setItem(key, `${next ?? ""}`));
    },
  };
}

function tryStorage<Result>(useStorage: () => Result): Result | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

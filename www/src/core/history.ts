/** Undo and redo over immutable values. */
export interface History<T> {
  /** Undo takes the last value of `past`, and Redo takes the last value of `future`. */
  readonly past: readonly T[];
  readonly present: T;
  readonly future: readonly T[];
  /** What the last change was part of, such as a drag or a run of typing. */
  readonly gesture?: string | undefined;
}

export function historyOf<T>(present: T): History<T> {
  return { past: [], present, future: [] };
}

/** Consecutive changes of one `gesture` are undone together. */
export function pushed<T>(history: History<T>, value: T, gesture?: string): History<T> {
  const continues = gesture !== undefined && gesture === history.gesture;
  const past = continues ? history.past : [...history.past, history.present];
  return { past, present: value, future: [], gesture };
}

export function undone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  const earlier = past.at(-1);
  return earlier ? { past: past.slice(0, -1), present: earlier, future: [...future, present] } : history;
}

export function redone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  const later = future.at(-1);
  return later ? { past: [...past, present], present: later, future: future.slice(0, -1) } : history;
}

import { faultOf } from "./fault";
import type { Scope } from "./scope";
import type { Message, Progress } from "./types";

/** Work shorter than this shows no progress, so that a quick answer does not flicker. */
const PATIENCE_MS = 150;

export type TaskState<T> =
  | { readonly is: "idle" }
  | { readonly is: "working"; readonly slow: boolean; readonly progress?: Progress | undefined }
  | { readonly is: "done"; readonly value: T }
  | { readonly is: "cancelled"; readonly progress?: Progress | undefined }
  | { readonly is: "failed"; readonly problem: Message };

export interface Control {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
}

function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

/** One piece of background work at a time. Starting again drops the old work, so no answer is stale. */
export class Task<T> {
  state: TaskState<T> = { is: "idle" };
  #running: AbortController | undefined;

  constructor(private readonly scope: Scope) {
    scope.onClose(() => this.reset());
  }

  get value(): T | undefined {
    return this.state.is === "done" ? this.state.value : undefined;
  }

  /** The result lands in `state`; the promise is only for callers who want to wait. */
  start(work: (control: Control) => Promise<T>): Promise<T> {
    const promise = this.#run(work);
    promise.catch(() => {});
    return promise;
  }

  /** Stops at the user's request, and remembers how far the work got. */
  cancel(): void {
    if (this.state.is !== "working") return;
    this.#running?.abort();
    this.#set({ is: "cancelled", progress: this.state.progress });
  }

  reset(): void {
    this.#running?.abort();
    if (this.state.is !== "idle") this.#set({ is: "idle" });
  }

  async #run(work: (control: Control) => Promise<T>): Promise<T> {
    this.#running?.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const amend = (change: { slow?: boolean; progress?: Progress }): void => {
      if (!signal.aborted && this.state.is === "working") this.#set({ ...this.state, ...change });
    };
    this.#set({ is: "working", slow: false });
    const timer = setTimeout(() => amend({ slow: true }), PATIENCE_MS);
    try {
      const value = await work({ signal, onProgress: (progress) => amend({ progress }) });
      signal.throwIfAborted();
      this.#set({ is: "done", value });
      return value;
    } catch (error) {
      if (signal.aborted && isAbort(error)) throw error;
      // Even in work that nobody waits for any more, a bug is to be reported.
      const problem = faultOf(error);
      if (!signal.aborted) this.#set({ is: "failed", problem });
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  #set(state: TaskState<T>): void {
    this.state = state;
    this.scope.changed();
  }
}

/** Work that is slow, such as storing thousands of boards, gets at most this share of the time. */
const SHARE = 0.1;

/** Does some work at once, unless it has just been done: then once more when a moment has passed. */
export class Throttle {
  #resting: number | undefined;
  #owed = false;

  /** `gap` is the least time between two runs of the work, in milliseconds. */
  constructor(
    private readonly work: () => void,
    private readonly gap: number,
  ) {}

  request(): void {
    this.#owed = true;
    if (this.#resting === undefined) this.flush();
  }

  /** Does now whatever is owed. */
  flush(): void {
    const owed = this.#owed;
    this.cancel();
    if (!owed) return;
    const began = performance.now();
    this.work();
    this.rest(Math.max(this.gap, (performance.now() - began) / SHARE));
  }

  /** Puts off whatever is owed or asked for, until this long has passed. */
  rest(milliseconds: number): void {
    clearTimeout(this.#resting);
    this.#resting = window.setTimeout(() => this.flush(), milliseconds);
  }

  cancel(): void {
    clearTimeout(this.#resting);
    this.#resting = undefined;
    this.#owed = false;
  }
}

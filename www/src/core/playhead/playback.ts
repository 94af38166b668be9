/** One move at normal speed, its pause included. */
const MOVE_MS = 700;
/** A single step answers a key press, so it is quicker. */
const STEP_MS = 380;
/** How long a loop rests on its last position, in moves. */
const LOOP_REST = 2;

export const RANGE = /^\s*(\d+)\s*[-–]\s*(\d+)?\s*$/;

/** The steps that a range such as "3-8" allows, out of `length`. */
export function rangeOf(range: string | null | undefined, length: number): [first: number, last: number] {
  const [, one = "0", other = `${length}`] = RANGE.exec(range ?? "") ?? [];
  return [Math.min(+one, +other, length), Math.min(Math.max(+one, +other), length)];
}

/**
 * A playhead over numbered steps. The picture is a function of `time` alone, so seeking, pausing or
 * replacing the puzzle at any instant can leave nothing half-moved.
 */
export class Playback {
  /** In moves; a fraction while a piece is on its way. */
  time = 0;
  playing = false;
  speed = 1;
  loop = false;
  first = 0;
  last = 0;
  #target = 0;
  #rested = 0;

  /** The step that is on show, or being moved to. */
  get step(): number {
    return this.playing ? Math.ceil(this.time) : this.#target;
  }

  get moving(): boolean {
    return this.playing || this.time !== this.#target;
  }

  limit(length: number, range?: string | null): void {
    [this.first, this.last] = rangeOf(range, length);
    if (this.#clamp(this.step) !== this.step) this.seek(this.step);
  }

  seek(step: number): void {
    this.playing = false;
    this.#target = this.#clamp(step);
    this.time = this.#target;
  }

  /** Animates one step. Returns false if there is none to take. */
  stepBy(delta: 1 | -1): boolean {
    const from = this.step;
    if (this.#clamp(from + delta) === from) return false;
    this.playing = false;
    this.#target = from + delta;
    if (Math.abs(this.#target - this.time) > 1) this.time = from;
    return true;
  }

  play(): void {
    if (this.time >= this.last) this.seek(this.first);
    this.playing = this.first < this.last;
  }

  /** Lets a moving piece land. */
  pause(): void {
    this.#target = this.step;
    this.playing = false;
  }

  tick(milliseconds: number): void {
    const reach = (milliseconds * this.speed) / (this.playing ? MOVE_MS : STEP_MS);
    const gap = (this.playing ? this.last : this.#target) - this.time;
    this.time = Math.abs(gap) <= reach ? Math.round(this.time + gap) : this.time + Math.sign(gap) * reach;
    if (!this.playing || this.time < this.last) return;
    if (!this.loop) {
      this.pause();
      return;
    }
    this.#rested += reach;
    if (this.#rested >= LOOP_REST) [this.time, this.#rested] = [this.first, 0];
  }

  #clamp(step: number): number {
    return Math.min(Math.max(Math.trunc(step) || 0, this.first), this.last);
  }
}

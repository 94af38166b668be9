import { THE_END } from "../../engine/steps";
import type { Timeline } from "../../features/search/tracing";
import { floodPace } from "../../kinds/grid/maze";
import { pickSpeed } from "../choosing";
import { authorSettings, speedOf } from "../shown";
import type { Context } from "../view";
import { rangeOf } from "./playback";
import type { Transport } from "./transport";

/** Long enough to read a step's sentence. */
const STEP_MS = 1400;
/** Faster than this, a run skips steps. */
const QUICKEST_MS = 60;

/** Plays a search, one position at a time. */
export class Stepper implements Transport {
  readonly speeds = [0.5, 1, 2, 5, 20, 100, 1000];
  #timer: number | undefined;

  constructor(
    private readonly context: Context,
    private readonly timeline: Timeline,
  ) {}

  get #range(): [first: number, last: number] {
    return rangeOf(authorSettings(this.context.state).range, this.timeline.length ?? THE_END);
  }

  get step(): number {
    return this.timeline.step;
  }

  get first(): number {
    return this.#range[0];
  }

  get last(): number {
    return this.#range[1];
  }

  get known(): number | undefined {
    return this.last === THE_END ? this.timeline.known : undefined;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  get speed(): number {
    return speedOf(this.context.state);
  }

  setSpeed(speed: number): void {
    this.context.dispatch(pickSpeed(speed));
  }

  seek(step: number): void {
    this.pause();
    this.#go(step);
  }

  stepBy(delta: 1 | -1): boolean {
    const target = (this.step === THE_END ? this.timeline.shown : this.step) + delta;
    if (target < this.first || target > this.last) return false;
    this.seek(target);
    return true;
  }

  play(): void {
    this.pause();
    this.#tick(true);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.context.changed();
  }

  #go(step: number): void {
    this.timeline.seek(Math.min(Math.max(Math.trunc(step) || 0, this.first), this.last));
  }

  #tick(mayRewind = false): void {
    const speed = this.speed * (this.timeline.pace ?? floodPace(this.context.puzzle.board));
    const wait = Math.max(STEP_MS / speed, QUICKEST_MS);
    const over = this.step >= this.last;
    if ((over && !mayRewind) || this.timeline.status === "failed") {
      this.pause();
      return;
    }
    if (over) this.#go(this.first);
    else if (this.timeline.status !== "working") this.#go(this.step + Math.round((wait * speed) / STEP_MS));
    this.#timer = window.setTimeout(() => this.#tick(authorSettings(this.context.state).loop), wait);
  }
}

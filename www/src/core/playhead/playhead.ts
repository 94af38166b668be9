import { pickSpeed } from "../choosing";
import { speedOf } from "../shown";
import type { Context } from "../view";
import { Playback } from "./playback";
import type { Transport } from "./transport";

/** After a stall, such as a hidden tab, playback goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Drives a `Playback` from the display's frames. */
export class Player implements Transport {
  readonly #playback = new Playback();
  #frame: number | undefined;
  /** Whether a pointer is on the scrubber. */
  held = false;
  /** Multiplies the speed that the reader picks. */
  pace = 1;

  constructor(private readonly context: Context) {}

  /** The instant to draw. Under reduced motion, a piece is at one end of its move or the other. */
  get time(): number {
    const { time, step, playing } = this.#playback;
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) return time;
    return playing ? Math.ceil(time) : step;
  }

  get step(): number {
    return this.#playback.step;
  }

  get first(): number {
    return this.#playback.first;
  }

  get last(): number {
    return this.#playback.last;
  }

  get playing(): boolean {
    return this.#playback.playing;
  }

  get speed(): number {
    return speedOf(this.context.state);
  }

  setSpeed(speed: number): void {
    this.context.dispatch(pickSpeed(speed));
  }

  hold(held: boolean): void {
    this.held = held;
    this.context.changed();
  }

  configure(length: number, range: string | null = null, loop = false): void {
    this.#playback.limit(length, range);
    this.#playback.loop = loop;
  }

  seek(step: number): void {
    this.#playback.seek(step);
    this.#wake();
  }

  stepBy(delta: 1 | -1): boolean {
    const stepped = this.#playback.stepBy(delta);
    this.#wake();
    return stepped;
  }

  play(): void {
    this.#playback.play();
    this.#wake();
  }

  pause(): void {
    this.#playback.pause();
    this.#wake();
  }

  #wake(before = performance.now()): void {
    this.context.changed();
    if (this.#frame !== undefined || !this.#playback.moving) return;
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = undefined;
      this.#playback.speed = this.speed * this.pace;
      this.#playback.tick(Math.min(Math.max(now - before, 0), LONGEST_FRAME_MS));
      this.#wake(now);
    });
  }
}

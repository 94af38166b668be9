import type { Track } from "./track";

export type Delta = 1 | -1;

/** How far a press goes: one step, or to the next stop where the author has set any. */
export type Stride = "step" | "stop";

/** What a group needs of a playhead. */
interface Member {
  readonly track: Track | undefined;
  readonly stops: readonly number[] | undefined;
  readonly step: number;
  readonly reached: number;
  readonly last: number;
  readonly isPlaying: boolean;
  within(step: number): number;
  moveTo(step: number): void;
  seek(step: number): void;
  play(): void;
  pause(): void;
}

/**
 * Playheads that the reader drives together. Most groups have one member. All go to the same step, and one that has
 * ended waits at its end for the others.
 */
export class Group {
  /** The first member is the one that the reader is operating. */
  constructor(private readonly members: readonly Member[]) {}

  get isPlaying(): boolean {
    return this.members.some(({ isPlaying }) => isPlaying);
  }

  canGo(delta: Delta, stride: Stride): boolean {
    return this.#next(delta, stride) !== undefined;
  }

  /** Returns false if there is nowhere to go. */
  go(delta: Delta, stride: Stride): boolean {
    const step = this.#next(delta, stride);
    if (step !== undefined) for (const member of this.members) member.moveTo(step);
    return step !== undefined;
  }

  /** Returns whether any member had to move. */
  seek(step: number): boolean {
    const moves = this.#moves(step);
    for (const member of this.members) member.seek(step);
    return moves;
  }

  /** When all have ended, they start again. */
  play(): void {
    const unfinished = this.#shown.filter(({ step, last }) => step < last);
    for (const member of unfinished.length > 0 ? unfinished : this.members) member.play();
  }

  /** Each member has played by its own clock, so a pause also brings them level. */
  pause(): void {
    const step = this.#step;
    const wasPlaying = this.isPlaying;
    for (const member of this.members) {
      member.pause();
      if (wasPlaying && member.step !== member.within(step)) member.seek(step);
    }
  }

  get #shown(): Member[] {
    return this.members.filter(({ track }) => track);
  }

  /** The step of whichever member is furthest on. */
  get #step(): number {
    return Math.max(0, ...this.#shown.map(({ reached }) => reached));
  }

  #moves(step: number): boolean {
    return this.#shown.some((member) => member.within(step) !== member.step);
  }

  #next(delta: Delta, stride: Stride): number | undefined {
    const from = this.#step;
    const stops = stride === "stop" ? this.members.find(({ stops }) => stops)?.stops : undefined;
    const ahead = (stops ?? [from + delta]).filter((step) => (step - from) * delta > 0 && this.#moves(step));
    return delta > 0 ? ahead[0] : ahead.at(-1);
  }
}

import { THE_END } from "../../engine/steps";
import { pickSpeed } from "../choosing";
import { authorSettings, speedOf } from "../shown";
import type { Action, State, StepCounter } from "../state";
import type { Delta } from "./group";
import { Group } from "./group";
import { readStops } from "./stops";
import type { Track } from "./track";
import { rangeOf, wholeStep } from "./track";

/** How long one step takes at normal speed. A move includes its pause, and a search's step the reading of its sentence. */
const PLAYED_MS = { moves: 700, search: 1400 };
/** A single move answers a key press, so it is quicker. */
const STEPPED_MS = 380;
/** A search is redrawn no more often than this. At a higher speed it skips steps. */
const QUICKEST_SEARCH_MS = 60;
/** After a stall, such as a hidden tab, playback goes on from where it was. */
const LONGEST_FRAME_MS = 100;
/** A loop rests on its last step for as long as this many steps take. */
const LOOP_REST = 2;

export interface PlayheadHost {
  readonly state: State;
  /** Where the mode on show keeps its step. */
  readonly counter: StepCounter;
  /** The steps of the view on show, if it has any. */
  readonly track: Track | undefined;
  /** The playheads of the other figures in the host's group. */
  readonly companions: readonly Playhead[];
  dispatch(action: Action): void;
  changed(): void;
}

/** Playback, or a piece on its way to a step. */
interface Motion {
  /** The instant to draw, in steps. It is a fraction between two steps. */
  time: number;
  isPlaying: boolean;
  /** The state's step as the playhead left it. If anything else changes that step, the motion is over. */
  stateStep: number;
  /** How long a loop has rested at its end, in steps. */
  rested: number;
}

/**
 * Plays, steps and scrubs whichever view is on show. The step itself is in the state, and nowhere else. The playhead
 * holds only the motion towards it, so a step that a link, a script or Undo has set needs no signal.
 */
export class Playhead {
  /** Whether a pointer is on the scrubber. */
  isHeld = false;
  #lastMotion: Motion | undefined;
  #frame: number | undefined;

  constructor(private readonly host: PlayheadHost) {}

  get track(): Track | undefined {
    return this.host.track;
  }

  /** What the reader's keys and buttons drive. */
  get group(): Group {
    return new Group([this, ...this.host.companions]);
  }

  /** The steps that the author wants a clicker to go through. */
  get stops(): number[] | undefined {
    return this.track?.isGame || this.track?.visits
      ? undefined
      : readStops(authorSettings(this.host.state).stops);
  }

  get first(): number {
    return this.#range[0];
  }

  /** The last step. It is `THE_END` while the track's length is not known. */
  get last(): number {
    return this.#range[1];
  }

  /** The step that is on show, or is being moved to. */
  get step(): number {
    const visits = this.track?.visits;
    const step = this.#stateStep;
    return this.within(visits ? visits.findLastIndex((visit) => visit <= step) + 1 : step);
  }

  /** The same step or, while a search is running to an end that is not yet known, the one on the screen. */
  get reached(): number {
    return this.step === THE_END ? (this.track?.shown ?? 0) : this.step;
  }

  /** The instant to draw. Under reduced motion, a piece is at one end of its move or the other. */
  get time(): number {
    const motion = this.#motion;
    return motion && !matchMedia("(prefers-reduced-motion: reduce)").matches ? motion.time : this.step;
  }

  get isPlaying(): boolean {
    return this.#motion?.isPlaying ?? false;
  }

  /** Whether steps go by faster than they could be read out. */
  get isHurrying(): boolean {
    const isFast = this.track?.of === "search" || this.#stepsPerBeat > 1;
    return this.isPlaying && isFast && this.step < this.last;
  }

  /** Whether the step that was asked for is on the screen. */
  get hasArrived(): boolean {
    const { status, shown = this.step } = this.track ?? {};
    return status !== "working" && shown === this.step;
  }

  get speed(): number {
    return speedOf(this.host.state);
  }

  setSpeed(speed: number): void {
    this.host.dispatch(pickSpeed(speed));
  }

  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.host.changed();
  }

  seek(step: number): void {
    this.stop();
    this.#goTo(step);
  }

  /** Takes one step. Returns false if there is no step to take. */
  stepBy(delta: Delta): boolean {
    return new Group([this]).go(delta, "step");
  }

  /** Goes to a step, and animates it if it is one move away. */
  moveTo(step: number): void {
    const from = this.reached;
    const time = this.#motion?.time ?? from;
    this.seek(step);
    // Quick presses never leave the picture more than one move behind.
    if (Math.abs(this.step - from) === 1) this.animateFrom(Math.abs(this.step - time) > 1 ? from : time);
  }

  /** The nearest step that the playhead can go to. */
  within(step: number): number {
    const [first, last] = this.#range;
    return Math.min(Math.max(wholeStep(step), first), last);
  }

  /** Animates the way from an instant to the step on show. */
  animateFrom(time: number): void {
    if (this.track?.of === "moves") this.#begin(time, false);
  }

  play(): void {
    if (!this.track || this.first === this.last) return;
    if (this.step >= this.last) this.seek(this.first);
    this.#begin(Math.min(this.#motion?.time ?? this.step, this.step), true);
  }

  /** Stops playing, and lets a moving piece land. */
  pause(): void {
    const motion = this.#motion;
    if (motion && this.track?.of === "moves") motion.isPlaying = false;
    else this.stop();
    this.host.changed();
  }

  /** Stops all motion at once. */
  stop(): void {
    if (!this.#lastMotion) return;
    this.#lastMotion = undefined;
    this.host.changed();
  }

  /** Brings the state's step onto the track. Returns whether that changed the step. */
  sync(): boolean {
    const { track } = this;
    const before = this.#stateStep;
    if (!track) return false;
    if (track.status === "cancelled" && !this.hasArrived) this.seek(track.shown ?? 0);
    else this.#goTo(this.step);
    return this.#stateStep !== before;
  }

  get #stateStep(): number {
    return this.host.counter.of(this.host.state);
  }

  get #motion(): Motion | undefined {
    return this.#lastMotion?.stateStep === this.#stateStep ? this.#lastMotion : undefined;
  }

  get #range(): [first: number, last: number] {
    const { track } = this;
    const range = track && !track.isGame ? authorSettings(this.host.state).range : undefined;
    return rangeOf(range, track?.visits?.length ?? track?.length ?? THE_END);
  }

  get #stepsPerBeat(): number {
    return this.speed * (this.track?.pace ?? 1);
  }

  #goTo(wanted: number): void {
    const visits = this.track?.visits;
    const step = visits ? (visits[this.within(wanted) - 1] ?? 0) : this.within(wanted);
    if (step === this.#stateStep) return;
    const motion = this.#motion;
    this.host.dispatch(this.host.counter.goTo(step));
    if (motion) motion.stateStep = step;
  }

  #begin(time: number, isPlaying: boolean): void {
    this.#lastMotion = { time, isPlaying, stateStep: this.#stateStep, rested: 0 };
    this.host.changed();
    this.#awaitFrame(performance.now());
  }

  #awaitFrame(since: number): void {
    this.#frame ??= requestAnimationFrame((now) => {
      this.#frame = undefined;
      const { track } = this;
      const motion = this.#motion;
      if (!motion || !track || track.status === "failed") return this.stop();
      const elapsed = Math.min(Math.max(now - since, 0), LONGEST_FRAME_MS);
      const isEarly = track.of === "search" && elapsed < QUICKEST_SEARCH_MS;
      if (isEarly || track.status === "working") return this.#awaitFrame(since);
      this.#advance(motion, track, elapsed);
      if (this.#motion) this.#awaitFrame(now);
    });
  }

  #advance(motion: Motion, track: Track, milliseconds: number): void {
    const reach = (milliseconds * this.#stepsPerBeat) / (motion.isPlaying ? PLAYED_MS[track.of] : STEPPED_MS);
    const target = motion.isPlaying ? this.last : this.step;
    const gap = target - motion.time;
    motion.time = Math.abs(gap) <= reach ? target : motion.time + Math.sign(gap) * reach;
    const loops = motion.isPlaying && !track.isGame && authorSettings(this.host.state).loop;
    if (loops && motion.time === target) this.#rest(motion, reach);
    if (motion.isPlaying) this.#goTo(Math.ceil(motion.time));
    if (!loops && motion.time === target) this.stop();
    if (track.of === "moves") this.host.changed();
  }

  #rest(motion: Motion, steps: number): void {
    motion.rested += steps;
    if (motion.rested < LOOP_REST) return;
    motion.time = this.first;
    motion.rested = 0;
  }
}

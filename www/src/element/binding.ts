import { playsByItself } from "../core/answer/secrecy";
import type { Action } from "../core/state";
import { beginWith, initialState } from "../core/versions";
import { Fault, faultOf, unplaced } from "../engine/fault";
import { engineHasStarted } from "../engine/module";
import type { Message } from "../engine/types";
import { stepOf } from "../features/tabs";
import { publicError } from "../script/results";
import type { Attributes } from "./attributes";
import { actionsFor, sourceOf } from "./attributes";
import { REFLECTED } from "./reflecting";
import type { SessionHost } from "./session";
import { Session } from "./session";

type Host = Attributes & SessionHost & Pick<Element, "getAttribute">;

/** Binds an element's attributes to its session: reads the source, and hands the state whatever has been set. */
export class Binding {
  /** Why the source can't be read. */
  problem: Message | undefined;
  /** Whether a `play()` that is waiting for the engine still stands. */
  wantsPlayback = false;
  #session: Session | undefined;
  /** The attributes that have been set since the state last took them in. */
  readonly #set = new Set<PropertyKey>(REFLECTED);
  /** The text that was last read or refused, or the name of a preset that was not found. */
  #source: string | null | undefined;
  #wantedStep = 0;
  /**
   * A `step` that the page set to the step already on show. It takes effect only if the puzzle or the mode is set
   * with it.
   */
  #echoedStep: number | undefined;

  constructor(private readonly host: Host) {}

  get session(): Session | undefined {
    return this.problem ? undefined : this.#session;
  }

  /** Whether any source has been read yet. */
  get hasBegun(): boolean {
    return this.#session !== undefined;
  }

  get step(): number {
    return this.session && !this.#set.has("step") ? stepOf(this.session.state) : this.#wantedStep;
  }

  /** A page that sets the property from `fewest-step`, or to nothing, does not stop playback or the reader. */
  setStep(text: string | null): void {
    if (text === null) return;
    const echoes = this.session && !this.#set.has("step") && Number(text) === this.step;
    if (echoes) this.#echoedStep = Number(text);
    else this.askForStep(text);
    this.host.requestUpdate();
  }

  askForStep(step: string | number | null): void {
    this.#wantedStep = Math.max(Math.trunc(Number(step)) || 0, 0);
    this.#echoedStep = undefined;
    this.wantsPlayback = false;
    this.#set.add("step");
    this.host.requestUpdate();
  }

  noteAttribute(name: string, text: string | null): void {
    if (name === "step") this.askForStep(text);
    this.#set.add(name);
    this.host.requestUpdate();
  }

  suspend(): void {
    this.#session?.suspend();
  }

  /** Hands the state whatever has been set, and lets the view follow. */
  catchUp(): void {
    if (!engineHasStarted()) return;
    const wasAutoplaying = this.#session && playsByItself(this.#session.state);
    const opening = this.#open();
    const { session } = this;
    if (!session) return;
    const movesOn = opening.length > 0 || this.#set.has("mode") || this.#set.has("figure");
    if (movesOn && this.#echoedStep !== undefined) this.askForStep(this.#echoedStep);
    this.#echoedStep = undefined;
    const actions = [...opening, ...actionsFor(this.host, this.#set)];
    const step = opening.length > 0 || this.#set.has("step") ? this.#wantedStep : undefined;
    const switched = this.#set.has("autoplay") && wasAutoplaying !== undefined;
    this.#set.clear();
    // Only a step that stands in the markup carries over to the next puzzle.
    this.#wantedStep = Number(this.host.getAttribute("step"));
    session.dispatch(...actions);
    if (step !== undefined) session.goTo(step);
    if (step !== undefined && opening.length === 0) for (const other of session.companions) other.seek(step);
    session.sync();
    if (!switched || wasAutoplaying === playsByItself(session.state)) return;
    if (wasAutoplaying) session.pause();
    else session.play();
  }

  /** Reads the source if it has changed, and gives the action that shows it. */
  #open(): Action[] {
    const { host } = this;
    const source = sourceOf(host);
    if ((source ?? host.preset) === this.#source) return [];
    this.#source = source ?? host.preset;
    this.suspend();
    try {
      if (source === undefined) throw new Fault(unplaced("unknown-preset", host.preset ?? ""));
      const state = initialState(source);
      this.problem = undefined;
      this.#session ??= new Session(state, host);
      return [beginWith(state)];
    } catch (error) {
      const fault = faultOf(error);
      this.problem = fault;
      queueMicrotask(() => host.emit("error", publicError(fault, host.language)));
      return [];
    }
  }
}

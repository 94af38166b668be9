import type { Action, State } from "./state";

export type Listener = (state: State, before: State) => void;

/** Holds the state. Actions are the only way to change it. */
export class Store {
  #state: State;
  readonly #listeners: Listener[] = [];

  constructor(state: State) {
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  /** Several actions are one change. */
  dispatch(...actions: Action[]): void {
    const before = this.#state;
    const state = actions.reduce((sofar, action) => action(sofar), before);
    if (state === before) return;
    this.#state = state;
    for (const listener of this.#listeners) listener(state, before);
  }

  subscribe(listener: Listener): void {
    this.#listeners.push(listener);
  }
}

import type { Answer } from "../../engine/types";
import { sameMethod, solveMethod } from "../../features/strategy/state";
import { costOf } from "../../kinds/grid/costs";
import type { Move } from "../../kinds/grid/squares";
import { isWithheld, progressOf, puzzleOf } from "../shown";
import type { State } from "../state";
import type { Store } from "../store";
import { Routes } from "./routes";
import { isAuto, Solving } from "./solving";

const NO_MOVES: readonly Move[] = [];

export interface AnswerListener {
  changed(): void;
  answered(answer: Answer): void;
  failed(error: unknown): void;
}

/** The answer for the board on show. It is dropped the moment that the state asks another question. */
export class Answering {
  /** The best ways known to this puzzle's goal, whoever found them. */
  readonly routes = new Routes();
  readonly solution: Solving;
  #promise: Promise<Answer> | undefined;

  constructor(
    private readonly store: Store,
    private readonly listener: AnswerListener,
  ) {
    this.solution = new Solving(() => listener.changed(), this.routes);
    store.subscribe((state, before) => this.#follow(state, before));
  }

  /** The answer's moves, or the best so far. Of two as good, those that are being watched stay. */
  get moves(): readonly Move[] {
    const { value, route } = this.solution;
    const moves = value?.status === "solved" ? value.moves : route?.moves;
    if (!moves) return NO_MOVES;
    const { watched } = progressOf(this.store.state);
    const { board } = puzzleOf(this.store.state);
    return watched && costOf(board, watched) === costOf(board, moves) ? watched : moves;
  }

  /** Starts the work, or goes on after a pause. */
  solve(): Promise<Answer> {
    const { solution, listener } = this;
    const { state } = this.store;
    const { is } = solution.state;
    if (this.#promise && (is === "working" || (is === "done" && !solution.paused))) return this.#promise;
    this.#promise = solution.resume() ?? solution.start(puzzleOf(state).text, solveMethod(state));
    this.#promise.then(
      (answer) => listener.answered(answer),
      (error: unknown) => solution.state.is === "failed" && listener.failed(error),
    );
    return this.#promise;
  }

  #follow(state: State, before: State): void {
    const { text, board } = puzzleOf(state);
    const method = solveMethod(state);
    const otherBoard = text !== puzzleOf(before).text;
    const withdrawn = isWithheld(state) && state.jumps !== before.jumps && !isWithheld(before);
    if (otherBoard) this.routes.clear();
    if (otherBoard || withdrawn || !sameMethod(method, solveMethod(before))) this.solution.reset();
    // A link's solution may be better than any that this computer finds.
    const { watched } = progressOf(state);
    if (watched && isAuto(method))
      this.routes.learn(text, { moves: watched, cost: costOf(board, watched), lowerBound: 0 });
  }
}

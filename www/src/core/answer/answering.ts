import type { Scope } from "../../engine/scope";
import type { Answer } from "../../engine/types";
import type { Move } from "../../kinds/grid/squares";
import { costOf } from "../../kinds/moves";
import { progressOf, viewingOf, withProgress } from "../progress";
import { boardKeyOf, puzzleOf } from "../shown";
import type { State } from "../state";
import type { Store } from "../store";
import { sameMethod, solveMethod } from "./method";
import { isProved, Routes } from "./routes";
import { isWithheld } from "./secrecy";
import { isAuto, Solving } from "./solving";

const NO_MOVES: readonly Move[] = [];

export interface AnswerListener {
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
    scope: Scope,
    private readonly listener: AnswerListener,
  ) {
    this.solution = new Solving(scope, this.routes);
    this.#recall(store.state);
    store.subscribe((state, before) => this.#follow(state, before));
  }

  /**
   * The answer's moves, or the best so far. If the solution that is being watched is just as good, its moves are
   * given instead.
   */
  get moves(): readonly Move[] {
    const { value, route } = this.solution;
    const moves = value?.status === "solved" ? value.moves : route?.moves;
    if (!moves) return NO_MOVES;
    const { watched } = viewingOf(this.store.state);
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

  /** Records the best solution with its board while it is not proved, since another search might not find it again. */
  keepBest(): void {
    const { state } = this.store;
    const { text, board } = puzzleOf(state);
    const route = this.routes.get(text);
    const { best } = progressOf(state);
    const isWorthKeeping =
      route && (best ? route.cost < costOf(board, best) : !isProved(route) && !this.#isEarly);
    if (isWorthKeeping) this.store.dispatch((now) => withProgress(now, { best: route.moves }));
  }

  /** Most boards are proved before their first solutions have been shown, and those are not worth keeping. */
  get #isEarly(): boolean {
    return this.solution.state.is === "working" && !this.solution.route;
  }

  #follow(state: State, before: State): void {
    const isOtherBoard = boardKeyOf(state) !== boardKeyOf(before);
    const isWithdrawn = isWithheld(state) && !isWithheld(before);
    if (isOtherBoard) this.routes.clear();
    if (isOtherBoard || isWithdrawn || !sameMethod(solveMethod(state), solveMethod(before)))
      this.solution.reset();
    this.#recall(state);
  }

  /** The solution of an earlier visit, or of a link, may be better than any that this search finds. */
  #recall(state: State): void {
    const { text, board } = puzzleOf(state);
    const linked = isAuto(solveMethod(state)) ? viewingOf(state).watched : undefined;
    for (const moves of [linked, progressOf(state).best]) {
      if (moves) this.routes.learn(text, { moves, cost: costOf(board, moves), lowerBound: 0 });
    }
  }
}

import { html, nothing } from "lit";
import { choose } from "../../core/choosing";
import { Slot, viewOrProblem } from "../../core/slot";
import type { Method } from "../../core/state";
import type { Layout, View } from "../../core/view";
import { parseAlgorithm, strategyOf } from "../../engine/catalogue";
import type { Scope } from "../../engine/scope";
import { hasGrid } from "../../kinds";
import { select } from "../../ui/controls";
import { PlayView } from "../play/view";
import { offeredHeuristics, strategyOn } from "../strategy/heuristics";
import { algorithmPicker, heuristicPicker } from "../strategy/pickers";
import { resetButton } from "../strategy/reset";
import { withOwn } from "../strategy/state";
import { tiesPicker } from "../strategy/variants";
import { WholeOrder } from "./order/view";
import type { Exercise } from "./question";
import { Questions } from "./questions";
import {
  CHOOSERS,
  choosesSearch,
  exerciseOf,
  exercisesOn,
  pickExercise,
  quizAlgorithm,
  quizName,
  quizStrategy,
} from "./state";
import { quizWordsOn } from "./words";

/** Exercises on the board at hand. */
export class QuizView extends Slot {
  override sync(): void {
    const { context } = this;
    if (!context.isAwake) return;
    const exercise = exerciseOf(context.state);
    if (exercise === "fewest") this.show([exercise], (scope) => new PlayView(context, scope));
    else {
      const inputs = [context.puzzle.text, quizName(context.state)];
      this.show(inputs, (scope) => viewOrProblem(context, () => this.#questions(scope, exercise)));
    }
    super.sync();
  }

  override render(): Layout {
    const { state, language, puzzle } = this.context;
    const words = quizWordsOn(puzzle.board, language);
    const shown = exerciseOf(state);
    const { algorithm, heuristic, ties } = strategyOn(puzzle, quizStrategy(state));
    const heuristics = withOwn(state, offeredHeuristics(puzzle));
    const pick = (change: Method): void => this.context.dispatch(choose("quiz", change));
    // A graph has one h, and its exams differ in their ties.
    const rule = hasGrid(puzzle.board)
      ? heuristic && heuristicPicker(heuristics, heuristic, language, (name) => pick({ heuristic: name }))
      : tiesPicker(this.context, ties, (name) => pick({ ties: name }));
    const tools = html`<div class="row pickers">
      ${select(
        words.exercise,
        exercisesOn(puzzle.board).map((name) => [name, words.exercises[name]]),
        shown,
        (exercise) => this.context.dispatch(pickExercise(exercise)),
      )}
      ${choosesSearch(shown) ? algorithmPicker(CHOOSERS, algorithm, language, (name) => pick({ algorithm: name })) : nothing}
      ${shown === "fewest" ? nothing : rule}
      ${resetButton(this.context, "bare")}
    </div>`;
    return { ...super.render(), tools };
  }

  /** Throws a `Fault` for an unknown name, which no other search may stand in for. */
  #questions(scope: Scope, exercise: Exclude<Exercise, "fewest">): View {
    const { state, puzzle } = this.context;
    const strategy = strategyOn(puzzle, quizStrategy(state));
    parseAlgorithm(strategy.algorithm);
    const search = strategyOf(quizAlgorithm(state), strategy);
    const { board } = puzzle;
    if (exercise !== "order") return new Questions(this.context, scope, exercise, search);
    if (hasGrid(board)) throw new Error("Only a graph has the exercise `order`.");
    return new WholeOrder(this.context, scope, board, search);
  }
}

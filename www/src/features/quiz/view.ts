import { html, nothing } from "lit";
import { choose } from "../../core/choosing";
import { Slot, viewOrProblem } from "../../core/slot";
import type { Method } from "../../core/state";
import type { Layout } from "../../core/view";
import { parseAlgorithm, strategyOf } from "../../engine/catalogue";
import type { Scope } from "../../engine/scope";
import { select } from "../../ui/controls";
import { PlayView } from "../play/view";
import { offeredHeuristics, strategyOn } from "../strategy/heuristics";
import { algorithmPicker, heuristicPicker } from "../strategy/pickers";
import { resetButton } from "../strategy/reset";
import { withOwn } from "../strategy/state";
import { EXERCISES } from "./question";
import { Questions } from "./questions";
import { CHOOSERS, exerciseOf, pickExercise, quizAlgorithm, quizStrategy } from "./state";
import { quizWordsOn } from "./words";

/** Exercises on the board at hand. */
export class QuizView extends Slot {
  override sync(): void {
    const { context } = this;
    if (!context.seen) return;
    const exercise = exerciseOf(context.state);
    const { algorithm, heuristic } = quizStrategy(context.state);
    if (exercise === "fewest") this.show([exercise], (scope) => new PlayView(context, scope));
    else {
      const inputs = [exercise, context.puzzle.text, algorithm, heuristic];
      this.show(inputs, (scope) => viewOrProblem(context, () => this.#questions(scope)));
    }
    super.sync();
  }

  override render(): Layout {
    const { state, language, puzzle } = this.context;
    const words = quizWordsOn(puzzle.board, language);
    const shown = exerciseOf(state);
    const { algorithm, heuristic } = strategyOn(puzzle, quizStrategy(state));
    const heuristics = withOwn(state, offeredHeuristics(puzzle));
    const pick = (change: Method): void => this.context.dispatch(choose("quiz", change));
    const tools = html`<div class="row pickers">
      ${select(
        words.exercise,
        EXERCISES.map((name) => [name, words.exercises[name]]),
        shown,
        (exercise) => this.context.dispatch(pickExercise(exercise)),
      )}
      ${shown === "next" ? algorithmPicker(CHOOSERS, algorithm, language, (name) => pick({ algorithm: name })) : nothing}
      ${heuristic && shown !== "fewest" ? heuristicPicker(heuristics, heuristic, language, (name) => pick({ heuristic: name })) : nothing}
      ${resetButton(this.context, "bare")}
    </div>`;
    return { ...super.render(), tools };
  }

  /** Throws a `Fault` for an unknown name, which no other search may stand in for. */
  #questions(scope: Scope): Questions {
    const { state, puzzle } = this.context;
    const strategy = strategyOn(puzzle, quizStrategy(state));
    parseAlgorithm(strategy.algorithm);
    return new Questions(this.context, scope, exerciseOf(state), strategyOf(quizAlgorithm(state), strategy));
  }
}

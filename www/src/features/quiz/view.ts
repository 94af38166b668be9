import { html, nothing } from "lit";
import { pickQuiz } from "../../core/choosing";
import { Slot } from "../../core/slot";
import type { Picks } from "../../core/state";
import type { Context, Layout } from "../../core/view";
import { viewOrProblem } from "../../element/gates";
import { parseAlgorithm, strategyOf } from "../../engine/catalogue";
import { select } from "../../ui/controls";
import { PlayView } from "../play/view";
import { algorithmPicker, heuristicPicker } from "../strategy/pickers";
import {
  CHOOSERS,
  exerciseOf,
  offeredHeuristics,
  quizAlgorithm,
  quizStrategy,
  strategyOn,
  withOwn,
} from "../strategy/state";
import { EXERCISES } from "./question";
import { Questions } from "./questions";
import { quizWordsOn } from "./words";

/** Exercises on the board at hand. */
export class QuizView extends Slot {
  constructor(private readonly context: Context) {
    super();
  }

  override sync(): void {
    const { context } = this;
    if (!context.seen) return;
    const exercise = exerciseOf(context.state);
    const { algorithm, heuristic } = quizStrategy(context.state);
    if (exercise === "fewest") this.show([exercise], () => new PlayView(context));
    else {
      const inputs = [exercise, context.puzzle.text, algorithm, heuristic];
      this.show(inputs, () => viewOrProblem(context, () => this.#questions()));
    }
    super.sync();
  }

  override render(): Layout {
    const { state, language, puzzle } = this.context;
    const words = quizWordsOn(puzzle.board, language);
    const shown = exerciseOf(state);
    const { algorithm, heuristic } = strategyOn(puzzle, quizStrategy(state));
    const heuristics = withOwn(state, offeredHeuristics(puzzle));
    const choose = (change: Picks["quiz"]): void => this.context.dispatch(pickQuiz(change));
    const tools = html`<div class="row pickers exercises">
      ${select(
        words.exercise,
        EXERCISES.map((name) => [name, words.asks[name]]),
        shown,
        (exercise) => choose({ exercise }),
      )}
      ${shown === "next" ? algorithmPicker(CHOOSERS, algorithm, language, (name) => choose({ algorithm: name })) : nothing}
      ${heuristic && shown !== "fewest" ? heuristicPicker(heuristics, heuristic, language, (name) => choose({ heuristic: name })) : nothing}
    </div>`;
    return { ...super.render(), tools };
  }

  /** Throws a `Fault` for an unknown name, which no other search may stand in for. */
  #questions(): Questions {
    const { state, puzzle } = this.context;
    const strategy = strategyOn(puzzle, quizStrategy(state));
    parseAlgorithm(strategy.algorithm);
    return new Questions(this.context, exerciseOf(state), strategyOf(quizAlgorithm(state), strategy));
  }
}

import { html, nothing } from "lit";
import { choiceOf, parseAlgorithm } from "../../engine/catalogue";
import { quizWordsOn } from "../../i18n/quiz";
import { EXERCISES } from "../../model/question";
import { select } from "../../render/controls";
import { algorithmPicker, heuristicPicker } from "../../render/search/pickers";
import {
  CHOOSERS,
  choiceOn,
  exerciseOf,
  offeredHeuristics,
  quizAlgorithm,
  quizChoice,
  withOwn,
} from "../../state/methods";
import { pickQuiz } from "../../state/picking";
import type { Picks } from "../../state/state";
import { viewOrProblem } from "../gates";
import type { Context, Layout } from "../mode";
import { PlayMode } from "../modes/play";
import { Slot } from "../slot";
import { Questions } from "./questions";

/** Exercises on the board at hand. */
export class QuizMode extends Slot {
  constructor(private readonly context: Context) {
    super();
  }

  override sync(): void {
    const { context } = this;
    if (!context.seen) return;
    const exercise = exerciseOf(context.state);
    const { algorithm, heuristic } = quizChoice(context.state);
    if (exercise === "fewest") this.show([exercise], () => new PlayMode(context));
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
    const { algorithm, heuristic } = choiceOn(puzzle, quizChoice(state));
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
    const choice = choiceOn(puzzle, quizChoice(state));
    parseAlgorithm(choice.algorithm);
    return new Questions(this.context, exerciseOf(state), choiceOf(quizAlgorithm(state), choice));
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { isSecret } from "../../core/answer/secrecy";
import { type Verdict, verdict, verdictOf } from "../../core/answer/verdict";
import type { Context, Layout, View } from "../../core/view";
import type { Strategy } from "../../engine/catalogue";
import type { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import type { Answer } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { kindOf } from "../../kinds";
import { heading } from "../../kinds/heading";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { note, taskStatus } from "../../ui/status";
import { graphLegend } from "../search/graph/scene";
import { floodKey } from "../search/picture/flooded";
import { byPicture, rounded, stepOfSearch } from "../search/picture/step";
import { strategyName } from "../strategy/name";
import { searchWords } from "../strategy/words";
import { askedPicture } from "./asked-picture";
import { clickOf } from "./clicks";
import { nextPicture } from "./next-picture";
import type { Questioning } from "./question";
import { CUT_ANSWERS, type Question, type Sequel, sequelOf } from "./question";
import { DepthFirstStack } from "./stack";
import type { QuizAlgorithm } from "./state";
import { answerQuiz, quizOf, quizStep, restartQuiz } from "./state";
import { needsNoSearch, promptOf, type QuizStep, reasonFor, rulesOf } from "./wording";
import { quizWords } from "./words";

/** One question after another about a search, each marked at once. */
export class Questions implements View {
  readonly #sequel: Task<Sequel>;
  /** The step that the question was looked for from. */
  #step: number | undefined;
  readonly #stack = new DepthFirstStack();
  /** The steps of the questions whose answers a presenter has shown, in order. They earn no marks. */
  readonly #shown: number[] = [];

  constructor(
    private readonly context: Context,
    scope: Scope,
    private readonly exercise: Questioning,
    private readonly strategy: Strategy<QuizAlgorithm>,
  ) {
    this.#sequel = new Task(scope);
  }

  get #given(): number | undefined {
    const { given, step } = quizOf(this.context.state);
    return given[step] ?? (this.#shown.includes(step) ? this.#sequel.value?.question?.answer : undefined);
  }

  sync(): void {
    const { step } = quizOf(this.context.state);
    if (step === this.#step) return;
    this.#step = step;
    const search = { puzzle: this.context.puzzle.text, options: this.strategy };
    void this.#sequel.start((control) => sequelOf(this.exercise, search, step, control, this.#stack));
  }

  /** In class, one click gives the answer and the next asks the next question. Going back undoes each. */
  key(key: string): boolean | undefined {
    const { state } = this.context;
    const delta = clickOf(key, state);
    if (!delta) return undefined;
    const { step } = quizOf(state);
    const question = this.#sequel.value?.question;
    const last = this.#shown.at(-1);
    if (delta < 0) {
      if (last === step) this.#shown.pop();
      else if (last !== undefined) this.context.dispatch(quizStep.goTo(last));
    } else if (question && this.#given === undefined) this.#shown.push(step);
    else if (question) this.context.dispatch(quizStep.goTo(question.frame.step));
    this.context.changed();
    return delta < 0 ? last !== undefined : question !== undefined || this.#sequel.state.is === "working";
  }

  render(): Layout {
    const { puzzle, language } = this.context;
    const words = quizWords[language];
    const { question, end } = this.#sequel.value ?? {};
    const { right, answered } = quizOf(this.context.state);
    const rest = end ? this.#ending(end) : taskStatus(this.#sequel, language);
    return {
      stage: question
        ? this.#stage(question)
        : kindOf(puzzle.board).pictures.side(puzzle.board, "start", commonWords[language].board, language),
      heading: heading(puzzle.board, language),
      panel: question ? this.#panel(question) : rest,
      asking: Boolean(question),
      kind: question?.tree || (this.exercise === "next" && question?.before.flood) ? "pictured" : "",
      bar: html`<p class="muted">${answered > 0 ? words.score(right, answered) : nothing}</p>`,
    };
  }

  #ending(end: Answer): TemplateResult {
    const { state, puzzle, language } = this.context;
    const words = quizWords[language];
    if (quizOf(state).step > 0) {
      const again = (): void => {
        this.#shown.length = 0;
        this.context.dispatch(restartQuiz);
      };
      return html`${note(words.over)}<p>${button({ label: words.again, action: again })}</p>`;
    }
    if (isSecret(state) || !needsNoSearch(end)) return note(words.nothingToAsk);
    return html`${verdict(verdictOf(end, puzzle.board, language))}${note(words.noSearch)}`;
  }

  #view({ frame }: Question): QuizStep {
    const { puzzle, language } = this.context;
    return {
      ...stepOfSearch(puzzle.board, this.strategy, frame, frame, language),
      algorithm: this.strategy.algorithm,
    };
  }

  /** The search before the step that settles the question. */
  #viewBefore(question: Question): QuizStep {
    return { ...this.#view(question), frame: question.before, furthest: question.before };
  }

  #stage(question: Question): TemplateResult {
    if (this.exercise !== "next")
      return askedPicture(question, this.#view(question), this.#given !== undefined);
    const pick = (answer: number): void => this.#mark(question, answer);
    return nextPicture({
      question,
      view: this.#viewBefore(question),
      given: this.#given,
      pick,
    });
  }

  #panel(question: Question): TemplateResult {
    const { language } = this.context;
    const words = quizWords[language];
    const facts = `g = ${question.node.g}, ${searchWords[language].bound} = ${rounded(question.frame.bound)}`;
    return html`<p class="method implied">${strategyName(this.strategy, language)}</p><p class="sentence">${words.asks[this.exercise]} ${this.exercise === "cut" ? html`<span class="given">${facts}</span>` : nothing}</p>
      ${note(rulesOf(this.exercise, this.#view(question), this.#given !== undefined))}
      ${
        this.#given === undefined
          ? this.#inputs(question)
          : html`${verdict(this.#feedback(question))}
            <p>${button({ kind: "primary", label: words.next, action: () => this.context.dispatch(quizStep.goTo(question.frame.step)) })}</p>`
      }`;
  }

  #prompt(question: Question): TemplateResult {
    const { language } = this.context;
    const { flood, graph } = question.before;
    const key =
      flood || graph
        ? html`<div class="flood-key">${byPicture(this.#viewBefore(question), floodKey, () => graphLegend(language))}</div>`
        : nothing;
    return html`<p class="muted">${promptOf(question, language)}</p>${key}`;
  }

  #inputs(question: Question): Content {
    const words = quizWords[this.context.language];
    if (this.exercise === "next") return this.#prompt(question);
    const give = (answer: number) => (): void => this.#mark(question, answer);
    if (this.exercise === "cut") {
      return html`<div class="row">${button({ label: words.cut, action: give(CUT_ANSWERS.cut) })}${button({ label: words.keep, action: give(CUT_ANSWERS.keep) })}</div>`;
    }
    // Not a form: a sandboxed frame may not submit one.
    const check = (event: Event): void => {
      // The key that answers must not also press the button that takes the focus next.
      event.preventDefault();
      const value =
        (event.currentTarget as Element).parentElement?.querySelector("input")?.valueAsNumber ?? Number.NaN;
      if (!Number.isNaN(value)) this.#mark(question, value);
    };
    return this.exercise === "h"
      ? html`<div class="row">h = <input type="number" min="0" step="any" aria-label="h" @keydown=${(event: KeyboardEvent) => event.key === "Enter" && check(event)} />
          <button type="button" class="button primary" @click=${check}>${words.check}</button></div>`
      : nothing;
  }

  #feedback(question: Question): Verdict {
    const words = quizWords[this.context.language];
    const detail = reasonFor(this.exercise, question, this.#view(question));
    const { given, step } = quizOf(this.context.state);
    if (given[step] === undefined) return { kind: "proved", headline: words.answer, detail };
    return this.#given === question.answer
      ? { kind: "proved", headline: words.right, detail }
      : { kind: "impossible", headline: words.wrong, detail };
  }

  #mark(question: Question, answer: number): void {
    if (this.#given !== undefined) return;
    this.context.dispatch(answerQuiz(answer, answer === question.answer));
    const { headline, detail } = this.#feedback(question);
    this.context.announcer.say(`${headline}. ${detail}`);
  }
}

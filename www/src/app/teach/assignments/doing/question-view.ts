import { mdiCheck, mdiChevronRight, mdiPlay } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { verdict } from "../../../../core/answer/verdict";
import type { Scope } from "../../../../engine/scope";
import { Task } from "../../../../engine/task";
import { printout } from "../../../../features/heuristic/editor-parts";
import type { Lang } from "../../../../i18n/table";
import type { Puzzle } from "../../../../kinds/line";
import type { Content } from "../../../../ui/controls";
import { button, icon } from "../../../../ui/controls";
import { note, problem, taskStatus } from "../../../../ui/status";
import { questionHeading } from "../answers/answer-view";
import { counterexampleOf } from "../answers/audit-review";
import { questionLayout } from "../answers/pictures";
import { promptFor, rulesFor } from "../answers/statement";
import { verdictOn } from "../answers/verdict";
import { isAnswered } from "../format/answer";
import type { AssignedAsk } from "../format/assignment";
import type { Posed } from "../format/hand-in";
import type { Marked, Marker } from "../marking/marker";
import { assignmentWords } from "../words";
import { AuditForm } from "./audit-form";
import { CodeForm } from "./code-form";
import type { Desk } from "./desk";
import type { AnswerForm, AnswerSlot } from "./form";
import { SearchForm } from "./search-form";
import { SolveForm } from "./solve-form";
import { doingWords } from "./words";

/** A window with fewer pixels across is that of a phone, as in the style sheets. */
const NARROW = 620;

function formOf(ask: AssignedAsk, slot: AnswerSlot, scope: Scope): AnswerForm {
  if (ask.kind === "solve") return new SolveForm(slot);
  if (ask.kind === "audit") return new AuditForm(slot, ask);
  return ask.kind === "heuristic" ? new CodeForm(slot, ask, scope) : new SearchForm(slot, ask);
}

interface Surroundings {
  readonly desk: Desk;
  readonly marker: Marker;
  readonly checksAnswers: boolean;
}

/** One question, as a student answers it. */
export class QuestionView {
  readonly #puzzle: Puzzle;
  readonly #form: AnswerForm;
  readonly #check: Task<Marked>;
  readonly #isNarrow = innerWidth < NARROW;

  constructor(
    readonly posed: Posed,
    private readonly around: Surroundings,
    readonly scope: Scope,
  ) {
    const { desk, marker } = around;
    this.#puzzle = marker.puzzleOf(posed.board);
    this.#check = new Task(scope);
    const slot: AnswerSlot = {
      puzzle: this.#puzzle,
      get answer() {
        return desk.answerTo(posed.id);
      },
      write: (answer) => {
        desk.write(posed.id, answer);
        this.#check.reset();
        scope.changed();
      },
      changed: () => scope.changed(),
    };
    this.#form = formOf(posed.ask, slot, scope);
  }

  /** The result of Check, unless another tab has changed the answer since. */
  get #marked(): Marked | undefined {
    const marked = this.#check.value;
    return marked?.answer === this.around.desk.answerTo(this.posed.id) ? marked : undefined;
  }

  /** `onward` is the button that leaves the question. */
  render(index: number, onward: TemplateResult, lang: Lang): TemplateResult {
    const { posed } = this;
    const { board } = this.#puzzle;
    const mistake = this.#marked?.mistake;
    const { picture, fields } = this.#form.render(
      lang,
      mistake?.is === "failed" ? mistake.message : undefined,
    );
    const rest = html`${fields}
      <div role="status" class="stack">${this.#result(lang)}</div>${taskStatus(this.#check, lang, doingWords[lang].checking)}
      <div class="row">${this.#checkButton(lang)}${onward}</div>`;
    return html`<section class="stack" aria-label=${assignmentWords[lang].question(index + 1)}>
      ${questionHeading(posed, index, board, lang)}
      <div><p>${promptFor(posed.ask, board, lang)}</p>${this.#rules(lang)}</div>
      ${questionLayout(board, posed.ask, picture, rest, lang)}
    </section>`;
  }

  /** The rules of a search fill the screen of a phone. There they begin folded, so that the picture is in view. */
  #rules(lang: Lang): TemplateResult {
    const { ask } = this.posed;
    const rules = rulesFor(ask, this.#puzzle.board, lang);
    if (!this.#isNarrow || (ask.kind !== "order" && ask.kind !== "table")) return rules;
    return html`<details class="folded-rules">
      <summary class="button quiet">${icon(mdiChevronRight)}<span>${doingWords[lang].searchRules}</span></summary>${rules}
    </details>`;
  }

  /** Code can always be run, so that nobody hands in a syntax error unawares. */
  #checkButton(lang: Lang): Content {
    const { desk, marker, checksAnswers } = this.around;
    if (!checksAnswers && this.posed.ask.kind !== "heuristic") return nothing;
    const answer = desk.answerTo(this.posed.id);
    return button({
      icon: checksAnswers ? mdiCheck : mdiPlay,
      label: doingWords[lang][checksAnswers ? "check" : "run"],
      disabled: !isAnswered(answer),
      action: () => void this.#check.start((control) => marker.mark(this.posed, answer, control)),
    });
  }

  #result(lang: Lang): Content {
    const marked = this.#marked;
    if (!marked) return nothing;
    const { judgement, mistake } = marked;
    const printed = judgement ? printout(judgement.printed, lang) : nothing;
    if (!this.around.checksAnswers)
      return html`${mistake?.is === "failed" ? problem(mistake.message, lang) : note(doingWords[lang].runs)}${printed}`;
    const isRefuted = mistake?.is === "refuted" && judgement?.status === "judged";
    return html`${verdict(verdictOn(marked, false, lang))}
      ${isRefuted ? counterexampleOf(judgement.audit, mistake.claim, lang) : nothing}${printed}`;
  }
}

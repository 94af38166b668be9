import { mdiFileDocumentOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { PuzzleElement } from "../../elements/puzzle";
import {
  type Choice,
  choiceOf,
  defaultHeuristic,
  isSearch,
  type SearchAlgorithm,
} from "../../engine/catalogue";
import { run } from "../../engine/client";
import { core } from "../../engine/core";
import type { HeuristicName, Methods } from "../../engine/types";
import { searchWords } from "../../i18n/search";
import type { Lang } from "../../i18n/table";
import { worksheetWords } from "../../i18n/worksheet";
import { Task } from "../../model/task";
import { button, icon, select } from "../../render/controls";
import { titleOf } from "../../render/heading";
import { note, taskStatus } from "../../render/status";
import { LONGEST_TITLE, MOST_BOARDS, sheetLink } from "./worksheet-link";

const RANGES = { count: [1, MOST_BOARDS], distance: [1, 999] } as const;

interface Form {
  title: string;
  count: string;
  distance: string;
  answers: boolean;
  /** Empty for no trace. */
  algorithm: SearchAlgorithm | "";
  heuristic?: HeuristicName;
}

/** The Worksheet tab. It deals the boards, then goes to the link that holds them. */
export class WorksheetPanel {
  /** Its value is the boards found, when they are fewer than were asked for. */
  readonly #deal: Task<string[] | undefined>;
  #form: Form = { title: "", count: "6", distance: "4", answers: true, algorithm: "" };
  #puzzle = "";
  /** The title to use if none is typed: a dealt board has none of its own. */
  #name = "";
  #methods: Methods = { algorithms: [], heuristics: [] };

  constructor(
    private readonly element: PuzzleElement,
    private readonly changed: () => void,
  ) {
    this.#deal = new Task(changed);
  }

  get #trace(): Choice<SearchAlgorithm> | undefined {
    const { algorithm, heuristic } = this.#form;
    return algorithm ? choiceOf(algorithm, { heuristic }) : undefined;
  }

  render(lang: Lang): TemplateResult {
    const puzzle = this.element.session?.puzzle;
    if (!puzzle) return html``;
    if (puzzle.text !== this.#puzzle) this.#follow(puzzle.text);
    this.#name = titleOf(puzzle.board, lang);
    const [words, form] = [worksheetWords[lang], this.#form];
    const field = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
    const whole = (name: keyof typeof RANGES): TemplateResult => html`<label class="field">
      <span>${words[name]}</span>
      <input type="number" required min=${RANGES[name][0]} max=${RANGES[name][1]} .value=${form[name]}
        @input=${(event: Event) => this.#set({ [name]: field(event).value })} /></label>`;
    return html`<form class="sheet-form" @submit=${(event: Event) => this.#make(event)}>
      <p class="muted">${words.intro}</p>
      <div class="sheet-fields">
        <label class="field"><span>${words.title}</span>
          <input type="text" maxlength=${LONGEST_TITLE} placeholder=${this.#name} .value=${form.title}
            @input=${(event: Event) => this.#set({ title: field(event).value })} /></label>
        ${whole("count")}${whole("distance")}
      </div>
      <label class="row"><input type="checkbox" .checked=${form.answers}
        @change=${(event: Event) => this.#set({ answers: field(event).checked })} />${words.withKey}</label>
      ${form.answers ? this.#traceFields(lang) : nothing}
      ${taskStatus(this.#deal, lang, words.dealing)}${this.#shortfall(lang)}
      <p><button class="button primary">${icon(mdiFileDocumentOutline)}<span>${words.make}</span></button></p>
    </form>`;
  }

  #traceFields(lang: Lang): TemplateResult {
    const [words, names] = [worksheetWords[lang], searchWords[lang]];
    const { algorithm } = this.#form;
    const heuristic = this.#trace?.heuristic;
    const algorithms = this.#methods.algorithms
      .filter(isSearch)
      .map((id) => [id, names.algorithms[id]] as const);
    const heuristics = this.#methods.heuristics.map((id) => [id, names.heuristics[id]] as const);
    return html`<div class="sheet-fields">
      ${select(words.trace, [["", words.none], ...algorithms], algorithm, (id) => this.#set({ algorithm: id }))}
      ${heuristic ? select(names.heuristic, heuristics, heuristic, (id) => this.#set({ heuristic: id })) : nothing}
    </div>`;
  }

  #shortfall(lang: Lang): TemplateResult | typeof nothing {
    const found = this.#deal.value;
    if (!found) return nothing;
    const [words, { count, distance }] = [worksheetWords[lang], this.#form];
    return html`<div class="row" role="status">
      ${note(words.fewer(found.length, Number(count), Number(distance)))}
      ${button({ label: words.useFewer(found.length), action: () => this.#open(found) })}
    </div>`;
  }

  #follow(puzzle: string): void {
    this.#puzzle = puzzle;
    this.#methods = core.methods(puzzle);
    const { algorithm, heuristic } = this.#form;
    if (algorithm && !this.#methods.algorithms.includes(algorithm)) this.#form.algorithm = "";
    if (heuristic && !this.#methods.heuristics.includes(heuristic)) this.#form.heuristic = defaultHeuristic();
    this.#deal.reset();
  }

  #set(change: Partial<Form>): void {
    this.#form = { ...this.#form, ...change };
    if ("count" in change || "distance" in change) this.#deal.reset();
    this.changed();
  }

  #make(event: Event): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const [puzzle, count, moves] = [this.#puzzle, Number(this.#form.count), Number(this.#form.distance)];
    const seed = Math.floor(Math.random() * 2 ** 32);
    void this.#deal.start(async (control) => {
      const { puzzles } = await run("deal", { puzzle, target: { moves }, count, seed }, control);
      if (puzzles.length < count) return puzzles;
      // Somebody who has left the dialog meanwhile is not pulled away from what they are doing now.
      if (form.checkVisibility()) this.#open(puzzles);
      return undefined;
    });
  }

  #open(puzzles: string[]): void {
    const { title, answers } = this.#form;
    location.hash = sheetLink({ title: title.trim() || this.#name, puzzles, answers, trace: this.#trace });
  }
}

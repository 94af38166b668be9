import { mdiFileDocumentOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { PuzzleElement } from "../../element/puzzle";
import { isSearch, type SearchAlgorithm, type Strategy, strategyOf } from "../../engine/catalogue";
import { run } from "../../engine/client";
import { unplaced } from "../../engine/fault";
import { Scope } from "../../engine/scope";
import { randomSeed } from "../../engine/seed";
import { Task } from "../../engine/task";
import type { Description, HeuristicName } from "../../engine/types";
import {
  methodsOf,
  offeredHeuristics,
  strategyOn,
  tailoredHeuristic,
} from "../../features/strategy/heuristics";
import { ownHeuristicOf } from "../../features/strategy/own";
import { withOwn } from "../../features/strategy/state";
import { searchWords } from "../../features/strategy/words";
import { say } from "../../i18n/messages";
import type { Lang } from "../../i18n/table";
import { gridKindOf, hasGrid } from "../../kinds";
import { LONGEST_SIDE_COARSE } from "../../kinds/grid/maze";
import { titleOf } from "../../kinds/heading";
import { button, icon, select } from "../../ui/controls";
import { note, taskStatus } from "../../ui/status";
import { LONGEST_TITLE, MOST_BOARDS, sheetLink } from "./worksheet-link";
import { worksheetWords, worksheetWordsOn } from "./worksheet-words";

const RANGES = { count: [1, MOST_BOARDS], distance: [1, 999] } as const;

interface Form {
  title: string;
  count: string;
  distance: string;
  answers: boolean;
  /** The search that the key traces, or an empty string for no trace. */
  algorithm: SearchAlgorithm | "";
  heuristic?: HeuristicName;
}

/** The Worksheet tab. It deals the boards, then goes to the link that holds them. */
export class WorksheetPanel {
  /** The task's value is the boards that were found, when they are fewer than were asked for. */
  readonly #deal: Task<string[] | undefined>;
  #form: Form = { title: "", count: "6", distance: "4", answers: true, algorithm: "" };

  constructor(
    private readonly element: PuzzleElement,
    private readonly changed: () => void,
  ) {
    this.#deal = new Task(new Scope(changed));
  }

  cancel(): void {
    this.#deal.reset();
  }

  render(lang: Lang): TemplateResult {
    const puzzle = this.element.session?.puzzle;
    if (!puzzle) return html``;
    const words = worksheetWordsOn(puzzle.board, lang);
    if (!hasGrid(puzzle.board)) return note(say(unplaced("not-on-graphs"), lang));
    if (!gridKindOf(puzzle.board).fitsPaper(puzzle.board)) return note(words.tooFine(LONGEST_SIDE_COARSE));
    const form = this.#form;
    const field = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
    const whole = (name: keyof typeof RANGES): TemplateResult => html`<label class="field">
      <span>${words[name]}</span>
      <input type="number" required min=${RANGES[name][0]} max=${RANGES[name][1]} .value=${form[name]}
        @input=${(event: Event) => this.#set({ [name]: field(event).value })} /></label>`;
    return html`<form class="sheet-form" @submit=${(event: Event) => this.#make(event, puzzle, lang)}>
      <p class="muted">${words.intro}</p>
      <div class="sheet-fields">
        <label class="field"><span>${words.title}</span>
          <input type="text" maxlength=${LONGEST_TITLE} placeholder=${titleOf(puzzle.board, lang)} .value=${form.title}
            @input=${(event: Event) => this.#set({ title: field(event).value })} /></label>
        ${whole("count")}${whole("distance")}
      </div>
      <label class="row"><input type="checkbox" .checked=${form.answers}
        @change=${(event: Event) => this.#set({ answers: field(event).checked })} />${words.withKey}</label>
      ${form.answers ? this.#traceFields(puzzle, lang) : nothing}
      ${taskStatus(this.#deal, lang, words.dealing)}${this.#shortfall(puzzle, lang)}
      <p><button class="button primary">${icon(mdiFileDocumentOutline)}<span>${words.make}</span></button></p>
    </form>`;
  }

  #traceFields(puzzle: Description, lang: Lang): TemplateResult {
    const words = worksheetWords[lang];
    const names = searchWords[lang];
    const methods = methodsOf(puzzle);
    const trace = this.#trace(puzzle);
    const heuristic = trace?.heuristic;
    const algorithms = methods.algorithms.filter(isSearch).map((id) => [id, names.algorithms[id]] as const);
    const heuristics = this.#withOwn(offeredHeuristics(puzzle)).map(
      (id) => [id, names.heuristics[id]] as const,
    );
    return html`<div class="sheet-fields">
      ${select(words.trace, [["", words.none], ...algorithms], trace?.algorithm ?? "", (id) => this.#set({ algorithm: id }))}
      ${heuristic ? select(names.heuristic, heuristics, heuristic, (id) => this.#set({ heuristic: id })) : nothing}
    </div>`;
  }

  #shortfall(puzzle: Description, lang: Lang): TemplateResult | typeof nothing {
    const found = this.#deal.value;
    if (!found) return nothing;
    const words = worksheetWordsOn(puzzle.board, lang);
    const { count, distance } = this.#form;
    return html`<div class="row" role="status">
      ${note(words.fewer(found.length, Number(count), Number(distance)))}
      ${button({ label: words.useFewer(found.length), action: () => this.#open(found, puzzle, lang) })}
    </div>`;
  }

  /** A pick counts only on the boards that it fits. */
  #trace(puzzle: Description): Strategy<SearchAlgorithm> | undefined {
    const { algorithms, heuristics } = methodsOf(puzzle);
    const { algorithm, heuristic } = this.#form;
    if (!algorithm || !algorithms.includes(algorithm)) return undefined;
    const named = this.#withOwn(heuristics).find((name) => name === heuristic) ?? tailoredHeuristic(puzzle);
    const state = this.element.session?.state;
    const source = state && ownHeuristicOf(state).source;
    return strategyOn(puzzle, strategyOf(algorithm, { heuristic: named, source }));
  }

  #withOwn(heuristics: HeuristicName[]): HeuristicName[] {
    const state = this.element.session?.state;
    return state ? withOwn(state, heuristics) : heuristics;
  }

  #set(change: Partial<Form>): void {
    this.#form = { ...this.#form, ...change };
    if ("count" in change || "distance" in change) this.#deal.reset();
    this.changed();
  }

  #make(event: Event, puzzle: Description, lang: Lang): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const count = Number(this.#form.count);
    const moves = Number(this.#form.distance);
    const request = { puzzle: puzzle.text, target: { moves }, count, seed: randomSeed() };
    void this.#deal.start(async (control) => {
      const { puzzles } = await run("deal", request, control);
      if (puzzles.length < count) return puzzles;
      // Somebody who has gone to another tab meanwhile is not pulled away from what they are doing now.
      if (form.getClientRects().length > 0) this.#open(puzzles, puzzle, lang);
      return undefined;
    });
  }

  /** Dealt boards have no title, so a sheet takes that of the puzzle that they were dealt from. */
  #open(puzzles: string[], source: Description, lang: Lang): void {
    const title = this.#form.title.trim() || titleOf(source.board, lang);
    location.hash = sheetLink({ title, puzzles, answers: this.#form.answers, trace: this.#trace(source) });
  }
}

import { mdiFileDocumentOutline } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { puzzleOf } from "../../../core/shown";
import type { State } from "../../../core/state";
import type { PuzzleElement } from "../../../element/puzzle";
import { core } from "../../../engine/core";
import { remembered } from "../../../engine/remembered";
import { Scope } from "../../../engine/scope";
import { Task } from "../../../engine/task";
import type { AnyBoard, Description } from "../../../engine/types";
import { ownHeuristicOf } from "../../../features/strategy/own";
import type { Lang } from "../../../i18n/table";
import { paragraph } from "../../../i18n/table";
import { LONGEST_SIDE_COARSE } from "../../../kinds/grid/maze";
import { hasGrid, kindOf } from "../../../kinds/index";
import type { Content } from "../../../ui/controls";
import { button, icon, toggle } from "../../../ui/controls";
import { note, problem, taskStatus } from "../../../ui/status";
import { countField, textField } from "../fields";
import type { Subject } from "../questions/ask-form";
import { AskForm } from "../questions/ask-form";
import { FURTHEST } from "../questions/boards";
import { questionWords } from "../questions/words";
import { LONGEST_TITLE, MOST_BOARDS, MOST_VERSIONS, sheetLink } from "./link";
import type { Made, Recipe } from "./making";
import { makeSheet } from "./making";
import { sheetTitle } from "./parts";
import { worksheetWordsOn } from "./words";

/** The Worksheet tab. It makes the boards and the questions, then goes to the link that holds them. */

type Source = "board" | "deck" | "new";

/** Whatever the teacher has not chosen follows the board. */
interface Form {
  readonly title: string;
  readonly source?: Source;
  readonly count?: number | undefined;
  readonly distance?: number | undefined;
  readonly versions: number | undefined;
  readonly answers: boolean;
}

function isPrintable({ board, lack }: Description): boolean {
  return !lack && kindOf(board).fitsPaper(board);
}

/** The first boards of a deck that can go on paper. */
const printableOf = remembered((deck: readonly string[]): Description[] =>
  deck
    .slice(0, MOST_BOARDS)
    .map((text) => core.describe(text))
    .filter(isPrintable),
);

function subjectOf(state: State): Subject {
  return { puzzle: puzzleOf(state), code: ownHeuristicOf(state).code };
}

export class WorksheetPanel {
  /** The task's value is a sheet that falls short of what was asked, and waits for the teacher's word. */
  readonly #making: Task<Made | undefined>;
  readonly #asks: AskForm;
  #form: Form = { title: "", versions: 1, answers: true };

  constructor(
    private readonly element: PuzzleElement,
    private readonly changed: () => void,
  ) {
    this.#making = new Task(new Scope(changed));
    this.#asks = new AskForm(() => this.#set({}));
  }

  cancel(): void {
    this.#making.reset();
  }

  render(lang: Lang): TemplateResult {
    const state = this.element.session?.state;
    if (!state) return html``;
    const puzzle = puzzleOf(state);
    const { board } = puzzle;
    const words = worksheetWordsOn(board, lang);
    if (puzzle.lack) return problem(puzzle.lack, lang);
    if (!isPrintable(puzzle))
      return note(hasGrid(board) ? words.tooFine(LONGEST_SIDE_COARSE) : words.tooDense);
    const form = this.#form;
    const lack = this.#asks.lackOn(puzzle, lang);
    const title = {
      label: words.title,
      longest: LONGEST_TITLE,
      value: form.title,
      whenEmpty: sheetTitle(board, lang),
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      if (!lack) this.#make(event.target as HTMLFormElement, state, lang);
    };
    return html`<form class="teach-form" @submit=${submit}>
      <div class="teach-columns">
        <div class="stack">
          ${this.#boardFields(state, lang)}
          <div class="teach-fields">
            ${textField(title, (text) => this.#set({ title: text }))}
            ${countField({ label: words.versions, most: MOST_VERSIONS, value: form.versions }, (versions) => this.#set({ versions }))}
          </div>
          ${toggle(words.withKey, form.answers, (answers) => this.#set({ answers }))}
        </div>
        <div class="stack">${this.#asks.render(subjectOf(state), lang)}</div>
      </div>
      ${lack ? note(lack) : nothing}${taskStatus(this.#making, lang, words.making)}${this.#shortfall(state, lang)}
      <p><button class="button primary" aria-disabled=${lack ? "true" : nothing}>${icon(mdiFileDocumentOutline)}<span>${words.make}</span></button></p>
    </form>`;
  }

  #boardFields(state: State, lang: Lang): TemplateResult {
    const { board } = puzzleOf(state);
    const words = worksheetWordsOn(board, lang);
    const nouns = words.nouns[hasGrid(board) ? "board" : "graph"];
    const deck = state.history.present.boards;
    const source = this.#source(state);
    const choice = (name: Source, label: string): TemplateResult =>
      button({ label, pressed: name === source, action: () => this.#set({ source: name }) });
    const count = { label: nouns.count, most: MOST_BOARDS, value: this.#count(board) };
    const distance = {
      label: words.distance,
      most: FURTHEST,
      value: this.#form.distance,
      whenEmpty: questionWords[lang].automatic,
    };
    const dealing = html`<div class="teach-fields">
      ${countField(count, (typed) => this.#set({ count: typed }))}
      ${hasGrid(board) ? countField(distance, (typed) => this.#set({ distance: typed })) : nothing}
    </div>`;
    return html`<fieldset class="row"><legend>${words.from}</legend>
        ${choice("board", nouns.this)}
        ${deck.length > 1 ? choice("deck", words.deck(printableOf(deck).length, deck.length)) : nothing}
        ${choice("new", nouns.new)}
      </fieldset>
      ${source === "new" ? dealing : nothing}`;
  }

  /** A graph or a level was made with care, so it is the question. Of any other board, new ones make a better sheet. */
  #source(state: State): Source {
    const { source } = this.#form;
    const deck = state.history.present.boards;
    if (source && source !== "deck") return source;
    if (deck.length > 1 && printableOf(deck).length > 0) return "deck";
    return kindOf(puzzleOf(state).board).versions.isDealt ? "new" : "board";
  }

  #count(board: AnyBoard): number | undefined {
    if ("count" in this.#form) return this.#form.count;
    return hasGrid(board) ? 6 : 2;
  }

  #recipe(state: State): Recipe {
    const like = puzzleOf(state);
    const boards = {
      board: () => [like],
      deck: () => printableOf(state.history.present.boards),
      new: () => ({ like, count: this.#count(like.board) ?? 1, distance: this.#form.distance }),
    }[this.#source(state)]();
    return {
      boards,
      asks: this.#asks.asksOn(subjectOf(state)),
      steps: this.#asks.steps,
      versions: this.#form.versions ?? 1,
    };
  }

  /**
   * The number of boards that the teacher typed, if fewer were found. Falling short of the default number is not
   * reported.
   */
  #unmetCount({ versions: [first = []] }: Made, state: State): number | undefined {
    const { count, distance } = this.#form;
    const wanted = this.#count(puzzleOf(state).board) ?? 0;
    const wasAsked = this.#source(state) === "new" && (count !== undefined || distance !== undefined);
    return wasAsked && first.length < wanted ? wanted : undefined;
  }

  #shortfall(state: State, lang: Lang): Content {
    const made = this.#making.value;
    if (!made) return nothing;
    const words = worksheetWordsOn(puzzleOf(state).board, lang);
    const found = made.versions[0]?.length ?? 0;
    const wanted = this.#unmetCount(made, state);
    const { distance } = this.#form;
    const fewer =
      wanted !== undefined &&
      (distance ? words.fewerAt(found, wanted, distance) : words.fewer(found, wanted));
    return html`<div class="row" role="status">
      ${note(paragraph([fewer, made.repeats && words.repeats], lang))}
      ${button({ label: fewer ? words.useFewer(found) : words.anyway, action: () => this.#open(made, state, lang) })}
    </div>`;
  }

  #set(change: Partial<Form>): void {
    this.#form = { ...this.#form, ...change };
    if (!("title" in change || "answers" in change)) this.#making.reset();
    this.changed();
  }

  #make(form: HTMLFormElement, state: State, lang: Lang): void {
    void this.#making.start(async (control) => {
      const made = await makeSheet(this.#recipe(state), control);
      if (made.repeats || this.#unmetCount(made, state)) return made;
      // Somebody who has gone to another tab meanwhile is not pulled away from what they are doing now.
      if (form.getClientRects().length > 0) this.#open(made, state, lang);
      return undefined;
    });
  }

  /** Dealt boards have no title, so a sheet takes that of the puzzle that they were dealt from. */
  #open({ versions, asks }: Made, state: State, lang: Lang): void {
    const title = this.#form.title.trim() || sheetTitle(puzzleOf(state).board, lang);
    location.hash = sheetLink({ title, versions, asks, answers: this.#form.answers });
  }
}

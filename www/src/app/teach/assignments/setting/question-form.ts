import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { untitled } from "../../../../core/deck.js";
import { core } from "../../../../engine/core.js";
import { textOfBoard } from "../../../../engine/kinds.js";
import type { Scope } from "../../../../engine/scope.js";
import { randomId } from "../../../../engine/seed.js";
import type { Control } from "../../../../engine/task.js";
import { Task } from "../../../../engine/task.js";
import type { Description } from "../../../../engine/types";
import { searchWords } from "../../../../features/strategy/words.js";
import type { Lang } from "../../../../i18n/table.js";
import { hasGrid, kindOf } from "../../../../kinds/index.js";
import type { Content } from "../../../../ui/controls.js";
import { select } from "../../../../ui/controls.js";
import { note, problem, taskStatus } from "../../../../ui/status.js";
import { countField, marksField } from "../../fields.js";
import { ASKED_SEARCHES, isSearchAsk } from "../../questions/ask.js";
import { AskForm } from "../../questions/ask-form.js";
import { FURTHEST } from "../../questions/boards.js";
import { questionWordsOn } from "../../questions/words.js";
import { worksheetWordsOn } from "../../worksheet/words.js";
import type { AssignedAsk, Question } from "../format/assignment.js";
import { MOST_MARKS, MOST_VERSIONS } from "../format/assignment.js";
import { topMarks } from "../marking/heuristic.js";
import { assignmentWords } from "../words.js";
import type { Recipe } from "./dealing.js";
import { deal, hasVersions } from "./dealing.js";
import { HeuristicForm } from "./heuristic-form.js";
import { puzzleGroups, puzzlePicker } from "./puzzle-picker.js";
import { settingWords } from "./words.js";

const KINDS = ["solve", "order", "table", "audit", "heuristic"] as const;
const USUAL = { marks: 4, versions: 100 };

interface Fields {
  readonly kind: AssignedAsk["kind"];
  readonly distance: number | undefined;
  readonly versions: number | undefined;
  readonly marks: number;
}

export interface QuestionFormOptions {
  /** The question to edit. Without one, the form adds a question. */
  readonly question: Question | undefined;
  /** The number of versions that the teacher asked for last. */
  readonly versions: number | undefined;
  readonly boardOnShow: string;
  readonly myPuzzles: readonly string[];
  /** Gets the question, and the number of versions that were wanted. It may throw a `Fault`, which the form shows. */
  keep(question: Question, versions: number | undefined): void;
}

function textOfQuestion({ boards: [first = ""], title }: Question): string {
  return textOfBoard({ ...core.describe(first).board, title });
}

/** The form that adds a question to an assignment, or edits one. */
export class QuestionForm {
  readonly #dealing: Task<void>;
  readonly #asks: AskForm;
  readonly #heuristic: HeuristicForm;
  #puzzle: Description;
  #fields: Fields;
  /**
   * The choices that decided the boards and the right answers when the form opened. While they are unchanged, an
   * edited question keeps its boards and its id.
   */
  readonly #opening: string;

  constructor(
    private readonly options: QuestionFormOptions,
    private readonly scope: Scope,
  ) {
    const { question, boardOnShow, versions } = options;
    const ask = question?.ask;
    this.#dealing = new Task(scope);
    this.#asks = new AskForm(() => this.#changed());
    this.#heuristic = new HeuristicForm(ask?.kind === "heuristic" ? ask : undefined, scope);
    this.#puzzle = core.describe(question ? textOfQuestion(question) : boardOnShow);
    this.#fields = {
      kind: ask?.kind ?? (hasGrid(this.#puzzle.board) ? "solve" : "order"),
      distance: undefined,
      versions: question?.boards.length ?? versions ?? USUAL.versions,
      marks: question?.marks ?? USUAL.marks,
    };
    this.#asks.choose({ searches: ["astar"] });
    if (ask?.kind === "audit") this.#asks.choose({ heuristic: ask.heuristic });
    if (ask && "search" in ask)
      this.#asks.choose({ ...ask.search, searches: [ask.search.algorithm], steps: ask.steps });
    this.#set({});
    this.#opening = this.#deciding;
  }

  get #recipe(): Recipe | undefined {
    const puzzle = this.#puzzle;
    const { kind, distance, versions = 1 } = this.#fields;
    const [ask] = kind === "heuristic" ? [] : this.#asks.asksOn({ puzzle });
    const isVersioned = hasVersions(kind, puzzle.board);
    return (
      ask && {
        puzzle,
        ask,
        steps: this.#asks.steps,
        distance: isVersioned && hasGrid(puzzle.board) ? distance : undefined,
        versions: isVersioned ? versions : 1,
      }
    );
  }

  get #deciding(): string {
    return JSON.stringify({
      ...(this.#recipe ?? this.#heuristic.rules),
      puzzle: untitled(this.#puzzle.text),
    });
  }

  /** The question that is being edited, if its boards and what it asks of them are unchanged. */
  get #unchanged(): Question | undefined {
    return this.#deciding === this.#opening ? this.options.question : undefined;
  }

  render(lang: Lang): TemplateResult {
    const words = settingWords[lang];
    const { question } = this.options;
    const { board, lack } = this.#puzzle;
    const refusal = lack ? problem(lack, lang) : !kindOf(board).fitsPaper(board) && note(words.tooLarge);
    const isReady = !refusal && (this.#fields.kind !== "heuristic" || this.#heuristic.ask);
    const submit = (event: Event): void => {
      event.preventDefault();
      if (isReady) void this.#dealing.start((control) => this.#keep(control));
    };
    return html`<form class="teach-form" @submit=${submit}>
      <div class="teach-columns">
        <div class="stack">
          ${guard([lang], () => this.#picker(lang))}
          <div class="question-preview" aria-hidden="true">${guard([board], () => kindOf(board).pictures.whole(board))}</div>
        </div>
        <div class="stack">${refusal || this.#askFields(lang)}</div>
      </div>
      ${question && !this.#unchanged ? note(words.becomesNew) : nothing}${taskStatus(this.#dealing, lang, words.dealing)}
      <p><button class="button primary" aria-disabled=${isReady ? nothing : "true"}><span>${words.keep[question ? "edit" : "add"]}</span></button></p>
    </form>`;
  }

  #picker(lang: Lang): TemplateResult {
    const words = settingWords[lang];
    const { question, boardOnShow, myPuzzles } = this.options;
    const own = [
      [words.asSet, question ? [textOfQuestion(question)] : []],
      [words.onShow, [boardOnShow]],
      [words.mine, myPuzzles],
    ] as const;
    const choose = (text: string): void => {
      this.#puzzle = core.describe(text);
      const isBarred = this.#fields.kind === "heuristic" && !hasGrid(this.#puzzle.board);
      this.#set(isBarred ? { kind: "order" } : {});
    };
    return puzzlePicker(puzzleGroups(own, lang), choose, lang);
  }

  #askFields(lang: Lang): TemplateResult {
    const puzzle = this.#puzzle;
    const { board } = puzzle;
    const { kind } = this.#fields;
    const words = questionWordsOn(board, lang);
    const kinds = KINDS.filter((one) => one !== "heuristic" || hasGrid(board)).map(
      (one) => [one, one === "heuristic" ? assignmentWords[lang].writeHeuristic : words.kinds[one]] as const,
    );
    const kindField = select(words.ask, kinds, kind, (one) => this.#set({ kind: one }));
    if (kind === "heuristic") return html`${kindField}${this.#heuristic.render(lang)}`;
    return html`${kindField}${this.#searchField(lang)}${this.#asks.renderSettings({ puzzle }, lang)}${this.#numbers(lang)}`;
  }

  #searchField(lang: Lang): Content {
    const ask = this.#recipe?.ask;
    if (!ask || !isSearchAsk(ask)) return nothing;
    const searches = ASKED_SEARCHES.map((name) => [name, searchWords[lang].algorithms[name]] as const);
    return select(settingWords[lang].search, searches, ask.search.algorithm, (name) =>
      this.#asks.choose({ searches: [name] }),
    );
  }

  #numbers(lang: Lang): TemplateResult {
    const { board } = this.#puzzle;
    const words = settingWords[lang];
    const fields = this.#fields;
    const isVersioned = hasVersions(fields.kind, board);
    const distance = {
      label: worksheetWordsOn(board, lang).distance,
      most: FURTHEST,
      value: fields.distance,
      whenEmpty: words.asItStands,
    };
    const versions = { label: words.versionCount, most: MOST_VERSIONS, value: fields.versions };
    return html`<div class="teach-fields">
        ${isVersioned && hasGrid(board) ? countField(distance, (typed) => this.#set({ distance: typed })) : nothing}
        ${isVersioned ? countField(versions, (typed) => this.#set({ versions: typed })) : nothing}
        ${marksField(words.marks, MOST_MARKS, fields.marks, (marks) => this.#set({ marks }))}
      </div>
      ${isVersioned ? html`<p class="muted">${words.versionsHint(MOST_VERSIONS)}</p>` : nothing}`;
  }

  #set(change: Partial<Fields>): void {
    this.#fields = { ...this.#fields, ...change };
    const { kind } = this.#fields;
    if (kind === "heuristic") this.#heuristic.measure(this.#puzzle);
    this.#asks.choose({ kinds: kind === "heuristic" ? [] : [kind] });
  }

  #changed(): void {
    this.#dealing.reset();
    this.scope.changed();
  }

  async #keep(control: Control): Promise<void> {
    const recipe = this.#recipe;
    const unchanged = this.#unchanged;
    const named = { id: unchanged?.id ?? randomId(), title: this.#puzzle.board.title };
    const { ask } = this.#heuristic;
    if (recipe) {
      const dealt = unchanged ?? (await deal(recipe, control));
      control.signal.throwIfAborted();
      const wanted = unchanged || recipe.versions === 1 ? undefined : recipe.versions;
      this.options.keep(
        { ...named, marks: this.#fields.marks, ask: dealt.ask, boards: dealt.boards },
        wanted,
      );
    } else if (ask) {
      this.options.keep(
        { ...named, marks: topMarks(ask.tiers), ask, boards: [untitled(this.#puzzle.text)] },
        undefined,
      );
    }
  }
}

import { mdiDownload } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { type Context, type Lab, type Layout, type Mode, SETTINGS } from "../../elements/mode";
import { variantSwitches } from "../../elements/search/variants";
import { weightField } from "../../elements/search/weight";
import { type Choice, parseChoice, variantOf } from "../../engine/catalogue";
import { kindOf } from "../../engine/kinds";
import { csv } from "../../export/csv";
import { download } from "../../export/download";
import type { Figure } from "../../export/drawing";
import type { Pictured } from "../../export/pictured";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { traceWords } from "../../i18n/trace";
import { type Control, Task } from "../../model/task";
import { thumbnail } from "../../render/board";
import { button } from "../../render/controls";
import { heading, titleOf } from "../../render/heading";
import { methodName } from "../../render/method-name";
import { still } from "../../render/scene";
import { note, taskStatus } from "../../render/status";
import { verdict, verdictOf } from "../../render/verdict";
import { traceFigure } from "./trace-picture";
import { type TraceTable, tableOf } from "./trace-rows";
import { traceFields, traceTable } from "./trace-table";

const PAGE_ROWS = 50;
/** Each row draws a board, and beyond this many the page would drag. */
const MOST_SHOWN = 1000;
const MOST_SAVED = 100_000;

/** A search as the table that a student fills in by hand. */
class Trace implements Mode, Pictured {
  readonly #fetching: Task<void>;
  /** Its value is whether the file was cut short. */
  readonly #saving: Task<boolean>;
  /** Kept while more rows are fetched, so that the reader keeps their place. */
  #table: TraceTable | undefined;

  constructor(
    private readonly context: Context,
    private readonly choice: Choice,
  ) {
    this.#fetching = new Task(() => context.changed());
    this.#saving = new Task(() => context.changed());
    this.#more();
  }

  dispose(): void {
    this.#fetching.reset();
    this.#saving.reset();
  }

  async picture(lang: Lang, control: Control): Promise<Figure> {
    const { board } = this.context.puzzle;
    return traceFigure(board, this.choice, this.#table ?? (await this.#fetch(PAGE_ROWS, control)), lang);
  }

  render(): Layout {
    const { puzzle, language: lang } = this.context;
    const words = traceWords[lang];
    const { rows = [], answer } = this.#table ?? {};
    const failed = this.#fetching.state.is === "failed";
    const more = !answer && !failed && rows.length < MOST_SHOWN;
    return {
      wide: true,
      heading: nothing,
      panel: nothing,
      bar: nothing,
      stage: html`<div class="trace">
        <div class="trace-side">
          ${heading(puzzle.board, lang)}${kindOf(puzzle.board) === "large-maze" ? this.#maze() : nothing}
          <p class="method implied">${methodName(this.choice, lang)}</p>
          <div class="row pickers">${weightField(this.context, this.choice)}${variantOf(this.choice) ? variantSwitches(this.context, this.choice) : nothing}</div>
          ${rows.length > 0 ? html`<p class="sentence">${words[answer ? "whole" : "first"](rows.length)}</p>` : nothing}
          ${answer ? verdict(verdictOf(answer, puzzle.board, lang)) : nothing}
          <div class="row">
            ${button({ icon: mdiDownload, label: words.download, hint: words.most(MOST_SAVED), disabled: rows.length === 0, action: () => this.#save() })}
            ${more ? button({ label: words.more, action: () => this.#more() }) : nothing}
          </div>
          ${taskStatus(this.#fetching, lang)}${taskStatus(this.#saving, lang, words.writing)}
          ${this.#saving.value ? note(words.cutShort(MOST_SAVED)) : nothing}
        </div>
        <div class="trace-rows" role="region" aria-label=${words.table} tabindex="0" ?hidden=${rows.length === 0}>
          ${guard([this.#table, lang], () => traceTable(puzzle.board, rows, this.choice, lang))}
        </div>
      </div>`,
    };
  }

  /** The rows name its cells. */
  #maze(): TemplateResult {
    const { puzzle, language } = this.context;
    const scene = { ...still(puzzle.board, puzzle.board.start), coordinates: true };
    return thumbnail(scene, commonWords[language].start);
  }

  #fetch(steps: number, control: Control): Promise<TraceTable> {
    return tableOf(this.context.puzzle.text, this.choice, steps, control);
  }

  #more(): void {
    const steps = (this.#table?.rows.length ?? 0) + PAGE_ROWS;
    void this.#fetching.start(async (control) => {
      this.#table = await this.#fetch(steps, control);
    });
  }

  #save(): void {
    const { puzzle, language: lang } = this.context;
    void this.#saving.start(async (control) => {
      const { rows, answer } = await this.#fetch(MOST_SAVED, control);
      const ending = answer ? [] : [[`[${traceWords[lang].cutShort(rows.length)}]`]];
      const fields = [[titleOf(puzzle.board, lang)], ...traceFields(rows, this.choice, lang), ...ending];
      download(`fewest-trace-${this.choice.algorithm}.csv`, csv(fields));
      return !answer;
    });
  }
}

export const trace: Lab = {
  id: "trace",
  name: { en: traceWords.en.name, zh: traceWords.zh.name },
  uses: SETTINGS,
  create: (context, choice) => new Trace(context, parseChoice(choice)),
};

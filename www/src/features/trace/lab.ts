import { mdiDownload } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { verdict, verdictOf } from "../../core/answer/verdict";
import type { Context, Lab, Layout, View } from "../../core/view";
import { NO_LINK_KEYS } from "../../core/view";
import { parseStrategy, type Strategy, variantOf } from "../../engine/catalogue";
import type { Scope } from "../../engine/scope";
import { type Control, Task } from "../../engine/task";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { givenTitle, heading } from "../../kinds/heading";
import { button } from "../../ui/controls";
import { csv } from "../../ui/csv";
import { download } from "../../ui/download";
import type { Picture } from "../../ui/picture/picture";
import type { Pictured } from "../../ui/picture/pictured";
import { note, taskStatus } from "../../ui/status";
import { strategyName } from "../strategy/name";
import { searchTies } from "../strategy/settings";
import { STRATEGY_PARTS } from "../strategy/state";
import { variantSwitches } from "../strategy/variants";
import { weightField } from "../strategy/weight";
import { tracePicture } from "./export";
import type { TraceTable } from "./rows";
import { handTrace, namedPicture, namesRows, traceFields, traceTable } from "./table";
import { traceWords } from "./words";

const PAGE_ROWS = 50;
/** Each row draws a board, and beyond this many the page would drag. */
const MOST_SHOWN = 1000;
const MOST_SAVED = 100_000;

/** A search as the table that a student fills in by hand. */
class Trace implements View, Pictured {
  readonly #fetching: Task<void>;
  /** The task's value is whether the file was cut short. */
  readonly #saving: Task<boolean>;
  /** The table is kept while more rows are fetched, so that the reader keeps their place. */
  #table: TraceTable | undefined;

  constructor(
    private readonly context: Context,
    scope: Scope,
    private readonly strategy: Strategy,
  ) {
    this.#fetching = new Task(scope);
    this.#saving = new Task(scope);
    this.#more();
  }

  async picture(lang: Lang, control: Control): Promise<Picture> {
    const { board } = this.context.puzzle;
    return tracePicture(board, this.strategy, this.#table ?? (await this.#fetch(PAGE_ROWS, control)), lang);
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
      stage: html`<div class="trace ${namesRows(puzzle.board) ? "named" : ""}">
        <div class="trace-side">
          ${heading(puzzle.board, lang)}${namesRows(puzzle.board) ? this.#reference() : nothing}
          <p class="method implied">${strategyName(this.strategy, lang)}</p>
          <div class="row trace-settings">${weightField(this.context, this.strategy)}${namesRows(puzzle.board) ? searchTies(this.context, this.strategy) : nothing}${variantOf(this.strategy) ? variantSwitches(this.context, this.strategy) : nothing}</div>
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
          ${guard([this.#table, lang], () => traceTable(puzzle.board, rows, this.strategy, lang))}
        </div>
      </div>`,
    };
  }

  #reference(): TemplateResult {
    const { puzzle, language } = this.context;
    return namedPicture(puzzle.board, commonWords[language].start);
  }

  #fetch(steps: number, control: Control): Promise<TraceTable> {
    return handTrace(this.context.puzzle, this.strategy, steps, control);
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
      const fields = [
        [givenTitle(puzzle.board, lang) || traceWords[lang].name],
        ...traceFields(puzzle.board, rows, this.strategy, lang),
        ...ending,
      ];
      download(`fewest-trace-${this.strategy.algorithm}.csv`, csv(fields));
      return !answer;
    });
  }
}

export const traceLab: Lab = {
  id: "trace",
  name: { en: traceWords.en.name, zh: traceWords.zh.name },
  styles: [],
  uses: STRATEGY_PARTS,
  link: NO_LINK_KEYS,
  create: (context, scope, strategy) => new Trace(context, scope, parseStrategy(strategy)),
};

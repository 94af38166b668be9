import { mdiDownload } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { choicesOf, choose } from "../../../core/choosing";
import type { Context, Layout, View } from "../../../core/view";
import { isSearch } from "../../../engine/catalogue";
import type { Scope } from "../../../engine/scope";
import { Task } from "../../../engine/task";
import { commonWords } from "../../../i18n/common";
import type { Lang } from "../../../i18n/table";
import { gridOf } from "../../../kinds";
import type { Content } from "../../../ui/controls";
import { button, select } from "../../../ui/controls";
import { csv } from "../../../ui/csv";
import { download } from "../../../ui/download";
import { menu } from "../../../ui/menu";
import { menuGroup } from "../../../ui/menu-group";
import type { Picture } from "../../../ui/picture/picture";
import type { Pictured } from "../../../ui/picture/pictured";
import { problem } from "../../../ui/status";
import { Lineup } from "../lineup";
import { keyOf, textbookEntrants } from "../race";
import { budgetPicker, secondsOf } from "../racing";
import { compareWords } from "../words";
import { experimentPicture } from "./export";
import { experimentFields, experimentStage, experimentSummary, type Report } from "./table";
import { Trials } from "./trials";
import { experimentWordsOn } from "./words";

/** The table has this many rows, evenly spaced down to the deepest. */
const ROWS = 12;
/** What can be picked. The second of each is the usual. */
const SIZES = { each: [5, 20, 100], deepest: [12, 24, 36, 60, 120] } as const;

/** Searches against each other over many dealt boards, as in the textbook's table of search costs. */
export class Experiment implements View, Pictured {
  readonly #lineup: Lineup;
  readonly #task: Task<void>;
  #trials: Trials | undefined;
  /** The keys of the entrants that the work was started for. */
  #entered: string | undefined;

  constructor(
    private readonly context: Context,
    scope: Scope,
  ) {
    this.#lineup = new Lineup(context, textbookEntrants);
    this.#task = new Task(scope);
  }

  sync(): void {
    const { context } = this;
    const each = this.#sizeOf("each");
    const deepest = this.#sizeOf("deepest");
    const seconds = secondsOf(context);
    const known = this.#trials?.design;
    if (known?.each !== each || known.depths.at(-1) !== deepest || known.seconds !== seconds) {
      const depths = Array.from({ length: ROWS }, (_, index) => ((index + 1) * deepest) / ROWS);
      this.#trials = new Trials({ puzzle: context.puzzle.text, depths, each, seconds }, () =>
        context.changed(),
      );
      this.#entered = undefined;
    }
    const entered = this.#lineup.searches.map(keyOf).join();
    if (entered !== this.#entered) this.#start();
    this.#entered = entered;
  }

  picture(lang: Lang): Picture {
    return experimentPicture(this.#report(lang));
  }

  render(): Layout {
    const { context } = this;
    const report = this.#report(context.language);
    const { rows, lang } = report;
    const save = (): void => download("fewest-experiment.csv", csv(experimentFields(report)));
    const design = html`${this.#sizePicker("each")}${this.#sizePicker("deepest")}${budgetPicker(context)}`;
    return {
      wide: true,
      heading: nothing,
      panel: nothing,
      lead: this.#lead(report),
      stage: experimentStage(report, this.#task.state.is === "working", (entrant) =>
        this.#lineup.tick(entrant, false),
      ),
      bar: html`<div class="row compare-tools">
        ${this.#pauser()}
        ${button({ icon: mdiDownload, label: "CSV", disabled: rows.length === 0, action: save })}
        ${menu(html`${menuGroup(compareWords[lang].trial, design)}${this.#lineup.adder(isSearch)}`, lang)}
      </div>`,
    };
  }

  #sizeOf(name: keyof typeof SIZES): number {
    return (
      SIZES[name].find((size) => size === choicesOf(this.context.state, "compare")[name]) ?? SIZES[name][1]
    );
  }

  #report(lang: Lang): Report {
    return {
      board: gridOf(this.context.puzzle.board),
      rows: this.#trials?.rows ?? [],
      entrants: this.#lineup.searches,
      lang,
    };
  }

  #start(): void {
    const { context } = this;
    void this.#task.start(async (control) => {
      await this.#trials?.fill(this.#lineup.searches, control);
      context.announcer.say(experimentSummary(this.#report(context.language)));
    });
  }

  #lead(report: Report): TemplateResult {
    const { board, rows, entrants, lang } = report;
    const words = experimentWordsOn(board, lang);
    const { state } = this.#task;
    if (state.is === "failed") return problem(state.problem, lang);
    if (entrants.length === 0) return html`<p class="sentence">${words.none}</p>`;
    const ended = rows.length > 0 ? experimentSummary(report) : words.noBoards;
    return html`<p class="sentence">${state.is === "working" ? words.running : ended}</p>`;
  }

  #pauser(): Content {
    const { puzzle, language: lang } = this.context;
    const { is } = this.#task.state;
    if (is === "working")
      return button({ label: commonWords[lang].cancel, action: () => this.#task.cancel() });
    return is === "cancelled"
      ? button({ label: experimentWordsOn(puzzle.board, lang).goOn, action: () => this.#start() })
      : nothing;
  }

  #sizePicker(name: keyof typeof SIZES): TemplateResult {
    const { context } = this;
    const sizes = SIZES[name].map((size) => [`${size}`, `${size}`] as const);
    const label = experimentWordsOn(context.puzzle.board, context.language)[name];
    return select(label, sizes, `${this.#sizeOf(name)}`, (size) =>
      context.dispatch(choose("compare", { [name]: +size })),
    );
  }
}

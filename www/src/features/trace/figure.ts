import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Track } from "../../core/playhead/track";
import { briefTransport } from "../../core/playhead/transport";
import type { Context, FigureParts, LabFigure, Layout, View } from "../../core/view";
import { EMPTY_LAYOUT } from "../../core/view";
import type { Strategy } from "../../engine/catalogue";
import { parseStrategy } from "../../engine/catalogue";
import type { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import { graphThumbnail } from "../../kinds/graph/picture/picture";
import { thumbnail } from "../../kinds/grid/picture/board";
import { taskStatus } from "../../ui/status";
import { graphSearchScene } from "../search/graph/scene";
import { floodScene } from "../search/picture/flooded";
import { sentence } from "../search/picture/sentence";
import type { AnyStep } from "../search/picture/step";
import { byPicture } from "../search/picture/step";
import { spokenStep } from "../search/step-facts";
import { TracedSearch } from "../search/traced-search";
import { searchTrack } from "../search/tracing";
import { strategyName } from "../strategy/name";
import { STRATEGY_PARTS } from "../strategy/state";
import type { TraceTable } from "./rows";
import { handTrace, namesRows, traceTable } from "./table";
import styles from "./trace.css";
import { traceWords } from "./words";

/** The figure of a longer search ends here. */
const MOST_ROWS = 200;
/** A row that draws a board is slow to draw, so only this many of the latest are kept. */
const MOST_PICTURED = 30;

/** A hand trace that gains a row at each step, beside the graph or the maze as the search has left it. */
class TableFigure implements View {
  readonly #search: TracedSearch;
  readonly #table: Task<TraceTable>;

  constructor(
    private readonly context: Context,
    scope: Scope,
    strategy: Strategy,
  ) {
    this.#search = new TracedSearch(context, scope, strategy, undefined);
    this.#table = new Task(scope);
    void this.#table.start((control) => handTrace(context.puzzle, strategy, MOST_ROWS, control));
  }

  get track(): Track {
    const track = searchTrack([this.#search.tracing], this.context.puzzle.board);
    const table = this.#table.value;
    if (!table) return { ...track, status: this.#table.state.is };
    return table.answer ? track : { ...track, length: table.rows.length };
  }

  sync(): void {
    if (this.#table.value) this.#search.sync();
    const { step } = this.#search;
    if (step) this.context.announcer.follow(this, step.frame.step, () => spokenStep(step));
  }

  render(): Layout {
    return EMPTY_LAYOUT;
  }

  figure(): FigureParts {
    const { playhead, language: lang } = this.context;
    const { step, strategy, outcome } = this.#search;
    const table = this.#table.value;
    const isCutShort = !table?.answer && step?.frame.step === MOST_ROWS;
    return {
      picture: table && step ? this.#picture(table, step) : nothing,
      method: strategyName(strategy, lang),
      sentence: isCutShort
        ? traceWords[lang].first(MOST_ROWS)
        : step
          ? sentence(step)
          : taskStatus(this.#table, lang),
      isNarrated: true,
      outcome,
      controls: table ? briefTransport(playhead, lang) : nothing,
    };
  }

  #picture({ rows }: TraceTable, step: AnyStep): TemplateResult {
    const { board, frame, lang } = step;
    const words = traceWords[lang];
    const isNamed = namesRows(board);
    const shown = rows.slice(0, frame.step).slice(isNamed ? 0 : -MOST_PICTURED);
    const searched = (): TemplateResult =>
      byPicture(
        step,
        (onGrid) => thumbnail({ ...floodScene(onGrid, { small: true }), coordinates: true }, words.position),
        (onGraph) => graphThumbnail(graphSearchScene(onGraph), words.position),
      );
    return html`<div class="trace-figure ${isNamed ? "named" : ""}">
      ${isNamed ? searched() : nothing}
      <div class="trace-rows" role="region" aria-label=${words.table} tabindex="0">${traceTable(board, shown, this.#search.strategy, lang, isNamed)}</div>
    </div>`;
  }
}

/** `figure="table"`. */
export const tableFigure: LabFigure = {
  uses: STRATEGY_PARTS,
  styles: [styles],
  create: (context, scope, strategy) => new TableFigure(context, scope, parseStrategy(strategy)),
};

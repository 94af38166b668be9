import type { Context } from "../../core/view";
import type { Strategy } from "../../engine/catalogue";
import type { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import type { Lang } from "../../i18n/table";
import { gridOf } from "../../kinds";
import { type Chart, chartFor, fetchLog } from "./mapping";
import type { MapStep } from "./picture/scene";
import type { SearchLog } from "./search-log";

/** One search of the board on show, fetched whole. */
export class LoggedSearch {
  readonly task: Task<SearchLog>;

  /** With `tree`, it has dots of its own even where there is a map. */
  constructor(
    private readonly context: Context,
    scope: Scope,
    readonly strategy: Strategy,
    private readonly tree = false,
  ) {
    this.task = new Task(scope);
  }

  /** Starts the work, unless that has been done. */
  need(): void {
    const { text } = this.context.puzzle;
    if (this.task.state.is === "idle")
      void this.task.start((control) => fetchLog(text, this.strategy, control, this.tree));
  }

  /** The search at a step. There is none while there is no chart to paint it on. */
  viewAt(
    step: number,
    map: Chart | null | undefined,
    lang: Lang = this.context.language,
  ): MapStep | undefined {
    const log = this.task.value;
    const chart = chartFor(log, map);
    return (
      chart && { board: gridOf(this.context.puzzle.board), chart, strategy: this.strategy, log, step, lang }
    );
  }
}

import type { Choice } from "../../engine/catalogue";
import type { Lang } from "../../i18n/table";
import { type Chart, chartFor, fetchLog } from "../../model/map/mapping";
import type { SearchLog } from "../../model/map/search-log";
import { Task } from "../../model/task";
import type { MapView } from "../../render/map/scene";
import type { Context } from "../mode";

/** One search of the board on show, fetched whole. */
export class LoggedSearch {
  readonly task: Task<SearchLog>;

  /** With `tree`, it has dots of its own even where there is a map. */
  constructor(
    private readonly context: Context,
    readonly choice: Choice,
    private readonly tree = false,
  ) {
    this.task = new Task(() => context.changed());
  }

  /** Starts the work, unless that has been done. */
  need(): void {
    const { text } = this.context.puzzle;
    if (this.task.state.is === "idle")
      void this.task.start((control) => fetchLog(text, this.choice, control, this.tree));
  }

  /** Absent while there is nothing to paint it on. */
  viewAt(
    step: number,
    map: Chart | null | undefined,
    lang: Lang = this.context.language,
  ): MapView | undefined {
    const log = this.task.value;
    const chart = chartFor(log, map);
    return chart && { board: this.context.puzzle.board, chart, choice: this.choice, log, step, lang };
  }
}

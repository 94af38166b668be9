import type { Progress, State } from "../../core/state";
import type { Records } from "../storage/records";

type Boards = State["progress"];

/** The reader's progress in storage, a record for each board. Tabs follow each other, so no game is written over. */
export class KeptProgress {
  /** This listener is told of progress that another tab has made. */
  onNews: ((progress: Boards) => void) | undefined;
  /** The progress on each board as this tab last read or wrote it. */
  readonly #known = new Map<string, Progress>();

  constructor(private readonly records: Records) {}

  /** Gives the stored progress that this tab has not seen yet. */
  takeUp(): Boards {
    const stored = this.records.entries.filter((entry) => entry.kind === "progress");
    const news = stored.filter(({ board, progress }) => this.#known.get(board) !== progress);
    for (const { board, progress } of news) this.#known.set(board, progress);
    return Object.fromEntries(news.map(({ board, progress }) => [board, progress]));
  }

  /** Passes on whatever another tab has stored. */
  refresh(): void {
    const news = this.takeUp();
    if (Object.keys(news).length > 0) this.onNews?.(news);
  }

  /** Stores the progress that has changed in this tab, and no other. */
  keep(boards: Boards): void {
    for (const [board, progress] of Object.entries(boards)) {
      if (!progress || progress === this.#known.get(board)) continue;
      this.#known.set(board, progress);
      this.records.put({ kind: "progress", board, progress });
    }
  }
}

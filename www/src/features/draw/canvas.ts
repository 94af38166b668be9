import { pick } from "../../core/choosing";
import { editBoard } from "../../core/editing";
import type { Action } from "../../core/state";
import type { Context } from "../../core/view";
import type { Board } from "../../engine/types";
import type { Lang } from "../../i18n/table";

/** The cost of the terrain brush until another is picked. */
const USUAL_COST = 5;

/** What the palette and the painters work on. `follow` gives what else an edit brings about. */
export class Canvas {
  constructor(
    private readonly context: Context,
    private readonly follow: () => Action,
  ) {}

  get board(): Board {
    return this.context.puzzle.board;
  }

  get language(): Lang {
    return this.context.language;
  }

  /** The brush that was picked, if any was. */
  get chosen(): string | undefined {
    return this.context.state.picks.edit.brush;
  }

  /** What the terrain brush lays. */
  get cost(): number {
    return this.context.state.picks.edit.cost ?? USUAL_COST;
  }

  choose(brush: string, cost = this.cost): void {
    this.context.dispatch(pick("edit", { brush, cost }));
  }

  /** Changes with the same `gesture` are undone together. */
  paint(board: Board, gesture?: string): void {
    this.context.dispatch(editBoard(board, gesture), this.follow());
  }

  changed(): void {
    this.context.changed();
  }
}

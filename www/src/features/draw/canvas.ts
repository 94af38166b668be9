import { editBoard } from "../../core/editing";
import type { Action } from "../../core/state";
import type { Context } from "../../core/view";
import { core } from "../../engine/core";
import type { Board } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import type { Canvas } from "../../kinds/grid/canvas";
import { pickTools, toolsOf } from "./state";

/** The cost of the terrain brush until another is picked. */
const USUAL_COST = 5;

/** The board on show, as a kind's tools see it. */
export class BoardCanvas implements Canvas {
  /** `follow` gives what else an edit brings about. */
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

  get chosen(): string | undefined {
    return toolsOf(this.context.state).brush;
  }

  get cost(): number {
    return toolsOf(this.context.state).cost ?? USUAL_COST;
  }

  get prefersOneGrid(): boolean {
    return toolsOf(this.context.state).oneGrid ?? true;
  }

  *earlierBoards(): Iterable<Board> {
    const { past, present } = this.context.state.history;
    for (const { document, boards } of [...past].reverse()) {
      const text = boards[present.index];
      if (document === present.document && text !== undefined) yield core.describe(text).board;
    }
  }

  choose(brush: string, cost = this.cost): void {
    this.context.dispatch(pickTools({ brush, cost }));
  }

  preferOneGrid(oneGrid: boolean): void {
    this.context.dispatch(pickTools({ oneGrid }));
  }

  paint(board: Board, gesture?: string): void {
    this.context.dispatch(editBoard(board, gesture), this.follow());
  }

  changed(): void {
    this.context.changed();
  }
}

import { editBoard } from "../../core/editing";
import type { Action } from "../../core/state";
import { refuse } from "../../core/versions";
import type { Context } from "../../core/view";
import { core } from "../../engine/core";
import type { AnyBoard, Message } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { hasGrid } from "../../kinds";
import type { Canvas } from "../../kinds/canvas";
import { pickTools, toolsOf } from "./state";

/** The cost of the terrain brush until another is picked. */
const USUAL_COST = 5;

/** The board on show, as a kind's tools see it. */
export class BoardCanvas implements Canvas<AnyBoard> {
  /** `follow` gives what else an edit brings about. */
  constructor(
    private readonly context: Context,
    private readonly follow: () => Action,
  ) {}

  get board(): AnyBoard {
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

  *earlierBoards(): Iterable<AnyBoard> {
    const { past, present } = this.context.state.history;
    for (const { document, boards } of [...past].reverse()) {
      const text = boards[present.index];
      const board = document === present.document && text !== undefined && core.describe(text).board;
      if (board && hasGrid(board) === hasGrid(this.board)) yield board;
    }
  }

  choose(brush: string, cost = this.cost): void {
    this.context.dispatch(pickTools({ brush, cost }));
  }

  preferOneGrid(oneGrid: boolean): void {
    this.context.dispatch(pickTools({ oneGrid }));
  }

  paint(board: AnyBoard, gesture?: string): void {
    this.context.dispatch(editBoard(board, gesture), this.follow());
  }

  refuse(reason: Message): void {
    this.context.dispatch(refuse(reason));
  }

  changed(): void {
    this.context.changed();
  }
}

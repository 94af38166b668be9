import type { Context } from "../../core/view";
import { gridOf } from "../../kinds";
import { eventCell, leaveFocus, moveFocus } from "../../kinds/grid/cursor";
import { placeIn } from "../../kinds/grid/maze";
import type { BoardInput } from "../../kinds/grid/picture/board";
import { type Cell, sameCell } from "../../kinds/grid/squares";
import { consume } from "../../ui/events";
import { searchFacts } from "./picture/cell-facts";
import type { SearchStep } from "./picture/step";

/** Follows the cell of a maze that the reader is looking at, by pointer, tap or focus. It changes nothing. */
export class Inspector implements BoardInput {
  /** The cell that was tapped or has the focus. It stays as the search goes on. */
  #kept: Cell | undefined;
  #hovered: Cell | undefined;

  constructor(
    private readonly context: Context,
    private readonly shown: () => SearchStep | undefined,
  ) {}

  get cell(): Cell | undefined {
    return this.#hovered ?? this.#kept;
  }

  get cursor(): Cell {
    return this.#kept ?? placeIn(gridOf(this.context.puzzle.board).start) ?? [0, 0];
  }

  remark(cell: Cell): string | undefined {
    const step = this.shown();
    return step && sameCell(cell, this.#kept) ? searchFacts(step, cell) : undefined;
  }

  leave(): void {
    this.#hovered = undefined;
    this.context.changed();
  }

  handleEvent(event: Event): void {
    const before = this.cell;
    const cell = eventCell(event);
    if (event instanceof KeyboardEvent) {
      if (cell && moveFocus(event, cell)) consume(event);
    } else if (event.type === "pointermove") {
      this.#hovered = (event as PointerEvent).pointerType === "touch" ? undefined : cell;
    } else if (event.type === "pointerdown") {
      leaveFocus(event);
      this.#kept = cell && sameCell(cell, this.#kept) ? undefined : cell;
    } else if (event.type === "focusin") {
      this.#kept = cell;
      this.#hovered = undefined;
    }
    if (`${before}` !== `${this.cell}` || event.type === "focusin") this.context.changed();
  }
}

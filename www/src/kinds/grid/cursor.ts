import type { Cell } from "./squares";
import { shifted } from "./squares";

export function cellOf(target: EventTarget | null): Cell | undefined {
  const [row, column] = (target instanceof HTMLElement && target.dataset.cell?.split(",").map(Number)) || [];
  return row === undefined || column === undefined ? undefined : [row, column];
}

/** A large maze has no element for most of its cells. */
function cellByBounds(grid: Element, { clientX, clientY }: MouseEvent): Cell {
  const { top, left, height, width } = grid.getBoundingClientRect();
  const index = (share: number, attribute: string): number => {
    const count = Number(grid.getAttribute(attribute));
    return Math.min(Math.max(Math.floor(share * count), 0), count - 1);
  };
  return [index((clientY - top) / height, "aria-rowcount"), index((clientX - left) / width, "aria-colcount")];
}

/** The cell under a pointer on the grid that is listening. It is looked up afresh, wherever the layout has put the board. */
export function cellUnder(event: MouseEvent): Cell | undefined {
  const grid = event.currentTarget as HTMLElement;
  const under = (grid.getRootNode() as ShadowRoot).elementFromPoint(event.clientX, event.clientY);
  return grid.contains(under) ? (cellOf(under) ?? cellByBounds(grid, event)) : undefined;
}

/** The cell that a board's event is about. */
export function eventCell(event: Event): Cell | undefined {
  return event instanceof PointerEvent && event.type !== "click" ? cellUnder(event) : cellOf(event.target);
}

export const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Moves the focus about a grid with the arrow keys. Returns whether the key was one of them. */
export function moveFocus(event: KeyboardEvent, cell: Cell): boolean {
  const way = ARROWS[event.key];
  if (!way) return false;
  focusCell(event.currentTarget as HTMLElement, shifted(cell, way));
  return true;
}

/** Keeps a press on a grid from focusing its cell, so that the arrow keys stay with the view round it. */
export function leaveFocus(event: Event): void {
  event.preventDefault();
  (event.currentTarget as Element).closest<HTMLElement>(".frame")?.focus({ preventScroll: true });
}

/** It does nothing if the grid has no such cell. */
export function focusCell(grid: HTMLElement | undefined, cell: Cell): void {
  grid?.querySelector<HTMLElement>(`[data-cell="${cell.join()}"]`)?.focus();
}

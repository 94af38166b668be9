import type { Board, Message } from "../engine/types";
import type { Lang } from "../i18n/table";

/** What the palettes and the painters work on: the board being drawn, and the tools in hand. */
export interface Canvas<B = Board> {
  readonly board: B;
  readonly language: Lang;
  /** The brush that was picked, if any was. */
  readonly chosen: string | undefined;
  /** The cost that the terrain brush lays. */
  readonly cost: number;
  /** Whether the reader wants a small maze, or a lot of cars, on one grid. */
  readonly prefersOneGrid: boolean;
  /** This board as it was before each edit that can be undone, the latest first. */
  earlierBoards(): Iterable<B>;
  choose(brush: string, cost?: number): void;
  preferOneGrid(isOne: boolean): void;
  /** Changes the board. Changes with the same `gesture` are undone together. */
  paint(board: B, gesture?: string): void;
  /** Says why an edit was not made. */
  refuse(reason: Message): void;
  changed(): void;
}

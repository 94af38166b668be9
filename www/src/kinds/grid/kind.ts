import type { Board } from "../../engine/types";
import type { Kind } from "../kind";
import type { Squares } from "./squares";

/** What a kind of puzzle adds if it is drawn on a grid. */
export interface GridKind extends Kind<Board> {
  /** The name of a position, if it has one. In a maze, that is the cell of the piece. */
  nameOf(squares: Squares): string | undefined;
  /** The grid of a position that a search has named. */
  squaresAt(board: Board, position: string): Squares;
  /** Whether a position fits the bit mask of the contest programs. */
  hasBits(board: Board): boolean;
  /** Whether the distances that a heuristic adds up are drawn as lines, where they would be badges on the pieces. */
  readonly linksShares: boolean;
}

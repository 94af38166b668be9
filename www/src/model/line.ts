import { at, type Cell, cellsOf, EMPTY, isPiece, type Move, type Squares, sameCell } from "./squares";

/** A piece keeps its `id` through a line of moves, so an animation never guesses which one moved. */
export interface Piece {
  readonly id: number;
  readonly label: string;
  readonly cell: Cell;
}

export function piecesOf(squares: Squares): Piece[] {
  return cellsOf(squares)
    .map((cell, id) => ({ id, cell, label: at(squares, cell) }))
    .filter(({ label }) => isPiece(label));
}

/** A depth-first solution can run to many thousands of moves; a kept position this often keeps scrubbing instant. */
const CHECKPOINT = 256;

/** A start and a sequence of moves that the core has vouched for. */
export class Line {
  readonly #checkpoints: (readonly Piece[])[];

  constructor(
    readonly start: Squares,
    readonly moves: readonly Move[],
  ) {
    this.#checkpoints = [piecesOf(start)];
  }

  piecesAfter(count: number): readonly Piece[] {
    const checkpoint = Math.min(Math.floor(count / CHECKPOINT), this.#checkpoints.length - 1);
    let pieces = this.#checkpoints[checkpoint] ?? [];
    let made = checkpoint * CHECKPOINT;
    for (const { from, to } of this.moves.slice(made, count)) {
      pieces = pieces.map((piece) => (sameCell(piece.cell, from) ? { ...piece, cell: to } : piece));
      if (++made === this.#checkpoints.length * CHECKPOINT) this.#checkpoints.push(pieces);
    }
    return pieces;
  }

  squaresAfter(count: number): string[][] {
    const squares = this.start.map((line) => line.map((square) => (isPiece(square) ? EMPTY : square)));
    for (const { cell, label } of this.piecesAfter(count)) squares[cell[0]]?.splice(cell[1], 1, label);
    return squares;
  }
}

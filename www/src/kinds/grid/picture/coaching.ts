import { gradeSign, type LegalMove } from "../../legal-move";
import type { Shape } from "../blocks";
import type { Costed } from "../costs";
import { type Cell, sameCell, shifted } from "../squares";
import { frontOf } from "./outline";
import type { Mark, Reveal } from "./scene";

/** Only a piece that glides in a large maze has more moves than this, and marks for them would cover the floor. */
const MOST_TARGETS = 1000;

function targetMark(legalMove: LegalMove, shape: Shape, board: Costed): Mark {
  const { change, to } = legalMove;
  const cell = shifted(to, frontOf(shape, legalMove));
  if (!change) return { cell, kind: "target" };
  return { cell, badge: { text: gradeSign(legalMove, board), kind: `option ${change}`, centred: true } };
}

/** A piece that can move. Once the coach knows, its badge is that of its best move. */
function pieceMark(cell: Cell, shape: Shape, moves: readonly LegalMove[], board: Costed): Mark {
  const [best] = [...moves].sort((one, other) => (one.extra ?? 0) - (other.extra ?? 0));
  if (!best?.change) return { cell, shape, kind: "movable" };
  return { cell, shape, badge: { text: gradeSign(best, board), kind: best.change } };
}

/** Shows the moves of the piece in hand or, with none, the pieces that can move. The coach reveals the moves of each. */
export function legalMoveMarks(
  legal: readonly LegalMove[],
  held: Cell | undefined,
  shapeOn: (cell: Cell) => Shape,
  board: Costed,
): { marks: Mark[]; reveals: Reveal[] } {
  const movesOf = (cell: Cell): LegalMove[] => legal.filter(({ from }) => sameCell(from, cell));
  const targetsOf = (cell: Cell): Mark[] => {
    const moves = movesOf(cell);
    return moves.length > MOST_TARGETS ? [] : moves.map((move) => targetMark(move, shapeOn(cell), board));
  };
  if (held)
    return { marks: [{ cell: held, shape: shapeOn(held), kind: "ring" }, ...targetsOf(held)], reveals: [] };
  const pieces = legal
    .filter((legalMove) => movesOf(legalMove.from)[0] === legalMove)
    .map(({ from }) => from);
  const graded = legal[0]?.change ? pieces : [];
  return {
    marks: pieces.map((cell) => pieceMark(cell, shapeOn(cell), movesOf(cell), board)),
    reveals: graded.map((cell) => ({ cell, marks: targetsOf(cell) })),
  };
}

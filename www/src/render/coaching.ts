import type { Change } from "../engine/types";
import type { Shape } from "../model/blocks";
import type { Costed } from "../model/costs";
import { type Cell, type Move, sameCell, shifted } from "../model/squares";
import { frontOf } from "./outline";
import type { Mark, Reveal } from "./scene";

/** A legal move, with what it would do once the coach knows. */
export interface Choice extends Move {
  readonly change?: Change;
  /** What it would waste. Only on a board with costs does that say more than `change`. */
  readonly extra?: number | undefined;
}

/** Only a piece that glides in a large maze has more moves than this, and marks for them would cover the floor. */
const MOST_TARGETS = 1000;

/** The signs say what the colours say. */
const SIGNS = { closer: "−1", level: "0", further: "+1" };

function signOf(change: Change, { extra }: Choice, board: Costed): string {
  if (!board.costs) return SIGNS[change];
  return extra ? `+${extra}` : "0";
}

function targetMark(choice: Choice, shape: Shape, board: Costed): Mark {
  const { change, to } = choice;
  const cell = shifted(to, frontOf(shape, choice));
  if (!change) return { cell, kind: "target" };
  return { cell, badge: { text: signOf(change, choice, board), kind: `option ${change}`, centred: true } };
}

/** A piece that can move. Once the coach knows, its badge is that of its best move. */
function pieceMark(cell: Cell, shape: Shape, moves: readonly Choice[], board: Costed): Mark {
  const [best] = [...moves].sort((one, other) => (one.extra ?? 0) - (other.extra ?? 0));
  if (!best?.change) return { cell, shape, kind: "movable" };
  return { cell, shape, badge: { text: signOf(best.change, best, board), kind: best.change } };
}

/** Shows the moves of the piece in hand or, with none, the pieces that can move. The coach reveals the moves of each. */
export function choiceMarks(
  choices: readonly Choice[],
  held: Cell | undefined,
  shapeOn: (cell: Cell) => Shape,
  board: Costed,
): { marks: Mark[]; reveals: Reveal[] } {
  const movesOf = (cell: Cell): Choice[] => choices.filter(({ from }) => sameCell(from, cell));
  const targetsOf = (cell: Cell): Mark[] => {
    const moves = movesOf(cell);
    return moves.length > MOST_TARGETS ? [] : moves.map((move) => targetMark(move, shapeOn(cell), board));
  };
  if (held)
    return { marks: [{ cell: held, shape: shapeOn(held), kind: "ring" }, ...targetsOf(held)], reveals: [] };
  const pieces = choices.filter((choice) => movesOf(choice.from)[0] === choice).map(({ from }) => from);
  const graded = choices[0]?.change ? pieces : [];
  return {
    marks: pieces.map((cell) => pieceMark(cell, shapeOn(cell), movesOf(cell), board)),
    reveals: graded.map((cell) => ({ cell, marks: targetsOf(cell) })),
  };
}

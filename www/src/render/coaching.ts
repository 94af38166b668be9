import type { Change } from "../engine/types";
import type { Shape } from "../model/blocks";
import { type Cell, type Move, sameCell, shifted } from "../model/squares";
import { frontOf } from "./outline";
import type { Mark, Reveal } from "./scene";

/** A legal move, with what it would do once the coach knows. */
export interface Choice extends Move {
  readonly change?: Change;
}

/** The signs say what the colours say. */
const SIGNS = { closer: "−1", level: "0", further: "+1" };
const BEST_FIRST = ["closer", "level", "further"] as const;

function targetMark({ change, ...move }: Choice, shape: Shape): Mark {
  const cell = shifted(move.to, frontOf(shape, move));
  if (!change) return { cell, kind: "target" };
  return { cell, badge: { text: SIGNS[change], kind: `option ${change}`, centred: true } };
}

/** A piece that can move. Once the coach knows, its badge is that of its best move. */
function pieceMark(cell: Cell, shape: Shape, moves: readonly Choice[]): Mark {
  const best = BEST_FIRST.find((change) => moves.some((move) => move.change === change));
  return best ? { cell, shape, badge: { text: SIGNS[best], kind: best } } : { cell, shape, kind: "movable" };
}

/** Shows the moves of the piece in hand or, with none, the pieces that can move. The coach reveals the moves of each. */
export function choiceMarks(
  choices: readonly Choice[],
  held: Cell | undefined,
  shapeOn: (cell: Cell) => Shape,
): { marks: Mark[]; reveals: Reveal[] } {
  const movesOf = (cell: Cell): Choice[] => choices.filter(({ from }) => sameCell(from, cell));
  const targetsOf = (cell: Cell): Mark[] => movesOf(cell).map((move) => targetMark(move, shapeOn(cell)));
  if (held)
    return { marks: [{ cell: held, shape: shapeOn(held), kind: "ring" }, ...targetsOf(held)], reveals: [] };
  const pieces = choices.filter((choice) => movesOf(choice.from)[0] === choice).map(({ from }) => from);
  const graded = choices[0]?.change ? pieces : [];
  return {
    marks: pieces.map((cell) => pieceMark(cell, shapeOn(cell), movesOf(cell))),
    reveals: graded.map((cell) => ({ cell, marks: targetsOf(cell) })),
  };
}

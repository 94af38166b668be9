import type { Change } from "../engine/types";
import { type Cell, type Move, sameCell } from "../model/squares";
import type { Mark, Reveal } from "./scene";

/** A legal move, with what it would do once the coach knows. */
export interface Choice extends Move {
  readonly change?: Change;
}

/** The signs say what the colours say. */
const SIGNS = { closer: "−1", level: "0", further: "+1" };
const BEST_FIRST = ["closer", "level", "further"] as const;

function targetMark({ to: cell, change }: Choice): Mark {
  if (!change) return { cell, kind: "target" };
  return { cell, badge: { text: SIGNS[change], kind: `option ${change}`, centred: true } };
}

/** A piece that can move. Once the coach knows, its badge is that of its best move. */
function pieceMark(cell: Cell, moves: readonly Choice[]): Mark {
  const best = BEST_FIRST.find((change) => moves.some((move) => move.change === change));
  return best ? { cell, badge: { text: SIGNS[best], kind: best } } : { cell, kind: "movable" };
}

/** Shows the moves of the piece in hand or, with none, the pieces that can move. The coach reveals the moves of each. */
export function choiceMarks(
  choices: readonly Choice[],
  held: Cell | undefined,
): { marks: Mark[]; reveals: Reveal[] } {
  const movesOf = (cell: Cell): Choice[] => choices.filter(({ from }) => sameCell(from, cell));
  if (held) return { marks: [{ cell: held, kind: "ring" }, ...movesOf(held).map(targetMark)], reveals: [] };
  const pieces = choices.filter((choice) => movesOf(choice.from)[0] === choice).map(({ from }) => from);
  const graded = choices[0]?.change ? pieces : [];
  return {
    marks: pieces.map((cell) => pieceMark(cell, movesOf(cell))),
    reveals: graded.map((cell) => ({ cell, marks: movesOf(cell).map(targetMark) })),
  };
}

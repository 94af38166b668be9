import type { Change } from "../engine/types";
import { type Cell, type Move, sameCell } from "../model/squares";
import type { Arrow, Mark } from "./scene";

/** A legal move, with what it would do once the coach knows. */
export interface Choice extends Move {
  readonly change?: Change;
}

/** The signs say what the colours say. */
const SIGNS = { closer: "−1", level: "0", further: "+1" };
const BEST_FIRST = ["closer", "level", "further"] as const;
/** More arrows than this would hide the board. */
const MOST_ARROWS = 40;

function markOf(cell: Cell, change: Change | undefined, plain: string): Mark {
  return change ? { cell, kind: `ring ${change}`, text: SIGNS[change] } : { cell, kind: plain };
}

/** Shows the moves of the piece in hand or, with none, the pieces that can move. */
export function choiceMarks(
  choices: readonly Choice[],
  held: Cell | undefined,
): { marks: Mark[]; arrows: Arrow[] } {
  const movesOf = (cell: Cell): Choice[] => choices.filter(({ from }) => sameCell(from, cell));
  if (held) {
    const targets = movesOf(held).map(({ to, change }) => markOf(to, change, "target"));
    return { marks: [{ cell: held, kind: "ring" }, ...targets], arrows: [] };
  }
  const pieces = choices.filter((choice) => movesOf(choice.from)[0] === choice).map(({ from }) => from);
  if (choices[0]?.change && choices.length > pieces.length && choices.length <= MOST_ARROWS) {
    return {
      marks: [],
      arrows: choices.map(({ from, to, change }) => ({ from, to, kind: `option ${change}` })),
    };
  }
  const best = (cell: Cell): Change | undefined =>
    BEST_FIRST.find((change) => movesOf(cell).some((choice) => choice.change === change));
  return { marks: pieces.map((cell) => markOf(cell, best(cell), "movable")), arrows: [] };
}

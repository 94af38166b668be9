import type { Strategy } from "../../../engine/catalogue";
import { Fault, unplaced } from "../../../engine/fault";
import type { Control } from "../../../engine/task";
import { tableOf } from "../../../features/trace/rows";
import type { Puzzle } from "../../../kinds/line";
import type { Ask } from "./ask";
import { isSearchAsk, stepLimits } from "./ask";

/** How long the searches of some questions are, and so how many steps to ask for. */

/** The room for an answer is rounded up to this many steps, so that it does not tell where the search ends. */
const ROUNDING = 5;

/** The number of steps that a search takes. Counting stops at one more than can be asked for whole. */
async function lengthOf({ text, board }: Puzzle, search: Strategy, control: Control): Promise<number> {
  const { rows } = await tableOf(text, search, stepLimits(board).whole + 1, control);
  return rows.length;
}

/** The steps that a student works through on one board. */
export async function effortOf(puzzle: Puzzle, asks: readonly Ask[], control: Control): Promise<number> {
  let effort = 0;
  for (const { search } of asks.filter(isSearchAsk)) effort += await lengthOf(puzzle, search, control);
  return effort;
}

async function stepsFor(puzzles: readonly Puzzle[], search: Strategy, control: Control): Promise<number> {
  let longest = 0;
  for (const puzzle of puzzles) {
    const { whole, first } = stepLimits(puzzle.board);
    const length = await lengthOf(puzzle, search, control);
    // Where a board is plainly impossible no search is run, so there would be no key.
    if (length === 0) throw new Fault(unplaced("nothing-to-search"));
    if (length > whole) return first;
    longest = Math.max(longest, length);
  }
  return Math.ceil(longest / ROUNDING) * ROUNDING;
}

/** The asks, each with the steps that suit these boards unless the teacher has chosen a number. */
export async function withSteps(
  asks: readonly Ask[],
  puzzles: readonly Puzzle[],
  chosen: number | undefined,
  control: Control,
): Promise<Ask[]> {
  const fitted: Ask[] = [];
  for (const ask of asks) {
    if (isSearchAsk(ask)) {
      const suited = await stepsFor(puzzles, ask.search, control);
      fitted.push({ ...ask, steps: chosen ?? suited });
    } else fitted.push(ask);
  }
  return fitted;
}

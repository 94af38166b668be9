import type { SearchAlgorithm } from "../../../engine/catalogue";
import { strategyOf } from "../../../engine/catalogue";
import { core } from "../../../engine/core";
import type { Control } from "../../../engine/task";
import { strategyOn } from "../../../features/strategy/heuristics";
import type { Puzzle } from "../../../kinds/line";
import type { Ask } from "../questions/ask";
import { estimateOf, stepLimits } from "../questions/ask";
import type { Key } from "../questions/key";
import { keyOf, PROOF_SECONDS } from "../questions/key";
import type { KeyTrace, Sheet } from "./link";
import type { Part } from "./parts";
import { partsOf } from "./parts";

/** Works out the whole key of a worksheet. */

/** One part of the key. It has no key if its heuristic is code that the reader would not run. */
export interface SolvedPart extends Part<SearchAlgorithm> {
  readonly key: Key | undefined;
}

/** The parts of each board of each version. */
export type SheetKey = readonly (readonly (readonly SolvedPart[])[])[];

/** The boards of a sheet are alike, so after one has gone unproved the rest get only this long. */
const DOUBTFUL_SECONDS = 1;

/** Throws a `Fault` for an unknown heuristic. */
function tracedAsk(puzzle: Puzzle, trace: KeyTrace): Ask<SearchAlgorithm> {
  const search = strategyOn(core.describe(puzzle.text), strategyOf(trace.algorithm, trace));
  return { kind: "table", search, steps: stepLimits(puzzle.board).whole };
}

/** `onSolved` hears of each board that is done. */
export async function solveSheet(
  { versions, asks, trace }: Sheet,
  runsCode: boolean,
  onSolved: () => void,
  control: Control,
): Promise<SheetKey> {
  let seconds = PROOF_SECONDS;
  const solveBoard = async (puzzle: Puzzle, parts: readonly Part[]): Promise<SolvedPart[]> => {
    const solved: SolvedPart[] = [];
    for (const { letter, ask } of [
      ...parts,
      ...(trace ? [{ letter: "", ask: tracedAsk(puzzle, trace) }] : []),
    ]) {
      const isBarred = estimateOf(ask).code !== undefined && !runsCode;
      const key = isBarred ? undefined : await keyOf(puzzle, ask, control, seconds);
      if (key?.kind === "solve" && key.answer.status === "limit") seconds = DOUBTFUL_SECONDS;
      solved.push({ letter, ask, key });
    }
    onSolved();
    return solved;
  };
  const sheetKey: SolvedPart[][][] = [];
  for (const puzzles of versions) {
    const parts = partsOf(puzzles, asks);
    const boards: SolvedPart[][] = [];
    for (const [index, puzzle] of puzzles.entries())
      boards.push(await solveBoard(puzzle, parts[index] ?? []));
    sheetKey.push(boards);
  }
  return sheetKey;
}

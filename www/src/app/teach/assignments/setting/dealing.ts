import { untitled } from "../../../../core/deck.js";
import { core } from "../../../../engine/core.js";
import { Fault, unplaced } from "../../../../engine/fault.js";
import type { Control } from "../../../../engine/task.js";
import type { AnyBoard } from "../../../../engine/types";
import { tableOf } from "../../../../features/trace/rows.js";
import { hasGrid } from "../../../../kinds/index.js";
import type { Puzzle } from "../../../../kinds/line.js";
import { Line } from "../../../../kinds/line.js";
import type { Ask, SearchAsk } from "../../questions/ask.js";
import { isSearchAsk, stepLimits } from "../../questions/ask.js";
import { newBoards, twinsOf } from "../../questions/boards.js";
import { keyOf } from "../../questions/key.js";
import { withSteps } from "../../questions/steps.js";
import type { AssignedAsk, Question } from "../format/assignment.js";
import { requireProof } from "../marking/marker.js";

/** From what a teacher has chosen to a question's boards. */

export interface Recipe {
  readonly puzzle: Puzzle;
  readonly ask: Ask;
  /** The steps to ask for, and the distance of the boards from their goals, if the teacher has chosen them. */
  readonly steps: number | undefined;
  readonly distance: number | undefined;
  readonly versions: number;
}

/** Two versions of a search may differ by this share of their steps, or by one step. */
const SLACK = 0.1;
const MOST_DEALS = 4;

/** Whether h is admissible does not depend on the start, so on a grid that question has one version. */
export function hasVersions(kind: AssignedAsk["kind"], board: AnyBoard): boolean {
  return kind === "audit" ? !hasGrid(board) : kind !== "heuristic";
}

/**
 * Tapping in a long search is more tiring than writing it. So a search is asked for whole only if it has at most twice
 * the steps that are asked of a long one.
 */
async function fitted({ ask, steps }: Recipe, puzzle: Puzzle, control: Control): Promise<Ask> {
  const [suited = ask] = await withSteps([ask], [puzzle], steps, control);
  const { first } = stepLimits(puzzle.board);
  return isSearchAsk(suited) && !steps && suited.steps > 2 * first ? { ...suited, steps: first } : suited;
}

/** The boards on which a search is as much work as on the first, and ends within its steps only if it does there. */
async function asLongAs(
  first: Puzzle,
  boards: readonly string[],
  { search, steps }: SearchAsk,
  control: Control,
): Promise<string[]> {
  const lengthOf = async (text: string): Promise<number> =>
    (await tableOf(text, search, steps + 1, control)).rows.length;
  const wanted = await lengthOf(first.text);
  const kept: string[] = [];
  for (const text of boards) {
    const length = await lengthOf(text);
    const isNear = Math.abs(length - wanted) <= Math.max(SLACK * wanted, 1);
    if (isNear && length > 0 && length > steps === wanted > steps) kept.push(text);
  }
  return kept;
}

/** Up to `count` boards that are as hard as the first. Those of a search are sifted, so it may take several deals. */
async function otherVersions(first: Puzzle, count: number, ask: Ask, control: Control): Promise<string[]> {
  const taken = new Set([first.text]);
  if (!isSearchAsk(ask)) return twinsOf(first, count, [ask], taken, control);
  const kept: string[] = [];
  for (let deals = 0; deals < MOST_DEALS && kept.length < count; deals += 1) {
    const twins = await twinsOf(first, count - kept.length, [ask], taken, control);
    if (twins.length === 0) break;
    for (const text of twins) taken.add(text);
    kept.push(...(await asLongAs(first, twins, ask, control)));
  }
  return kept;
}

/** Throws a `Fault` for a question that could not be marked. It may give fewer versions than were wanted. */
export async function deal(recipe: Recipe, control: Control): Promise<Pick<Question, "ask" | "boards">> {
  const { puzzle, distance, versions } = recipe;
  const [text = puzzle.text] = distance === undefined ? [] : await newBoards(puzzle, 1, distance, control);
  const first = core.describe(untitled(text));
  if (recipe.ask.kind !== "audit" && new Line(first, []).after(0).solved)
    throw new Fault(unplaced("question-solved"));
  const ask = await fitted(recipe, first, control);
  requireProof(await keyOf(first, ask, control));
  const count = hasVersions(ask.kind, first.board) ? versions - 1 : 0;
  return { ask, boards: [first.text, ...(await otherVersions(first, count, ask, control))] };
}

import { propertiesOf } from "../../../../engine/catalogue";
import { core } from "../../../../engine/core";
import { Fault } from "../../../../engine/fault";
import type { AnyBoard, Board } from "../../../../engine/types";
import { namesRows } from "../../../../features/trace/table";
import type { Move, Squares } from "../../../../kinds/grid/squares";
import { stateKey } from "../../../../kinds/grid/state-key";
import { gridKindOf, gridOf, kindOf } from "../../../../kinds/index";
import type { Puzzle } from "../../../../kinds/line";
import { Line } from "../../../../kinds/line";
import type { SearchAsk } from "../../questions/ask";
import { listsFrontier } from "../../questions/ask";
import type { Row, SearchAnswer } from "../format/answer";
import { listNames, readNames } from "./names";

/** The states of a search, as a student writes them and as the engine does, in one form that can be compared. */

export interface SearchState {
  /** It is equal for equal states. Where states have names, it is the name. */
  readonly key: string;
  /** What stands where, in a state that has no name. */
  readonly squares?: Squares;
}

/** The fields of a trace table, after the state. */
export type TraceField = Exclude<keyof Row, "state">;

export function traceFields(board: AnyBoard, { kind, search }: SearchAsk): TraceField[] {
  if (kind === "order") return [];
  const { informed, deepens } = propertiesOf(search.algorithm);
  const wanted = { g: true, h: informed, bound: deepens, frontier: listsFrontier(board, search) };
  return (["g", "h", "bound", "frontier"] as const).filter((field) => wanted[field]);
}

/** Whether the answer is one list of names, and not a row for each step. */
export function isList(board: AnyBoard, { kind }: SearchAsk): boolean {
  return kind === "order" && namesRows(board);
}

/** Throws a `Fault` if the moves cannot be read, or if one is illegal. */
export function readLine({ text }: Puzzle, typed: string): Move[] {
  if (!typed.trim()) return [];
  const { moves, illegal } = core.replay(text, typed);
  if (illegal) throw new Fault(illegal);
  return moves;
}

function drawn(board: Board, squares: Squares): SearchState {
  return { key: stateKey(board, squares), squares };
}

/** The state in one row of an answer, or nothing if no state is named. Throws a `Fault` if it cannot be read. */
export function readState(puzzle: Puzzle, typed: string): SearchState | undefined {
  const { board } = puzzle;
  if (namesRows(board)) {
    const names = readNames(puzzle, typed);
    return names.length > 0 ? { key: names.join(", ") } : undefined;
  }
  const moves = readLine(puzzle, typed);
  return drawn(gridOf(board), new Line(puzzle, moves).after(moves.length).squares);
}

/** The state that a search has spelt out. */
export function stateAt(board: AnyBoard, position: string): SearchState {
  if (namesRows(board)) return { key: kindOf(board).nameAt(board, position) ?? position };
  const grid = gridOf(board);
  return drawn(grid, gridKindOf(grid).squaresAt(grid, position));
}

/** An answer's steps as rows. A list gives only those before a name that the puzzle lacks, and that name's fault. */
export function rowsOf(
  puzzle: Puzzle,
  ask: SearchAsk,
  { order, rows }: SearchAnswer,
): { readonly rows: readonly Row[]; readonly fault?: Fault | undefined } {
  if (!isList(puzzle.board, ask)) return { rows };
  const { names, fault } = listNames(puzzle, order);
  return { rows: names.map((state) => ({ state })), fault };
}

/** Test data in the contests' own formats. Every length is proved by the deal that gives the board. */

import { presets } from "../../../presets";
import { run } from "../../engine/client";
import { core } from "../../engine/core";
import type { Control } from "../../engine/task";
import type { Board, Judge } from "../../engine/types";
import { gridIn, gridOf } from "../../kinds";
import { EMPTY, type Squares } from "../../kinds/grid/squares";

export interface Order {
  readonly judge: Judge;
  readonly files: number;
  /** Boards in each file. Moving Toys always has one. */
  readonly boards: number;
  /** The depths rise evenly from the first board to the last. */
  readonly least: number;
  readonly most: number;
  /** How many of the Moving Toys files are to beat greedy pairing. */
  readonly traps: number;
  readonly seed: number;
}

interface Case {
  readonly board: Board;
  readonly length: number;
}

export interface TestFile {
  readonly input: string;
  readonly output: string;
  readonly lengths: readonly number[];
  readonly beatsGreedy: boolean;
}

/** The most boards that each statement allows in one file. */
export const MOST_BOARDS: Record<Judge, number> = { toys: 1, knights: 10, uva10422: 13 };

/** Eight toys heaped in a corner are 20 moves from the opposite heap, and no two boards are farther apart. */
const CORNER = ["111.", "111.", "11..", "...."].map((row) => [...row]);

/** Goals to try for one Moving Toys file. Few random goals have a board as deep as 16. */
const GOALS = 60;

function preset(id: string): string {
  return presets.find((one) => one.id === id)?.puzzle ?? "";
}

function rows(squares: Squares, empty: string): string {
  return squares.map((row) => `${row.join("").replaceAll(EMPTY, empty)}\n`).join("");
}

function beatsGreedy(text: string): boolean {
  const pairings = core.pairings(text);
  return pairings !== undefined && pairings.greedy.moves.length > pairings.optimal.moves.length;
}

/** A board of this depth, with a goal of its own, and a trap if one is wanted and can be found there. */
async function toyCase(moves: number, trap: boolean, seed: number, control: Control): Promise<Case> {
  const sample = core.describe(preset("moving-toys"));
  const deal = async (
    puzzle: string,
    target: "any" | { moves: number },
    count: number,
    salt: number,
  ): Promise<string[]> =>
    (await run("deal", { puzzle, target, count, seed: (seed + salt) >>> 0 }, control)).puzzles;
  const goals = (await deal(sample.text, "any", GOALS, 0)).map((text) => gridIn(text).start);
  let plain: string | undefined;
  // The last goal has every depth that exists, so the engine's refusal there names the greatest.
  for (const goal of [...goals, CORNER]) {
    const puzzle = core.write({ ...gridOf(sample.board), goal });
    const { layers } = await run("space", { puzzle, insist: false }, control);
    if (moves >= (layers?.length ?? 0) && (goal !== CORNER || plain)) continue;
    const dealt = await deal(puzzle, { moves }, trap ? 50 : 1, 1);
    plain ??= dealt[0];
    const found = trap ? dealt.find(beatsGreedy) : plain;
    if (found) return { board: gridIn(found), length: moves };
  }
  return { board: gridIn(plain ?? ""), length: moves };
}

/** The traps are the deepest boards, where greedy has the most room to go wrong. */
async function toyCases(
  depths: readonly number[],
  traps: number,
  seed: number,
  control: Control,
): Promise<Case[]> {
  const cases: Case[] = [];
  for (const [index, depth] of depths.entries()) {
    cases.push(await toyCase(depth, index >= depths.length - traps, seed + 2 * index, control));
  }
  return cases;
}

async function knightCases(depths: readonly number[], seed: number, control: Control): Promise<Case[]> {
  const cases: Case[] = [];
  for (const moves of new Set(depths)) {
    const count = depths.filter((depth) => depth === moves).length;
    const request = { puzzle: preset("knight-spirit"), target: { moves }, count, seed };
    const { puzzles } = await run("deal", request, control);
    // The shallowest layers hold fewer boards than may be asked of them.
    const nth = (_: unknown, index: number): Case => ({
      board: gridIn(puzzles[index % puzzles.length] ?? ""),
      length: moves,
    });
    cases.push(...Array.from({ length: count }, nth));
  }
  return cases;
}

function fileOf(judge: Judge, cases: readonly Case[]): TestFile {
  const boards = cases.map(({ board: { start, goal } }) =>
    judge === "toys"
      ? `${rows(start, "0")}\n${rows(goal, "0")}`
      : rows(start, judge === "knights" ? "*" : " "),
  );
  return {
    input: (judge === "toys" ? "" : `${cases.length}\n`) + boards.join(""),
    output: cases.map(({ length }) => `${core.verdict(judge, length)}\n`).join(""),
    lengths: cases.map(({ length }) => length),
    beatsGreedy: cases.some(({ board }) => beatsGreedy(core.write(board))),
  };
}

export async function contestFiles(
  { judge, files, boards, least, most, traps, seed }: Order,
  control: Control,
): Promise<TestFile[]> {
  const each = judge === "toys" ? 1 : boards;
  const total = files * each;
  const depths = Array.from({ length: total }, (_, index) =>
    Math.round(least + ((most - least) * index) / Math.max(total - 1, 1)),
  );
  const cases =
    judge === "toys"
      ? await toyCases(depths, traps, seed, control)
      : await knightCases(depths, seed, control);
  return Array.from({ length: files }, (_, index) =>
    fileOf(judge, cases.slice(index * each, (index + 1) * each)),
  );
}

import { solveBriefly } from "../../../core/answer/brief-solve";
import { untitled } from "../../../core/deck";
import { run } from "../../../engine/client";
import { core } from "../../../engine/core";
import { Fault } from "../../../engine/fault";
import { textOfBoard } from "../../../engine/kinds";
import { randomSeed } from "../../../engine/seed";
import type { Control } from "../../../engine/task";
import type { Graph } from "../../../engine/types";
import { hasGrid, kindOf } from "../../../kinds/index";
import type { Puzzle } from "../../../kinds/line";
import type { Ask } from "./ask";
import { isSearchAsk } from "./ask";
import { PROOF_SECONDS } from "./key";
import { effortOf } from "./steps";

/** New boards for questions, and other versions of a board that are as hard as it is. */

/** Unless the teacher says otherwise, a board of pieces is dealt this far from its goal, and a level at most this far. */
const USUAL_DISTANCE = { pieces: 4, level: 15 };

/** The greatest distance that a teacher can ask for. */
export const FURTHEST = 999;

/** If too few boards lie at the usual distance, these multiples of it are tried in turn. */
const OTHER_DISTANCES = [1, 0.8, 1.25, 0.6, 1.5, 0.4, 0.2];

/** A search for more boards is given up after this many tries in a row that found none. */
const MOST_FAILURES = 40;

/** This many candidates are tried for each version, and those nearest to the original in effort are kept. */
const CANDIDATES = 3;

/** Gathers different boards that are like one, and that are not `taken`. */
class Collector {
  readonly found: string[] = [];
  /** Why a deal gave nothing, the first time that one did. */
  refusal: Fault | undefined;
  /** The puzzles from which nothing more can be dealt. */
  readonly #spent = new Set<string>();

  constructor(
    private readonly source: Puzzle,
    private readonly wanted: number,
    private readonly taken: ReadonlySet<string>,
    private readonly control: Control,
  ) {}

  /**
   * If a distance is given, starts are dealt for the puzzle and then for its variations. If not, the variations
   * themselves are the new boards.
   */
  async collect(distance: number | undefined): Promise<this> {
    const { board, text } = this.source;
    const known = new Set(this.taken);
    for (let base = untitled(text), failures = 0; this.#missing > 0 && failures < MOST_FAILURES; ) {
      const boards = distance === undefined ? [base] : await this.#deal(base, distance);
      const fresh = boards.filter((one) => !known.has(one));
      for (const one of fresh) known.add(one);
      this.found.push(...fresh);
      failures = fresh.length > 0 ? 0 : failures + 1;
      base = untitled(textOfBoard(kindOf(board).versions.varied(board, Math.random)));
    }
    return this;
  }

  get #missing(): number {
    return this.wanted - this.found.length;
  }

  async #deal(puzzle: string, moves: number): Promise<string[]> {
    if (this.#spent.has(puzzle)) return [];
    const request = { puzzle, target: { moves }, count: this.#missing, seed: randomSeed() };
    try {
      const { puzzles } = await run("deal", request, this.control);
      if (puzzles.length < request.count) this.#spent.add(puzzle);
      return puzzles;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.refusal ??= error;
      this.#spent.add(puzzle);
      return [];
    }
  }
}

async function distanceOf({ text }: Puzzle, control: Control): Promise<number | undefined> {
  const answer = await solveBriefly(text, {}, PROOF_SECONDS, control);
  return answer.status === "solved" && answer.cost > 0 ? answer.cost : undefined;
}

/** A walk is easy to find by hand, so a maze keeps its own distance. */
async function usualDistance(source: Puzzle, control: Control): Promise<number> {
  const { showsRoutes, versions } = kindOf(source.board);
  if (!showsRoutes && versions.isDealt) return USUAL_DISTANCE.pieces;
  const own = (await distanceOf(source, control)) ?? USUAL_DISTANCE.level;
  return showsRoutes ? own : Math.min(own, USUAL_DISTANCE.level);
}

function examGraphs(count: number): string[] {
  const draw = (): Graph =>
    core.examGraph({ lesson: "different-orders", tied: "either", seed: randomSeed() });
  return Array.from({ length: count }, () => untitled(core.writeGraph(draw())));
}

/**
 * Up to `count` different boards, all at one distance from their goals, or new exam graphs. Throws a `Fault` if there
 * is none at the distance that was asked for. With no distance it gives a board at least, if only the source itself.
 */
export async function newBoards(
  source: Puzzle,
  count: number,
  distance: number | undefined,
  control: Control,
): Promise<string[]> {
  if (!hasGrid(source.board)) return examGraphs(count);
  const dealAt = (moves: number): Promise<Collector> =>
    new Collector(source, count, new Set(), control).collect(moves);
  if (distance !== undefined) {
    const { found, refusal } = await dealAt(distance);
    if (refusal && found.length === 0) throw refusal;
    return found;
  }
  const usual = await usualDistance(source, control);
  let most: string[] = [];
  for (const moves of new Set(OTHER_DISTANCES.map((times) => Math.max(Math.round(times * usual), 1)))) {
    const { found } = await dealAt(moves);
    if (found.length > most.length) most = found;
    if (most.length === count) break;
  }
  return most.length > 0 ? most : [untitled(source.text)];
}

/**
 * Up to `count` other boards, none of them `taken`, that are as far from their goals as this one. Where searches are
 * asked about, they are chosen to take about as many steps.
 */
export async function twinsOf(
  puzzle: Puzzle,
  count: number,
  asks: readonly Ask[],
  taken: ReadonlySet<string>,
  control: Control,
): Promise<string[]> {
  if (count === 0) return [];
  const { isDealt } = kindOf(puzzle.board).versions;
  const distance = isDealt ? await distanceOf(puzzle, control) : undefined;
  if (isDealt && distance === undefined) return [];
  const isSearched = asks.some(isSearchAsk);
  const collector = new Collector(puzzle, isSearched ? CANDIDATES * count : count, taken, control);
  const { found } = await collector.collect(distance);
  if (!isSearched) return found;
  const effort = await effortOf(puzzle, asks, control);
  const gaps = new Map<string, number>();
  for (const text of found)
    gaps.set(text, Math.abs((await effortOf(core.describe(text), asks, control)) - effort));
  return [...gaps]
    .sort(([, one], [, other]) => one - other)
    .slice(0, count)
    .map(([text]) => text);
}

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../../shell.mjs";
import { atMost, median, time } from "../figures.mjs";
import { corridors, puzzleText, SIDE, scattered } from "../mazes.mjs";

export const title = "A* across 64x64 mazes in Node, parsing included, against the npm package pathfinding";
const KINDS = { "scattered walls": scattered, corridors };
const MAZES = 20;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 15;

const { Grid, AStarFinder } = createRequire(import.meta.url)("pathfinding");

/**
 * The cells of a shortest route from corner to corner, or none.
 * @type {(walls: number[][]) => unknown[]}
 */
const routeByPathfinding = (walls) => new AStarFinder().findPath(0, 0, SIDE - 1, SIDE - 1, new Grid(walls));

/** @param {(seed: number) => number[][]} generate */
function solvable(generate) {
  const mazes = [];
  for (let seed = 1; mazes.length < MAZES; seed += 1) {
    const walls = generate(seed);
    if (routeByPathfinding(walls).length > 0) mazes.push({ walls, text: puzzleText(walls) });
  }
  return mazes;
}

export default async function measure() {
  const { solve } = await import(pathToFileURL(join(dist, "fewest.mjs")).href);

  /**
   * The milliseconds a maze that each of the two takes.
   * @param {ReturnType<typeof solvable>} mazes
   */
  async function round(mazes) {
    let ours = 0;
    let theirs = 0;
    for (const { walls, text } of mazes) {
      const began = performance.now();
      const answer = await solve(text, { algorithm: "astar" });
      const between = performance.now();
      const route = routeByPathfinding(walls);
      theirs += performance.now() - between;
      ours += between - began;
      assert.ok(answer.optimal && answer.length === route.length - 1, text);
    }
    return { ours: ours / mazes.length, theirs: theirs / mazes.length };
  }

  const figures = [];
  for (const [kind, generate] of Object.entries(KINDS)) {
    const mazes = solvable(generate);
    const rounds = [];
    while (rounds.length < WARM_UP_ROUNDS + ROUNDS) rounds.push(await round(mazes));
    const ours = median(rounds.slice(WARM_UP_ROUNDS).map((times) => times.ours));
    const theirs = median(rounds.slice(WARM_UP_ROUNDS).map((times) => times.theirs));
    const detail = `${kind}: ${time(ours)} a maze; pathfinding: ${time(theirs)}`;
    figures.push(atMost(ours / theirs, 3, "x the time", detail));
  }
  return figures;
}

// Times A* from corner to corner of 20 seeded mazes of each kind and size, against the npm package
// `pathfinding`.
//
// `Fewest.solve` is given a maze's text, so it reads two grids before it runs the same A* as on any other
// puzzle. The package is given an array of walls, builds its grid and searches. They take turns in one
// process. The median of 15 rounds counts, after 10 to warm up.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../../shell.mjs";
import { atMost, median, time } from "../figures.mjs";
import { corridors, puzzleText, scattered } from "../mazes.mjs";

export const title = "A* across mazes in Node, parsing included, against the npm package pathfinding";
const KINDS = { "scattered walls": scattered, corridors };
/** The target is the most that Fewest may take, as a multiple of the package's time. */
const SIZES = [
  { side: 64, target: 1 },
  { side: 200, target: 0.5 },
];
const MAZES = 20;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 15;

const { Grid, AStarFinder } = createRequire(import.meta.url)("pathfinding");

/**
 * The cells of a shortest route from corner to corner, or none.
 * @type {(walls: number[][]) => unknown[]}
 */
const routeByPathfinding = (walls) =>
  new AStarFinder().findPath(0, 0, walls.length - 1, walls.length - 1, new Grid(walls));

/**
 * @param {(side: number, seed: number) => number[][]} generate
 * @param {number} side
 */
function solvable(generate, side) {
  const mazes = [];
  for (let seed = 1; mazes.length < MAZES; seed += 1) {
    const walls = generate(side, seed);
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
  for (const { side, target } of SIZES) {
    for (const [kind, generate] of Object.entries(KINDS)) {
      const mazes = solvable(generate, side);
      const rounds = [];
      while (rounds.length < WARM_UP_ROUNDS + ROUNDS) rounds.push(await round(mazes));
      const ours = median(rounds.slice(WARM_UP_ROUNDS).map((times) => times.ours));
      const theirs = median(rounds.slice(WARM_UP_ROUNDS).map((times) => times.theirs));
      const detail = `${side}x${side}, ${kind}: ${time(ours)} a maze; pathfinding: ${time(theirs)}`;
      figures.push(atMost(ours / theirs, target, "x the time", detail));
    }
  }
  return figures;
}

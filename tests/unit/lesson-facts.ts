/** What the `check` of a lesson's fact may call. A puzzle is a preset's id, or puzzle text. */

import { presets } from "../../www/presets";
import { run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";
import { Game } from "../../www/src/model/game";
import { countOf, moveName } from "../../www/src/model/squares";

const text = (puzzle: string) => presets.find(({ id }) => id === puzzle)?.puzzle ?? puzzle;
const board = (puzzle: string) => core.describe(text(puzzle)).board;
const solve = (puzzle, algorithm?, heuristic?, weight?) =>
  run("solve", { puzzle: text(puzzle), options: { algorithm, heuristic, weight } });
const space = (puzzle: string) => run("space", { puzzle: text(puzzle), insist: false });
const layers = async (puzzle: string) => (await space(puzzle)).layers;

async function frame(puzzle: string, options, step: number) {
  return (await run("trace", { puzzle: text(puzzle), options, step, count: 1, finish: false })).frames[0];
}

export function engineFacts(figures) {
  return {
    figure: (index: number) => figures[index].puzzle,
    attributes: (index: number) => figures[index].keys,
    cells: (puzzle) => board(puzzle).start.flat().length,
    count: (puzzle, label) => countOf(board(puzzle).start, label),
    mask: (puzzle) => Number.parseInt(board(puzzle).start.flat().join("").replaceAll(".", "0"), 2),
    cap: () => Array.from({ length: 40 }, (_, length) => core.verdict("knights", length)).indexOf("-1") - 1,
    length: async (...search) => (await solve(...search)).length,
    expanded: async (...search) => (await solve(...search)).stats.expanded,
    stored: async (...search) => (await solve(...search)).stats.stored,
    size: async (puzzle) => (await space(puzzle)).size,
    /** Positions by their distance from the goal. */
    layers,
    within: async (puzzle, moves) =>
      (await layers(puzzle)).slice(0, moves + 1).reduce((sum, count) => sum + count),
    /** Positions at a distance from the start. */
    layer: async (puzzle, depth) =>
      (await frame(puzzle, { algorithm: "bfs" }, 1e6)).layers.start.found[depth],
    h: async (puzzle, heuristic) => (await frame(puzzle, { algorithm: "astar", heuristic }, 1)).current.h,
    lastBound: async (puzzle, heuristic) =>
      (await frame(puzzle, { algorithm: "idastar", heuristic }, 1e6)).bound,
    longestGreedyTrip: (puzzle) =>
      Math.max(...core.pairings(text(puzzle)).greedy.trips.map(({ length }) => length)),
    dealt: async (puzzle, moves) =>
      (await run("deal", { puzzle: text(puzzle), target: { moves }, count: 1, seed: 1 })).puzzles[0],
    async largestFall(puzzle, heuristic) {
      const { inconsistency } = await run("audit", { puzzle: text(puzzle), heuristic, seed: 1 });
      return inconsistency.h - inconsistency.fall[1];
    },
    after(puzzle, name) {
      const described = core.describe(text(puzzle));
      const { legal } = new Game(described, []).position(0);
      const move = legal.find((one) => moveName(described.board.start, one).replace("–", "") === name);
      return new Game(described, [move]).position(1).text;
    },
  };
}

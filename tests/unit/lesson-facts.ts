/** What the `check` of a lesson's fact may call. A puzzle is a preset's id, a `.txt` file of the lesson, or puzzle text. */

import { presets } from "../../www/presets";
import { run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";
import { effectiveBranching } from "../../www/src/features/compare/experiment/branching";
import { spaceOfMap } from "../../www/src/features/map/space";
import { Game } from "../../www/src/features/play/game";
import { Fewest } from "../../www/src/index";
import { countOf, labelsOf, moveName } from "../../www/src/kinds/grid/squares";
import { Level } from "./level-rules";
import { fewestToCut } from "./vertex-cut";

const replies = new Map();

/** Many facts come from one search. */
function ask(kind, request) {
  const key = JSON.stringify([kind, request]);
  if (!replies.has(key)) replies.set(key, run(kind, request));
  return replies.get(key);
}

const factorial = (number: number) => (number > 1 ? number * factorial(number - 1) : 1);

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** `read` gives a file of the lesson, and `rows` are its figures. */
export function engineFacts(read: (name: string) => string, rows) {
  const text = (puzzle: string) =>
    puzzle.endsWith(".txt") ? read(puzzle) : (presets.find(({ id }) => id === puzzle)?.puzzle ?? puzzle);
  const board = (puzzle: string) => core.describe(text(puzzle)).board;
  const solve = (puzzle, algorithm?, heuristic?, weight?) =>
    ask("solve", { puzzle: text(puzzle), options: { algorithm, heuristic, weight } });
  const expanded = async (...search) => (await solve(...search)).stats.expanded;
  const space = (puzzle: string) => ask("space", { puzzle: text(puzzle), insist: false });
  const map = (puzzle: string) => ask("map", { puzzle: text(puzzle) });
  const layers = async (puzzle: string) => (await space(puzzle)).layers;
  const frame = async (puzzle: string, options, step: number) =>
    (await ask("trace", { puzzle: text(puzzle), options, step, count: 1, finish: false })).frames[0];

  const boards = {
    cells: (puzzle) => board(puzzle).start.flat().length,
    count: (puzzle, label) => countOf(board(puzzle).start, label),
    mask: (puzzle) => Number.parseInt(board(puzzle).start.flat().join("").replaceAll(".", "0"), 2),
    /** How many blocks have this size. */
    blocks(puzzle, height, width) {
      const { start } = board(puzzle);
      const hasSize = (label) =>
        countOf(start, label) === height * width &&
        start.filter((row) => row.includes(label)).length === height;
      return labelsOf(board(puzzle)).filter(hasSize).length;
    },
    moving: (puzzle, movement) => core.write({ ...board(puzzle), movement }),
    withFlagAt(maze, row, column) {
      const [label] = labelsOf(board(maze));
      const goal = board(maze).goal.map((line) => line.map((cell) => (cell === label ? "." : cell)));
      goal[row][column] = label;
      return core.write({ ...board(maze), goal });
    },
    after(puzzle, name) {
      const described = core.describe(text(puzzle));
      const { legal } = new Game(described, []).position(0);
      const move = legal.find((one) => moveName(described.board.start, one).replace("–", "") === name);
      return new Game(described, [move]).position(1).text;
    },
    dealt: async (puzzle, moves, count) =>
      (await ask("deal", { puzzle: text(puzzle), target: { moves }, count, seed: 1 })).puzzles,
  };

  const searches = {
    length: async (...search) => (await solve(...search)).length,
    cost: async (...search) => (await solve(...search)).cost,
    expanded,
    generated: async (...search) => (await solve(...search)).stats.generated,
    stored: async (...search) => (await solve(...search)).stats.stored,
    expandedOnAll: async (puzzles, heuristic) =>
      sum(await Promise.all(puzzles.map((puzzle) => expanded(puzzle, "idastar", heuristic)))),
    async branching(...search) {
      const { stats, length } = await solve(...search);
      return Number(effectiveBranching(stats.generated, length).toFixed(2));
    },
    /** Positions at a distance from the start. */
    layer: async (puzzle, depth) =>
      (await frame(puzzle, { algorithm: "bfs" }, 1e6)).layers.start.found[depth],
    h: async (puzzle, heuristic) => (await frame(puzzle, { algorithm: "astar", heuristic }, 1)).current.h,
    lastBound: async (puzzle, heuristic) =>
      (await frame(puzzle, { algorithm: "idastar", heuristic }, 1e6)).bound,
    /** The last whole iteration of plain deepening, over the one before. */
    async growth(puzzle) {
      const [before, last] = (await frame(puzzle, { algorithm: "iddfs" }, 1e6)).iterations.slice(-3);
      return Math.round(last.taken / before.taken);
    },
    async visitedWithoutMemory(puzzle, steps) {
      const options = { algorithm: "bfs", treeSearch: true };
      const { rows } = await ask("table", { puzzle: text(puzzle), options, steps });
      return new Set(rows.map(({ position }) => position)).size;
    },
    longestGreedyTrip: (puzzle) =>
      Math.max(...core.pairings(text(puzzle)).greedy.trips.map(({ length }) => length)),
    async largestFall(puzzle, heuristic) {
      const { inconsistency } = await ask("audit", { puzzle: text(puzzle), heuristic, seed: 1 });
      return inconsistency.h - inconsistency.fall[1];
    },
  };

  const spaces = {
    size: async (puzzle) => (await space(puzzle)).size,
    /** Positions by their distance from the goal. */
    layers,
    within: async (puzzle, moves) => sum((await layers(puzzle)).slice(0, moves + 1)),
    /** The start's island is the first, and the goal's, if it is another, the second. */
    island: async (puzzle, index = 0) => (await map(puzzle)).islands[index].positions,
    lines: async (puzzle) => (await map(puzzle)).edgeCount,
    /** The fewest states that cut off every solution, and lie more than `margin` moves from both ends. */
    async passes(puzzle, margin) {
      const { count, depths, whole } = spaceOfMap(await map(puzzle));
      const nearStart = (dot: number) => depths[dot] <= margin;
      const nearGoal = (dot: number) => whole.distances[dot] <= margin;
      return fewestToCut(count, whole.edges, nearStart, nearGoal);
    },
  };

  const graphs = {
    nodes: (graph) => board(graph).nodes.length,
    givenH: (graph, node) => board(graph).nodes.find(({ name }) => name === node).h,
    /** The cost of the cheapest path from a node to a goal. */
    async trueCost(graph, node) {
      const audit = await ask("audit", { puzzle: text(graph), heuristic: "given", seed: 1 });
      return audit.graph.trueCosts[board(graph).nodes.findIndex(({ name }) => name === node)];
    },
    costWith: async (graph, options) => (await ask("solve", { puzzle: text(graph), options })).cost,
    /** A node's f when A* first takes it. */
    async f(graph, node) {
      const { rows } = await ask("table", {
        puzzle: text(graph),
        options: { algorithm: "astar" },
        steps: 100,
      });
      return rows.find(({ position }) => position === node).f;
    },
  };

  const levels = {
    floor: (puzzle) => new Level(text(puzzle)).inside.length,
    dots: (puzzle) => new Level(text(puzzle)).start.things.length,
    dead: async (puzzle) => spaceOfMap(await map(puzzle)).whole.dead,
    /** The sum of the distances from the start to all dots. */
    sumOfDots(puzzle) {
      const level = new Level(text(puzzle));
      const steps = level.stepsFrom(level.start.player);
      return sum(level.start.things.map((dot) => steps.get(dot)));
    },
    async lengthBySumOfDots(puzzle) {
      const heuristic = ({ player, dots, distance }) => sum(dots.map((dot) => distance(player, dot)));
      const answer = await Fewest.solve(text(puzzle), { algorithm: "astar", heuristic });
      return answer.status === "solved" && answer.length;
    },
  };

  return {
    ...boards,
    ...graphs,
    ...levels,
    ...searches,
    ...spaces,
    factorial,
    /** The most moves that a judge prints as a number. */
    cap(judge) {
      const lengths = Array.from({ length: 40 }, (_, length) => length);
      return lengths.findIndex((length) => core.verdict(judge, length) === core.verdict(judge)) - 1;
    },
    /** The first figure that has this key. */
    figureWith: (key: string) =>
      rows.flatMap((row) => row.boards.map(({ keys }) => ({ ...row, keys }))).find(({ keys }) => key in keys),
  };
}

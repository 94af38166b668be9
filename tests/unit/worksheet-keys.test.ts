// Every kind of key, as it is printed, against a student who follows the printed sheet.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ASKED_SEARCHES } from "../../www/src/app/teach/questions/ask";
import { keyPaper } from "../../www/src/app/teach/worksheet/answers";
import { questionPaper } from "../../www/src/app/teach/worksheet/questions";
import { solveSheet } from "../../www/src/app/teach/worksheet/solving";
import { strategyOf } from "../../www/src/engine/catalogue";
import { core } from "../../www/src/engine/core";
import { workedByHand } from "./plain-search";
import { exact, leastCost, spaceOf } from "./plain-spaces";
import { control, preset } from "./searches";

const GRAPHS = readFileSync("tests/cases/graphs.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).puzzle);

const SMALL_BLOCKS = "pieces: blocks\nmoves: rook\nstart: AAB/C.B/D..\ngoal: ???/???/?AA\n";
const TRAP = [
  "..........",
  "..####....",
  ".....#....",
  "s....#..g.",
  ".....#....",
  "..####....",
  "..........",
].join("/");
const LARGE_MAZE = `moves: step\nstart: ${TRAP.replace("s", "1").replace("g", ".")}\ngoal: ${TRAP.replace("s", ".").replace("g", "1")}\n`;
const KING_MAZE = "moves: king\nstart: 1.#./..#./....\ngoal: ..#1/..#./....\n";

/** A puzzle of each kind, with a heuristic that a student can work out. */
const GRIDS = {
  "a maze with costs": [preset("mud"), "manhattan"],
  "a large maze": [LARGE_MAZE, "manhattan"],
  "a king's maze": [KING_MAZE, "distance"],
  tiles: [preset("five-move-eight"), "manhattan"],
  toys: ["moves: step\nstart: 11./1../...\ngoal: .1./.1./..1\n", "distance"],
  knights: [preset("guarini"), "misplaced"],
  blocks: [SMALL_BLOCKS, "manhattan"],
  cars: ["pieces: blocks\nmoves: car\nstart: ..B./AAB./..CC/....\ngoal: ????/??AA/????/????\n", "misplaced"],
  Sokoban: ["rules: sokoban\nlevel:\n######\n#    #\n# $@.#\n#    #\n######\n", "distance"],
  dots: ["rules: dots\nlevel:\n#####\n#.P-#\n#-#.#\n#####\n", "spanning-tree"],
};

const VARIANTS = [{}, { treeSearch: true }, { earlyGoal: true }, { noReopen: true }];

const said = (blocks) =>
  blocks
    .filter(({ is }) => is === "text")
    .map(({ lead, text }) => `${lead ?? ""} ${text}`.trim())
    .join("\n");

/** What a sheet with one question tells the student, and the blocks of its key. */
async function printed(puzzle, ask) {
  const sheet = { title: "", versions: [[puzzle]], asks: [ask], answers: true };
  const [{ beside, below }] = keyPaper(
    sheet,
    0,
    await solveSheet(sheet, false, () => {}, control),
    "en",
  ).items;
  return { told: said(questionPaper(sheet, 0, "en").brief), key: [...beside, ...below] };
}

/** The rows of a table, by their headings, with any folds undone. */
function rowsOf({ columns, rows }) {
  const width = new Set(columns.map(({ heading }) => heading)).size;
  const records = rows.flatMap((cells) =>
    Array.from({ length: cells.length / width }, (_, part) =>
      Object.fromEntries(
        cells.slice(part * width, (part + 1) * width).map((cell, at) => [columns[at].heading, cell]),
      ),
    ),
  );
  return records.filter((record) => Object.values(record)[0] !== "");
}

const amount = (text: string): number =>
  text === "∞" ? Number.POSITIVE_INFINITY : Number(text.replaceAll(",", ""));

/** The values that the key has for a step are those that the student found. */
function expectValues(values, { g, h, bound, cut }, { algorithm }) {
  const right = { g, h, "g + h": exact(g + h), Bound: bound };
  const names = Object.keys(right).filter((name) => name in values);
  expect(names).toContain("g");
  expect(names.includes("h")).toBe(["best-first", "astar", "idastar"].includes(algorithm));
  expect(names.map((name) => amount(values[name]))).toEqual(names.map((name) => right[name]));
  expect(Object.values(values).includes("cut")).toBe(Boolean(cut));
}

function expectSteps(key, worked, space, { kind, search }) {
  const cards = key.find(({ is }) => is === "cards")?.cards;
  const table = key.find(({ is }) => is === "table");
  const names = worked.rows.map(({ state }) => space.name(state));
  if (cards) {
    expect(cards.map(({ diagram }) => space.key(diagram.scene.squares))).toEqual(
      worked.rows.map(({ state }) => space.key(state)),
    );
    for (const [index, { lines }] of kind === "table" ? cards.entries() : [])
      expectValues(
        Object.fromEntries(lines.map((line) => [line.split(" = ")[0], line.split(" = ").at(-1)])),
        worked.rows[index],
        search,
      );
  } else if (kind === "order") {
    const lines = key.filter(({ lead }) => /^(Order|Bound)/.test(lead));
    expect(lines.map(({ text }) => text).join(", ")).toBe(names.join(", "));
  } else {
    const rows = rowsOf(table).sort((one, other) => one.Step - other.Step);
    expect(rows.map((row) => row.Node ?? row.State)).toEqual(names);
    for (const [index, row] of rows.entries()) {
      expectValues(row, worked.rows[index], search);
      const frontier = row["Frontier after it"]?.replaceAll("\u00a0", " ");
      if (row.Node && row.Bound === undefined) expect(frontier).toBe(worked.rows[index].frontier.join(", "));
    }
  }
}

/** A student's moves in the key's notation, without spaces. */
const written = ({ board }, words: string[]): string =>
  (board.nodes ? [board.start, ...words].join("→") : words.join("")).replaceAll(" ", "");

async function checkSearches(text: string, heuristic: string, ties: string | undefined, steps: number) {
  const puzzle = core.describe(text);
  const searches = ASKED_SEARCHES.flatMap((algorithm) =>
    VARIANTS.map((variant) => JSON.stringify(strategyOf(algorithm, { heuristic, ties, ...variant }))),
  );
  for (const search of [...new Set(searches)].map((one) => JSON.parse(one))) {
    const space = spaceOf(puzzle, search.heuristic);
    for (const kind of ["order", "table"]) {
      const ask = { kind, search, steps };
      const { told, key } = await printed(puzzle, ask);
      const worked = workedByHand(told, search.heuristic ? space : { ...space, h: () => 0 }, steps);
      try {
        expectSteps(key, worked, space, ask);
        const ending = said(key.slice(-1));
        if (worked.path)
          expect(ending.replaceAll(" ", "")).toContain(`Path:${written(puzzle, worked.path.words)}(`);
        else
          expect(ending).toContain(
            worked.hasEnded ? "without reaching the goal" : `has not ended after ${steps} steps`,
          );
      } catch (error) {
        throw Object.assign(error, { message: `${JSON.stringify(ask)}\n${text}\n${error.message}` });
      }
    }
  }
}

describe("the order and the trace follow from the conventions on the sheet", () => {
  test.each([undefined, "oldest"])("on graphs, with ties %s", async (ties) => {
    for (const graph of [
      ...GRAPHS.filter((_, index) => index % 3 === 0),
      preset("second-look"),
      preset("romania"),
    ])
      await checkSearches(graph, "given", ties, 25);
  });

  test.each(Object.entries(GRIDS))("on %s", async (name, [text, heuristic]) => {
    const rules = [undefined, "oldest", ...(name.includes("maze") ? ["alphabetical"] : [])];
    for (const ties of rules) await checkSearches(text, heuristic, ties, 30);
  });
});

test("a solution in the key can be replayed, and nothing is cheaper", async () => {
  for (const text of [...GRAPHS, ...Object.values(GRIDS).map(([one]) => one)]) {
    const puzzle = core.describe(text);
    const space = spaceOf(puzzle);
    const least = leastCost(space);
    const { key } = await printed(puzzle, { kind: "solve" });
    const moves = key.find(({ is }) => is === "moves");
    expect(moves === undefined, text).toBe(least === Number.POSITIVE_INFINITY);
    if (!moves) continue;
    const line = moves.words.join(" ");
    const words = puzzle.board.nodes
      ? line.split(" → ").slice(1)
      : moves.isNumbered
        ? moves.words
        : line.match(/\S/g);
    const end = words.reduce(
      ({ state, g }, word) => {
        const next = space.successors(state).find((one) => one.word === word);
        return { state: next.state, g: exact(g + next.cost) };
      },
      { state: space.start, g: 0 },
    );
    expect([space.isGoal(end.state), end.g], text).toEqual([true, least]);
    if (least > 0) expect(amount(key[0].lead.match(/\d[\d.,]*\d|\d/)[0]), text).toBe(least);
  }
});

/** The two verdicts, over these states. A state with no way to a goal can overestimate nothing. */
function verdictsOver(space, states): string[] {
  const least = new Map(states.map((state) => [space.key(state), leastCost(space, state)]));
  const isAdmissible = states.every((state) => space.h(state) <= least.get(space.key(state)));
  const isConsistent = states.every((state) =>
    space.successors(state).every((next) => space.h(state) <= exact(next.cost + space.h(next.state))),
  );
  return [isAdmissible ? "Admissible." : "Not admissible.", isConsistent ? "Consistent." : "Not consistent."];
}

const verdictsIn = (key): string[] => key.flatMap(({ lead }) => lead ?? []);

test("an audit of a graph gives the right verdicts, and every true cost", async () => {
  const seen = new Set<string>();
  for (const text of [...GRAPHS, preset("second-look"), preset("overestimate")]) {
    const puzzle = core.describe(text);
    const space = spaceOf(puzzle, "given");
    const nodes = puzzle.board.nodes.map(({ name }) => name);
    const { key } = await printed(puzzle, { kind: "audit", heuristic: "given" });
    expect(verdictsIn(key), text).toEqual(verdictsOver(space, nodes));
    const costs = rowsOf(key.at(-1)).map((row) => [row.Node, amount(row["Least cost to a goal"])]);
    expect(Object.fromEntries(costs)).toEqual(
      Object.fromEntries(nodes.map((node) => [node, leastCost(space, node)])),
    );
    seen.add(verdictsIn(key).join(" "));
  }
  expect(seen.size).toBe(3);
});

test.each(["manhattan", "differences", "differences-1"])(
  "an audit of %s on a board is right",
  async (heuristic) => {
    const puzzle = core.describe("moves: step\nstart: .BW/W#B/BWW\ngoal: B.W/W#B/BWW\n");
    const space = spaceOf(puzzle, heuristic);
    const states = new Map([[space.key(space.start), space.start]]);
    for (const state of states.values())
      for (const next of space.successors(state)) states.set(space.key(next.state), next.state);
    const { key } = await printed(puzzle, { kind: "audit", heuristic });
    expect(verdictsIn(key)).toEqual(verdictsOver(space, [...states.values()]));
  },
);

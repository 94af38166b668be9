import { expect, test } from "vitest";
import {
  isSearch,
  parseAlgorithm,
  parseHeuristic,
  parseStrategy,
  propertiesOf,
  shownSearch,
  shownStrategy,
  strategyOf,
} from "../../www/src/engine/catalogue";
import { run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";
import { faultOf } from "../../www/src/engine/fault";
import { pseudocode } from "../../www/src/features/search/pseudocode";
import { solve } from "../../www/src/script/api";

/** Every algorithm fits it. */
const TOYS = "moves: step\nstart: 1../...\ngoal: .../..1";
const ALGORITHMS = core.catalogue().algorithms.map(([name]) => name);

async function refusal(attempt: () => unknown) {
  try {
    await attempt();
  } catch (error) {
    return faultOf(error);
  }
  return undefined;
}

test.each(["junk", "IDASTAR", "constructor"])("the unknown name %s gets a solve's message", async (name) => {
  for (const [code, options] of [
    ["unknown-algorithm", { algorithm: name }],
    ["unknown-heuristic", { algorithm: "idastar", heuristic: name }],
  ] as const) {
    const expected = await refusal(() => run("solve", { puzzle: TOYS, options }));
    expect(expected?.code).toBe(code);
    expect(await refusal(() => parseStrategy(shownStrategy(options)))).toEqual(expected);
    expect(await refusal(() => shownSearch(options))).toEqual(expected);
  }
});

test.each(ALGORITHMS)("the properties of %s are what the engine does", async (algorithm) => {
  const { informed, weighted, optimal } = propertiesOf(parseAlgorithm(algorithm));
  const answer = await run("solve", { puzzle: TOYS, options: { algorithm, heuristic: "zero", weight: 1 } });
  const notes = answer.notes.map(({ code }) => code);
  expect(notes.includes("heuristic-unused")).toBe(!informed);
  expect(notes.includes("weight-unused")).toBe(!weighted);
  expect(answer).toMatchObject({ optimal });

  const request = { puzzle: TOYS, options: { algorithm }, step: 1, count: 1, finish: false };
  const traceable = (await refusal(() => run("trace", request))) === undefined;
  expect(isSearch(algorithm)).toBe(traceable);
  // The listings are typed by `SearchAlgorithm`, so this ties the type to `isSearch`.
  expect(algorithm in pseudocode.en).toBe(traceable);
});

test("the default heuristic is the engine's", async () => {
  const answer = await run("solve", { puzzle: TOYS, options: { algorithm: "astar" } });
  expect(answer.heuristic).toBe(parseHeuristic());
  expect(strategyOf("astar", {})).toEqual({ algorithm: "astar", heuristic: answer.heuristic });
});

test("a choice keeps only the settings that its algorithm takes", () => {
  const settings = { heuristic: "zero", weight: 2 };
  expect(strategyOf("idastar", settings)).toEqual({ algorithm: "idastar", ...settings });
  expect(strategyOf("best-first", settings)).toEqual({ algorithm: "best-first", heuristic: "zero" });
  expect(strategyOf("dfs", settings)).toEqual({ algorithm: "dfs" });
});

test("BFS is shown for auto, and pictured for a pairing", () => {
  expect(shownStrategy({})).toEqual({ algorithm: "bfs" });
  expect(shownStrategy({ algorithm: "auto", heuristic: "zero" })).toEqual({ algorithm: "bfs" });
  expect(shownStrategy({ treeSearch: true })).toEqual({ algorithm: "bfs", treeSearch: true });
  expect(shownStrategy({ algorithm: "matching" })).toEqual({ algorithm: "matching" });
  expect(shownSearch({ algorithm: "matching" })).toEqual({ algorithm: "bfs" });
});

test("a number given as an algorithm is reported as it was written", async () => {
  // @ts-expect-error A script can pass anything.
  await expect(solve(TOYS, { algorithm: 1.5 })).rejects.toMatchObject({
    code: "bad-request",
    message: expect.stringContaining("`1.5`"),
  });
});

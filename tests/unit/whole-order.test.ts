// The marking of "give the whole order", against orders that a separate program worked out.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { core } from "../../www/src/engine/core";
import { markOrder } from "../../www/src/features/quiz/order/marking";
import { orderRules, orderVerdict } from "../../www/src/features/quiz/order/wording";

const control = { signal: new AbortController().signal, onProgress() {} };
const preset = (id) => readFileSync(`www/presets/${id}.txt`, "utf8");
const ASTAR = { algorithm: "astar", heuristic: "given" };

async function told(puzzle, strategy, order, lang = "en") {
  const given = order.split(" ");
  const mark = await markOrder(puzzle, strategy, given, control);
  const { headline, detail } = orderVerdict(mark, given, core.describe(puzzle).board, strategy, lang);
  return `${headline}. ${detail}`;
}

test("the order of every case is right, and that of the other tie rule is named as such", async () => {
  const cases = readFileSync("tests/cases/graphs.jsonl", "utf8").trim().split("\n").map(JSON.parse);
  let differing = 0;
  for (const { puzzle, taken } of cases) {
    for (const [algorithm, order] of Object.entries(taken.alphabetical)) {
      expect(await markOrder(puzzle, { algorithm }, order.split(" "), control)).toEqual({ is: "right" });
      const oldest = taken.oldest[algorithm];
      if (oldest === order) continue;
      differing++;
      expect(await markOrder(puzzle, { algorithm }, oldest.split(" "), control)).toMatchObject({
        differences: ["ties"],
      });
    }
  }
  expect(differing).toBeGreaterThan(20);
});

test.each([
  ["S A B", /step 3\. B is waiting, with f = 8\. Expand C: its f, 3 \+ 3 = 6, is the lowest\.$/],
  ["S A D", /step 3\. D is not in the frontier yet\. Expand C/],
  ["S A S", /step 3\. S has been expanded already\./],
  ["A", /step 1\. A is not in the frontier yet\. Expand S/],
  ["S A", /step 3\. The search has not ended yet\. Expand C/],
  ["S A C B D G G", /step 7\. The search has ended after 6 nodes\./],
])("A* in the order %s is told its first mistake, and why", async (order, sentence) => {
  expect(await told(preset("two-ways-round"), ASTAR, order)).toMatch(sentence);
});

test.each([
  ["two-ways-round", ASTAR, "S A C B D", "with the goal left off"],
  ["too-soon", ASTAR, "S A", "with the goal tested when it is generated"],
  ["too-soon", ASTAR, "S A G", "with the goal tested when it is generated and with the goal written last"],
  ["too-soon", { ...ASTAR, earlyGoal: true }, "S A B C G", "with the goal tested when it is taken"],
  ["second-look", ASTAR, "S B C A G", "with no node reopened"],
  ["two-ways-round", { algorithm: "bfs" }, "S A B C C D G", "with no visited set"],
])("on %s, %o in the order %s is right %s", async (id, strategy, order, convention) => {
  expect(await told(preset(id), strategy, order)).toContain(
    `Right by another convention. That is the order ${convention}.`,
  );
  expect(await told(preset(id), strategy, order, "zh")).toContain("按另一种约定是对的");
});

test("a search that never ends still marks an answer", async () => {
  const looping = { algorithm: "dfs", treeSearch: true };
  expect(await told(preset("roundabout"), looping, "S A B C A B")).toContain("has not ended yet");
});

test("the question states every convention that the order depends on", () => {
  const graph = core.describe(preset("romania")).board;
  expect(orderRules(graph, ASTAR, "en")).toMatch(
    /first name in the alphabet.*cheaper path.*End with the goal/,
  );
  expect(
    orderRules(graph, { algorithm: "bfs", ties: "oldest", treeSearch: true, earlyGoal: true }, "en"),
  ).toMatch(/order that their edges are written.*no visited set.*stops on generating/);
});

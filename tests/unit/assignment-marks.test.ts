// What each kind of answer earns.

import { describe, expect, test } from "vitest";
import { presets } from "../../www/presets";
import { verdictOn } from "../../www/src/app/teach/assignments/answers/verdict";
import { posedTo } from "../../www/src/app/teach/assignments/format/hand-in";
import { explain } from "../../www/src/app/teach/assignments/marking/explanation";
import { markHeuristic } from "../../www/src/app/teach/assignments/marking/heuristic";
import { Marker } from "../../www/src/app/teach/assignments/marking/marker";
import { ASKED_SEARCHES } from "../../www/src/app/teach/questions/ask";
import { conventionsOf } from "../../www/src/app/teach/questions/wording";
import { strategyOf } from "../../www/src/engine/catalogue";
import { core } from "../../www/src/engine/core";
import { taughtHeuristic } from "../../www/src/features/strategy/heuristics";
import { kindOf } from "../../www/src/kinds";
import { order, questionOn, rightAnswer, SOLVE, spoilt, trace } from "./class";
import { control, preset, stepping } from "./searches";

const posedOn = async (puzzle, ask, recipe = {}) => posedTo("s1", await questionOn(puzzle, ask, recipe));
const mark = (posed, answer) => new Marker().mark(posed, answer, control);
const told = async (posed, answer) =>
  verdictOn(await explain(await mark(posed, answer), control), true, "en");

/** The easiest preset of each family. */
const FAMILIES = new Map(
  presets
    .toReversed()
    .map(({ id, puzzle }) => [kindOf(core.describe(puzzle).board).familyOf(core.describe(puzzle).board), id]),
);

describe.each([...FAMILIES.values(), "mud", "romania", "huarong-dao", "knight-maze"])("on %s", (id) => {
  const heuristic = () => taughtHeuristic(core.describe(preset(id)));

  test("a right answer earns every mark, and a spoilt one does not", async () => {
    const searches = ASKED_SEARCHES.map((algorithm) => strategyOf(algorithm, { heuristic: heuristic() }));
    const asks = [
      SOLVE,
      ...searches.flatMap((search) => [order(search.algorithm, search), trace(search.algorithm, search)]),
    ];
    for (const ask of asks) {
      const posed = await posedOn(id, ask);
      const answer = await rightAnswer(posed);
      const right = await mark(posed, answer);
      expect([right.marks, right.mistake], JSON.stringify(ask)).toEqual([4, undefined]);
      expect((await mark(posed, spoilt(answer))).marks, JSON.stringify(ask)).toBeLessThan(4);
    }
  });

  test("no two states of a breadth-first search are taken for one", async () => {
    const posed = await posedOn(id, trace("bfs"), { steps: 30 });
    const answer = await rightAnswer(posed);
    for (const at of [...answer.rows.keys()].slice(1)) {
      const rows = answer.rows.with(at, { ...answer.rows[at], state: answer.rows[at - 1].state });
      expect((await mark(posed, { ...answer, rows })).mistake).toEqual({ is: "state", at });
    }
  });
});

describe("a solution", () => {
  const solved = (moves, impossible = false) => ({ kind: "solve", moves, impossible });
  const OPEN = stepping("1../...", "..1/...");

  test.each([
    ["RR", 4, "Right", ""],
    ["a2-b2, b2-c2", 4, "Right", ""],
    ["RDRU", 2, "Longer by 2", "Move 2 is the first that is on no best solution."],
    ["R", 0, "Unfinished", ""],
    ["RU", 0, "Move 2 is illegal", expect.any(String)],
    ["what?", 0, "Cannot be read", expect.any(String)],
    ["  ", 0, "No answer", ""],
  ])("%s earns %d", async (moves, marks, headline, detail) => {
    expect(await told(await posedOn(OPEN, SOLVE), solved(moves))).toMatchObject({
      headline,
      detail,
      aside: `${marks} of 4 marks`,
    });
  });

  test("“no solution” is right only of an impossible board", async () => {
    const walled = await posedOn(stepping("1#.", ".#1"), SOLVE);
    expect((await mark(walled, solved("", true))).marks).toBe(4);
    expect((await mark(walled, solved("R"))).mistake).toEqual({ is: "no-solution" });
    expect((await mark(await posedOn(OPEN, SOLVE), solved("RR", true))).mistake).toEqual({
      is: "has-solution",
    });
  });
});

/** Uniform cost takes S, B, A and G, and finds S B A G. */
const GRAPH = "edges:\nS -> A 4\nS -> B 1\nB -> A 1\nA -> G 3\nstart: S\ngoal: G\nh: S=0, A=1, B=5, G=0\n";

describe("a search", () => {
  const listed = (text, path = "S B A G") => ({ kind: "search", order: text, rows: [], path });

  test.each([
    ["S B A G", "S B A G", 4, "Right"],
    ["sbag", "S→B→A→G", 4, "Right"],
    ["S A B G", "S B A G", 1.6, "Step 2 takes the wrong state"],
    ["S B A G", "S A G", 3.2, "The path is wrong or missing"],
    ["S B A G A", "S B A G", 3.2, "Step 5 is one too many"],
    ["S B", "", 1.6, "Step 3 is missing"],
    ["S X", "", 0.8, "Step 2 cannot be read"],
    ["Ｓ，B\nA，Z", "S B A G", 3.2, "Step 4 cannot be read"],
    ["S A X", "", 0.8, "Step 2 takes the wrong state"],
    ["S B A G X", "S B A G", 3.2, "Step 5 cannot be read"],
    ["1) S 2) B 3) A 4) G", "S B A G", 4, "Right"],
    ["S(0), B(g=1), A[1+1], G: 5", "S B A G", 4, "Right"],
  ])("the order %s with the path %s earns %d", async (text, path, marks, headline) => {
    const posed = await posedOn(GRAPH, order("ucs"));
    expect(await told(posed, listed(text, path))).toMatchObject({ headline, aside: `${marks} of 4 marks` });
  });

  test("an order that follows another book is told so", async () => {
    const { detail } = await told(await posedOn(GRAPH, order("ucs")), listed("S B A"));
    expect(detail).toContain("with the goal");
  });

  test("steps past those that were asked for are not marked, and nor is the path", async () => {
    expect((await mark(await posedOn(GRAPH, order("ucs"), { steps: 2 }), listed("S B G", "S"))).marks).toBe(
      4,
    );
  });

  test.each([
    [{ g: "1,0", frontier: "a: 2" }, "Right", ""],
    [{ g: "2" }, "g is wrong at step 2", "It should be 1."],
    [{ g: "" }, "g is wrong at step 2", "It should be 1."],
    [{ frontier: "A A" }, "Frontier is wrong at step 2", "It should be A (2)."],
  ])("a row with %j", async (change, headline, detail) => {
    const posed = await posedOn(GRAPH, trace("ucs"));
    const answer = await rightAnswer(posed);
    const rows = answer.rows.with(1, { ...answer.rows[1], ...change });
    expect(await told(posed, { ...answer, rows })).toMatchObject({ headline, detail });
  });

  test.each([
    ["B1 A4", "empty"],
    ["[(B, 1), (A, 4)]", "[]"],
    ["B(g=1), A(g=4)", "None"],
    ["B（1），A（4）", "空"],
  ])("the frontiers %s and %s are read", async (first, last) => {
    const posed = await posedOn(GRAPH, trace("ucs"));
    const answer = await rightAnswer(posed);
    const rows = answer.rows
      .with(0, { ...answer.rows[0], frontier: first })
      .with(3, { ...answer.rows[3], frontier: last });
    expect((await mark(posed, { ...answer, rows })).marks).toBe(4);
  });

  test.each(["1 2 10", "(1), (2), (10)", "1 (0), 2 (1), 10: 2"])(
    "%s names nodes that are numbers",
    async (text) => {
      const posed = await posedOn("edges:\n1 -> 2 1\n2 -> 10 1\nstart: 1\ngoal: 10\n", order("ucs"));
      expect((await mark(posed, listed(text, "1 2 10"))).marks).toBe(4);
    },
  );

  test("the alphabetical order is spelt out only where the alphabet does not settle it", () => {
    const rules = (text) => conventionsOf(order("bfs"), core.describe(text).board, "en").join(" ");
    expect(rules(GRAPH)).not.toContain("That order is");
    expect(rules("edges:\nn10 -> n9 1\nstart: n10\ngoal: n9\n")).toContain("That order is n9 < n10.");
  });

  test("a student's check does not give the answer away", async () => {
    const marked = await mark(await posedOn(GRAPH, order("ucs")), listed("S A"));
    expect([verdictOn(marked, false, "en").detail, verdictOn(marked, true, "en").detail]).toEqual([
      "",
      "The search takes B there.",
    ]);
  });

  test("squares are read as people type them", async () => {
    const posed = await posedOn(stepping("1../...", "..1/..."), order("bfs"));
    expect((await mark(posed, listed("1. A2\n2. ｂ２\n3. a1c2", "rr"))).marks).toBe(4);
    expect((await mark(posed, listed("a2 b2 d9", ""))).marks).toBe(1.6);
    expect((await told(posed, listed("a2 d9"))).detail).toBe(
      "“d9” is not a square of this board. The search takes b2 there.",
    );
  });
});

test.each([
  [[false, "B"], [false, "B A"], 4],
  [[false, "b"], [false, "A → B"], 4],
  [[false, "A"], [false, "B A"], 3],
  [[false, "S A B"], [false, ""], 2],
  [[true, ""], [false, "S A"], 1],
  [[true, ""], [undefined, ""], 0],
])("the audit %j, %j earns %d", async (first, second, marks) => {
  const [admissible, consistent] = [first, second].map(([holds, counterexample]) => ({
    holds,
    counterexample,
  }));
  const posed = await posedOn(GRAPH.replace("B -> A", "B -- A"), { kind: "audit", heuristic: "given" });
  expect((await mark(posed, { kind: "audit", admissible, consistent })).marks).toBe(marks);
});

test.each([
  ["admissible", {}, 10, 6, undefined],
  ["admissible", { inconsistency: {} }, 11, 2, "slow"],
  ["admissible", {}, 101, 0, "slow"],
  ["consistent", { inconsistency: {} }, 10, 0, "refuted"],
  ["consistent", { overestimate: {} }, 10, 0, "refuted"],
])(
  "a function that must be %s, with %j and %d expanded, earns %d",
  (property, audit, expanded, marks, is) => {
    const tiers = [
      { nodes: 100, marks: 2 },
      { nodes: 10, marks: 6 },
    ];
    const outcome = markHeuristic({ property, tiers }, { status: "judged", audit, expanded });
    expect([outcome.marks, outcome.mistake?.is]).toEqual([marks, is]);
  },
);

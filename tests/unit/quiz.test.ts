import { expect, test } from "vitest";
import { sequelOf, serialOf } from "../../www/src/features/quiz/question";
import { needsNoSearch, rulesOf } from "../../www/src/features/quiz/wording";
import { control, preset, stepping, viewsOf } from "./searches";

const BFS = { algorithm: "bfs" } as const;
const next = (puzzle: string, options: object = BFS, step = 0) =>
  sequelOf("next", { puzzle, options }, step, control);

test("the rule of BFS, which is the answer, comes only with the mark", async () => {
  const [, view] = await viewsOf(preset("moving-toys"), BFS, 1);
  expect(rulesOf("next", view, false)).toBe("States are numbered as they are generated.");
  expect(rulesOf("next", view, true)).toContain("BFS takes the state that was generated first.");
});

test("the start is no. 1, and its children follow it", async () => {
  const { question } = await next(preset("aima-eight"));
  expect(question.options.map(serialOf).sort()).toEqual([2, 3, 4, 5]);
});

test.each([
  [BFS, () => [0]],
  [{ algorithm: "ucs" }, ({ g }) => [g]],
  [{ algorithm: "astar", heuristic: "manhattan" }, ({ g, h }) => [g + h, h]],
  [{ algorithm: "best-first", heuristic: "manhattan" }, ({ h }) => [h]],
])("under %o the figures on the cards decide each question", async (options, valuesOf) => {
  const rank = (node) => [...valuesOf(node), serialOf(node)].reduce((sum, figure) => sum * 1000 + figure);
  for (const id of ["aima-eight", "mud"]) {
    let { question } = await next(preset(id), options);
    for (let asked = 0; question && asked < 12; asked++) {
      expect(question.options.toSorted((one, other) => rank(one) - rank(other))[0].id).toBe(question.answer);
      ({ question } = await next(preset(id), options, question.frame.step));
    }
  }
});

test("a question about pattern tables gives what they hold", async () => {
  const [, view] = await viewsOf(preset("aima-eight"), { algorithm: "astar", heuristic: "patterns" }, 1);
  expect(rulesOf("h", view, false)).toContain("The tables give A 12, B 3 and C 5.");
});

test("a long corridor does not end the questions", async () => {
  const open = ".".repeat(40);
  const maze = (top: string, bottom: string) =>
    [top, `${"#".repeat(39)}.`, open, `..${"#".repeat(38)}`, bottom].join("/");
  const walled = "#".repeat(38);
  const { question } = await next(
    stepping(maze(`1${open.slice(1)}`, `..${walled}`), maze(open, `1.${walled}`)),
  );
  expect(question.frame.step).toBeGreaterThan(80);
});

test.each([
  ["impossible", preset("loyd-fifteen"), true],
  ["solved", stepping("12.", "12."), true],
  ["a corridor", stepping("1..", "..1"), false],
])("with no question to ask, the quiz knows why: %s", async (_, puzzle, isPlain) => {
  expect(needsNoSearch((await next(puzzle)).end)).toBe(isPlain);
});

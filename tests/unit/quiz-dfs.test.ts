import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import type { Candidate } from "../../www/src/features/quiz/choices";
import { sequelOf, serialOf } from "../../www/src/features/quiz/question";
import { DepthFirstStack } from "../../www/src/features/quiz/stack";
import { control, preset } from "./searches";

const STEPS = 150;

const ask = (puzzle: string, step: number, stack?: DepthFirstStack) =>
  sequelOf("next", { puzzle, options: { algorithm: "dfs" } }, step, control, stack);

/** The position that the command line takes at each step, without its spaces. */
function takenByTrace(puzzle: string): Map<number, string> {
  const flags = ["trace", "--json", "--algorithm", "dfs", "--steps", `${STEPS}`];
  const { stdout } = spawnSync("target/debug/fewest", flags, { input: puzzle, encoding: "utf8" });
  const rows = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return new Map(
    rows.filter(({ step }) => step).map(({ step, position }) => [step, position.replaceAll(" ", "")]),
  );
}

const byStatedRule = (one: Candidate, other: Candidate): number =>
  other.depth - one.depth || serialOf(one) - serialOf(other);

test.each([
  "mud",
  "u-trap",
  "knight-maze",
  "moving-toys",
  "aima-eight",
  "huarong-dao",
  "school-run",
  "knight-spirit",
  "five-queens",
])("on %s, the stated rule of DFS picks what the command line takes", async (id) => {
  const taken = takenByTrace(preset(id));
  const stack = new DepthFirstStack();
  let asked = 0;
  let { question } = await ask(preset(id), 0, stack);
  for (; question && taken.has(question.frame.step); asked++) {
    const [picked] = question.options.toSorted(byStatedRule);
    expect(picked.id).toBe(question.answer);
    expect(picked.position.replaceAll(" ", "")).toBe(taken.get(question.frame.step));
    ({ question } = await ask(preset(id), question.frame.step, stack));
  }
  // Only the first step, and any step with one position waiting, has no question.
  expect(asked).toBeGreaterThan(0.8 * taken.size);
});

test("a link to a later step, and going back, ask what a student who came step by step was asked", async () => {
  const puzzle = preset("aima-eight");
  const stack = new DepthFirstStack();
  const asked = [];
  for (let step = 0; step < 70; step++) asked.push((await ask(puzzle, step, stack)).question);
  const figures = ({ options }) => options.map(({ id, depth, position }) => [id, depth, position]);
  expect(figures((await ask(puzzle, 69)).question)).toEqual(figures(asked[69]));
  expect(figures((await ask(puzzle, 3, stack)).question)).toEqual(figures(asked[3]));
});

test("depth counts moves, whatever they cost", async () => {
  const { question } = await ask("format: 2\nmoves: step\nstart: 1../...\ngoal: .../..1\ncosts: 155/555", 0);
  expect(question.options.map(({ depth, g }) => [depth, g])).toEqual([
    [1, 5],
    [1, 5],
  ]);
});

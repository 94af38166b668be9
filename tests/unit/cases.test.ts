import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Fewest } from "../../www/src/index";

const cases = (name: string) =>
  readFileSync(`tests/cases/${name}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function lengths(boards: { puzzle: string }[], options = {}) {
  const answers = [];
  for (const { puzzle } of boards) answers.push(await Fewest.solve(puzzle, options));
  return { answers, found: answers.map((answer) => (answer.status === "solved" ? answer.length : null)) };
}

test.each(["classics", "drawn", "toys"])("the wasm gives every length in %s", async (name) => {
  expect((await lengths(cases(name))).found).toEqual(cases(name).map(({ length }) => length));
});

test("the SIMD sweep gives every knight board its length", async () => {
  const hardestFirst = cases("knights").toReversed();
  const { answers, found } = await lengths(hardestFirst);
  expect(found).toEqual(hardestFirst.map(({ length }) => length));
  expect(new Set(answers.map(({ algorithm }) => algorithm))).toEqual(new Set(["atlas"]));
});

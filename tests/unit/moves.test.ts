import { expect, test } from "vitest";
import { run } from "../../www/src/engine/client";

const puzzle = "moves: step\nstart: A./#.\ngoal: ../#A";
const options = { algorithm: "bfs" };
const moves = [
  { from: [0, 0], to: [0, 1] },
  { from: [0, 1], to: [1, 1] },
];

test("every reply that holds a solution gives its moves as objects", async () => {
  const { frames } = await run("trace", { puzzle, options, step: 9, count: 2, finish: false });
  const answers = [
    await run("solve", { puzzle, options }),
    frames.at(-1)?.answer,
    (await run("table", { puzzle, options, steps: 9 })).answer,
    (await run("log", { puzzle, options, tree: true })).answer,
  ];
  for (const answer of answers) expect(answer).toHaveProperty("moves", moves);
});

import { expect, test } from "vitest";
import { run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";

const KING = "title: A king\nmoves: king\nstart: K../.../...\ngoal: .../.../.K.";
const FIFTEEN = "moves: step\nstart: ABCD/EFGH/IJKL/MNO.\ngoal: ABCD/EFGH/IJKL/MNO.";

test("the coach judges each legal move, before the atlas and after", async () => {
  const [level, closer] = [
    { change: "level", extra: 1 },
    { change: "closer", extra: 0 },
  ];
  const advice = [level, closer, closer];
  const moves = core.legalMoves(KING).moves.map((move, index) => ({ ...move, ...advice[index] }));
  expect(moves.map((move) => move.to.join())).toEqual(["0,1", "1,0", "1,1"]);
  expect(await run("coach", { puzzle: KING, distance: 2 })).toEqual({ moves });
  expect(await run("space", { puzzle: KING, insist: false })).toEqual({
    size: 9,
    layers: [1, 5, 3],
    fits: true,
  });
  expect(await run("coach", { puzzle: KING, distance: 2 })).toEqual({ moves });
});

test("a huge space has a size and no layers", async () => {
  const space = await run("space", { puzzle: FIFTEEN, insist: true });
  expect(space).toEqual({ size: 20_922_789_888_000, layers: null, fits: false });
});

test("a deal has its distance, no title and no repeats", async () => {
  const hardest = await run("deal", { puzzle: KING, target: "hardest", count: 9, seed: 2 ** 32 - 1 });
  expect([new Set(hardest.puzzles).size, hardest.puzzles.length, hardest.distance]).toEqual([3, 3, 2]);
  expect(hardest.puzzles.join()).not.toContain("title");
  expect((await run("deal", { puzzle: KING, target: "any", count: 1, seed: 1 })).distance).toBeNull();

  const far = await run("deal", { puzzle: FIFTEEN, target: { moves: 30 }, count: 1, seed: 1 });
  expect(await run("solve", { puzzle: far.puzzles[0] ?? "", options: {} })).toMatchObject({ length: 30 });
});

test.each([2 ** 32 - 1, 2 ** 32, 2 ** 32 + 63, Infinity])("step %d of a search is its end", async (step) => {
  const request = { puzzle: KING, options: { algorithm: "bfs" }, step, count: 1, finish: false };
  expect((await run("trace", request)).frames).toMatchObject([{ answer: { length: 2 } }]);
});

test("a distance that no board has is a fault", async () => {
  await expect(run("deal", { puzzle: KING, target: { moves: 3 }, count: 1, seed: 1 })).rejects.toMatchObject({
    detail: { code: "no-such-distance", values: ["3", "2"] },
  });
});

import { expect, test } from "vitest";
import { contestFiles } from "../../www/src/app/teach/contest";
import { run } from "../../www/src/engine/client";

function toys(depth: number, traps = 0) {
  const order = {
    judge: "toys",
    files: 1,
    boards: 1,
    least: depth,
    most: depth,
    traps,
    seed: 2 ** 32 - 1,
  } as const;
  return contestFiles(order, { signal: new AbortController().signal, onProgress() {} });
}

test.each([0, 16, 17, 18, 19, 20])("Moving Toys has files of depth %d", async (depth) => {
  for (const traps of [0, 1]) {
    const [file] = await toys(depth, traps);
    expect(file?.output).toBe(`${depth}\n`);
    const answer = await run("solve", { puzzle: file?.input ?? "", options: { algorithm: "bfs" } });
    expect(answer).toMatchObject({ length: depth });
  }
});

test("a depth that Moving Toys lacks is refused, with the greatest that it has", async () => {
  await expect(toys(21)).rejects.toMatchObject({
    detail: { code: "no-such-distance", values: ["21", "20"] },
  });
});

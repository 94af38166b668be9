import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unpack } from "../../www/src/engine/unpack";

test("the embedded wasm is the one that was built", async () => {
  expect(Buffer.from(await unpack()).equals(readFileSync("www/generated/fewest_bg.wasm"))).toBe(true);
});

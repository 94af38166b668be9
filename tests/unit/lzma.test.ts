import { readFileSync } from "node:fs";
import { compress } from "lzma1";
import { expect, test } from "vitest";
import { decompress } from "../../www/src/engine/lzma/decompress";
import { unpack } from "../../www/src/engine/module";

/** Noise, runs, and copies from near and far, so that every kind of item is written. */
function sample(seed, length) {
  let state = seed;
  const random = (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
  const bytes = [];
  while (bytes.length < length) {
    const back = 1 + random(Math.min(bytes.length, 4 ** (1 + random(8))));
    const copied = bytes.length > 0 ? random(random(5) === 0 ? 400 : 8) : 0;
    for (let count = 0; count < copied; count++) bytes.push(bytes.at(-back));
    for (let count = random(4); count > 0; count--) bytes.push(random(256));
  }
  return Uint8Array.from(bytes.slice(0, length));
}

test.each([1, 2, 3, 100, 5000, 40_000])("%i bytes come back as they were packed", (length) => {
  const bytes = sample(length, length);
  expect(Buffer.from(decompress(compress(bytes))).equals(bytes)).toBe(true);
});

test("the embedded wasm is the one that was built", () => {
  expect(Buffer.from(unpack()).equals(readFileSync("www/generated/fewest_bg.wasm"))).toBe(true);
});

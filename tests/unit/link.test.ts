import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { presets } from "../../www/presets";
import { LinkError, readLink, readMoves, writeLink, writeMoves } from "../../www/src/core/link";

const saved = JSON.parse(readFileSync("tests/fixtures/links-1.json", "utf8"));

test.each(saved)("a saved link of format 1 opens: $about", ({ hash, puzzle, keys }) => {
  expect(readLink(hash)).toEqual({ puzzle, keys });
});

test("every preset comes back from its link, whatever its title and keys", () => {
  for (const [index, preset] of presets.entries()) {
    const puzzle = preset.puzzle.replace(/title: .*/, `title: <b>&#=+ 骑士 🐴 ${"?~".repeat(index % 60)}x`);
    const link = { puzzle, keys: { mode: "search", range: "3-8", algorithm: "a&b=c #" } };
    expect(writeLink(link)).toMatch(/^#p=[\w-]+&.*&v=1$/);
    expect(readLink(writeLink(link))).toEqual(link);
  }
});

test("a link with its version first that is cut anywhere in its board is refused, or has lost only the last line end", () => {
  const puzzle = "moves: step\nstart:\n 1 12\n .  3\ngoal:\n .  1\n 3 12\n";
  const hash = `#v=1&p=${Buffer.from(puzzle).toString("base64url")}`;
  for (let length = "#v=1&p=".length; length < hash.length; length++) {
    const read = () => readLink(hash.slice(0, length))?.puzzle;
    if (
      length >= hash.length - 2 &&
      Buffer.from(hash.slice(7, length), "base64url").toString().endsWith("12")
    )
      continue;
    expect(read).toThrow(LinkError);
  }
});

test("seeded damage to a link gives a link or a LinkError, and nothing else", () => {
  let state = 7;
  const random = (below: number) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  let refused = 0;
  for (let round = 0; round < 2000; round++) {
    const letters = [...writeLink({ puzzle: presets[random(presets.length)].puzzle, keys: { step: "2" } })];
    for (let edit = random(4); edit >= 0; edit--)
      letters.splice(random(letters.length), random(3), "%&=#_-Az9 骑"[random(11)]);
    try {
      readLink(letters.join(""));
    } catch (error) {
      expect(error).toBeInstanceOf(LinkError);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(1000);
});

test("a later version is refused by name, and a plain anchor is no link", () => {
  expect(() => readLink("#v=2&p=x")).toThrow(expect.objectContaining({ version: "2" }));
  expect(readLink("#top")).toBeUndefined();
});

test("a link's moves must be legal and reach the goal", () => {
  const puzzle = "moves: step\nstart: 1..\ngoal: ..1";
  expect(writeMoves([["1", ".", "."]], readMoves(puzzle, "a1b1.b1c1"))).toBe("a1b1.b1c1");
  for (const moves of ["a1b1", "a1c1", "a1b1.b1c", "z9"])
    expect(() => readMoves(puzzle, moves)).toThrow(LinkError);
});

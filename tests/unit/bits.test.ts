import { expect, test } from "vitest";
import { blankOf, differences, maskOf } from "../../www/src/features/search/bits/masks";
import { fitsBitMask } from "../../www/src/kinds/board/bit-mask";

const grid = (text: string) => text.split("/").map((row) => [...row]);
const board = (start: string, goal = start) => ({
  title: "",
  movement: "step",
  exceptions: [],
  start: grid(start),
  goal: grid(goal),
});

test("the top left cell is the highest bit, and 32 cells stay unsigned", () => {
  expect(maskOf(grid("1111/..../111./..1."), "1")).toBe(0b1111_0000_1110_0010);
  expect(maskOf(grid("11111111/11111111/11111111/1111111."), "1")).toBe(2 ** 32 - 2);
  expect(blankOf(grid("0./11"))).toBe(2);
});

test("only boards that a mask describes have bits", () => {
  expect(["1./..", "01/1.", "01/..", "12/3.", "../.."].map((start) => fitsBitMask(board(start)))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(fitsBitMask(board("01/1.", "01/.."))).toBe(false);
  expect(fitsBitMask(board("1........../.........../..........."))).toBe(false);
});

test("popcount and the blanks' correction count the cells that differ", () => {
  let seed = 1;
  const below = (bound: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const corrections = new Set();
  for (let round = 0; round < 2000; round++) {
    const cells = 2 + below(31);
    const deal = () => {
      const blank = below(cells);
      return Array.from({ length: cells }, (_, cell) => (cell === blank ? "." : `${below(2)}`));
    };
    const [now, goal] = [deal(), deal()];
    const { popcount, missed } = differences([now], [goal], "1");
    expect(popcount + missed.length).toBe(now.filter((square, cell) => square !== goal[cell]).length);
    corrections.add(missed.length);
  }
  expect(corrections).toEqual(new Set([0, 1, 2]));
});

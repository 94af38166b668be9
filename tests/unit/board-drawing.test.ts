import { expect, test } from "vitest";
import { core } from "../../www/src/engine/core";
import { freshLabel } from "../../www/src/kinds/board/fresh-label";
import { switchRigid } from "../../www/src/kinds/board/rigid";
import { isFullOfTiles, resizeTiles, shuffled } from "../../www/src/kinds/board/tiles";
import { FRESH_STARTS } from "../../www/src/kinds/fresh-starts";
import { paint } from "../../www/src/kinds/grid/drawing";
import { looksOf } from "../../www/src/kinds/grid/picture/looks";
import { seeded } from "../seeded";

const read = (start, goal, rest = "") =>
  core.describe(`moves: step\nstart: ${start}\ngoal: ${goal}\n${rest}`).board;
const randomFrom = (seed) => {
  const { below } = seeded(seed);
  return () => below(1000) / 1000;
};

/** The textbook's test, for a goal that counts up and ends with the gap. */
function isSolvable({ start }) {
  const tiles = start
    .flat()
    .filter((square) => square !== ".")
    .map(Number);
  const inversions = tiles.flatMap((tile, place) =>
    tiles.slice(place).filter((later) => later < tile),
  ).length;
  const rowsBelowGap = start.length - 1 - start.findIndex((line) => line.includes("."));
  return (inversions + (start[0].length % 2 === 0 ? rowsBelowGap : 0)) % 2 === 0;
}

test("resized tiles have the usual goal, and a start that is solvable but not solved", () => {
  const eight = read("724/5.6/831", ".12/345/678");
  expect(resizeTiles(eight, 2, 3, randomFrom(0)).goal.join("/")).toBe("1,2,3/4,5,.");
  for (const [rows, columns] of [
    [1, 3],
    [2, 2],
    [2, 3],
    [3, 4],
    [4, 4],
    [8, 8],
  ]) {
    for (let seed = 0; seed < 3; seed++) {
      const board = resizeTiles(eight, rows, columns, randomFrom(seed));
      expect(isFullOfTiles(board)).toBe(true);
      expect(board.start.flat().sort()).toEqual(board.goal.flat().sort());
      expect(board.start).not.toEqual(board.goal);
      expect(isSolvable(board)).toBe(true);
    }
  }
});

test("a bare start stays bare until it is shuffled, and tiles that cannot move stay home", () => {
  const board = resizeTiles(FRESH_STARTS.tiles, 2, 2, randomFrom(0));
  expect(board.start.join("/")).toBe(".,./.,.");
  expect(shuffled(board, randomFrom(0)).start.flat().sort()).toEqual([".", "1", "2", "3"]);
  const walledIn = read("21#.", "12#.");
  expect(shuffled(walledIn, randomFrom(0)).start).toEqual(walledIn.goal);
});

test("switching Rigid blocks twice gives the board back, unless it was drawn on between", () => {
  for (const board of [read("11./..1", "1.1/.1.", "costs: 151/111"), FRESH_STARTS.cars]) {
    const switched = switchRigid(board, []);
    expect(switchRigid({ ...switched, title: "Mine" }, [switched, board])).toEqual({
      ...board,
      title: "Mine",
    });
    const walled = paint(switched, "start", [1, 0], "#");
    expect(switchRigid(walled, [switched, board]).start[1][0]).toBe("#");
  }
});

test.each([
  ["toys", ["1"], 6],
  ["knights", ["0", "1"], 8],
])("each new kind of %s has a colour of its own", (name, first, count) => {
  const labels = [...first];
  while (labels.length < count) labels.push(freshLabel(FRESH_STARTS[name], labels));
  const looks = labels.map(looksOf(FRESH_STARTS[name], labels));
  expect(new Set(looks.map(({ tone }) => tone)).size).toBe(count);
});

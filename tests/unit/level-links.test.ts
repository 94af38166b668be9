import { expect, test } from "vitest";
import type { Trip } from "../../www/src/engine/types";
import { gridIn } from "../../www/src/kinds";
import { lengthMarks, linksOf } from "../../www/src/kinds/grid/picture/links";
import { still } from "../../www/src/kinds/grid/picture/scene";

const HEDGE = "%%%%%%%\n%P.% .%\n%  %  %\n%     %\n%%%%%%%\n";
const ROOM = "#######\n#@    #\n# $ # #\n#   # #\n#    .#\n#     #\n#######\n";

function sceneOf(text: string, ...links: Trip[]) {
  const board = gridIn(text);
  return { ...still(board, board.start), links };
}

const linesOf = (scene) => linksOf(scene).map(({ points }) => points.join(" "));

test("a distance between dots is drawn round the walls, with its length on the line", () => {
  const scene = sceneOf(HEDGE, { from: [1, 2], to: [1, 5], length: 7 });
  expect(linesOf(scene)).toEqual(["1,2 2,2 3,2 3,3 3,4 3,5 2,5 1,5"]);
  expect(lengthMarks(scene).map(({ cell }) => cell)).toEqual([[3, 3.5]]);
});

test("lines in one corridor run side by side", () => {
  const scene = sceneOf(
    HEDGE,
    { from: [3, 1], to: [3, 4], length: 3 },
    { from: [3, 5], to: [3, 2], length: 3 },
  );
  expect(linksOf(scene).map(({ points }) => points[1][0])).toEqual([3, 3.2]);
});

test("a box's line goes only where the box can be pushed", () => {
  expect(linesOf(sceneOf(ROOM, { from: [2, 2], to: [4, 5], length: 5 }))).toEqual([
    "2,2 2,3 3,3 4,3 4,4 4,5",
  ]);
  // Nobody can stand behind a box in the top row to push it down, so it has no way.
  expect(linesOf(sceneOf(ROOM, { from: [1, 4], to: [4, 5], length: 4 }))).toEqual(["1,4 4,5"]);
});

test("a distance that ignores a wall is drawn straight through it", () => {
  expect(linesOf(sceneOf(HEDGE, { from: [1, 2], to: [1, 5], length: 3 }))).toEqual(["1,2 1,5"]);
});

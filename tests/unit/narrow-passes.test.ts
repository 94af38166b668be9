// The states that a lesson marks on a map, and where their names go.

import { expect, test } from "vitest";
import { run } from "../../www/src/engine/client";
import { END_SHARE, narrowPasses } from "../../www/src/features/map/narrow-passes";
import { namePlaces } from "../../www/src/features/map/picture/name-places";
import { spaceOfMap } from "../../www/src/features/map/space";
import { preset, stepping } from "./searches";
import { fewestToCut } from "./vertex-cut";

const spaceOf = async (puzzle: string) => spaceOfMap(await run("map", { puzzle }));

test.each([
  ["huarong-dao", 6],
  ["guarini", 16],
  ["u-trap", 4],
  ["passing-bay", 2],
])("the passes of %s are the fewest that cut off every solution", async (id, fewest) => {
  const space = await spaceOf(preset(id));
  const { count, depths, whole } = space;
  const margin = Math.round(END_SHARE * whole.distances[0]);
  const nearStart = (dot: number) => depths[dot] <= margin;
  const nearGoal = (dot: number) => whole.distances[dot] <= margin;
  const passes = narrowPasses(space);
  expect([passes.length, fewestToCut(count, whole.edges, nearStart, nearGoal)]).toEqual([fewest, fewest]);
  expect(passes.filter((dot) => nearStart(dot) || nearGoal(dot))).toEqual([]);

  const isOpen = (_: number, at: number) =>
    !passes.includes(whole.edges[at]) && !passes.includes(whole.edges[at ^ 1]);
  expect(fewestToCut(count, whole.edges.filter(isOpen), nearStart, nearGoal)).toBe(0);
});

test("a puzzle that is solved, one move long or impossible has no passes", async () => {
  for (const puzzle of [stepping("1.", "1."), stepping("1.", ".1"), preset("guarini-crossed")])
    expect(narrowPasses(await spaceOf(puzzle))).toEqual([]);
});

test("two names stay apart and in the picture, however near their dots are to each other or to its edge", () => {
  const picture = { width: 400, height: 300 };
  const size = { width: 44, height: 16 };
  const offsets = [-20, -9, -3, 0, 3, 9, 20];
  for (const start of [
    { x: 200, y: 150 },
    { x: 200, y: 28 },
    { x: 200, y: 272 },
    { x: 24, y: 150 },
  ]) {
    for (const goal of offsets.flatMap((right) =>
      offsets.map((down) => ({ x: start.x + right, y: start.y + down })),
    )) {
      const [one, other] = namePlaces(
        [start, goal].map((dot) => ({ dot, ...size })),
        picture,
      );
      const where = JSON.stringify([start, goal]);
      expect(Math.abs(one.x - other.x) >= size.width || Math.abs(one.y - other.y) >= size.height, where).toBe(
        true,
      );
      for (const { x, y } of [one, other])
        expect(x >= 22 && x <= 378 && y >= 8 && y <= 292, where).toBe(true);
    }
  }
});

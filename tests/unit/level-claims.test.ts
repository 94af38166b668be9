// What each level's card in the gallery says of it.

import { expect, test } from "vitest";
import { LEVEL_FACTS } from "../../www/presets/level-facts";
import { Fewest } from "../../www/src/index";
import { cellAt, Level, WAYS } from "./level-rules";
import { preset } from "./searches";

const levelOf = (id: string) => new Level(preset(id));
const entries = Fewest.presets.filter(({ puzzle }) => puzzle.includes("\nrules: sokoban\n"));

test.each([
  ["broom-cupboard", 2, 11],
  ["lumber-room", 3, 21],
  ["full-house", 4, 20],
])("%s has %i boxes on %i cells", (id, boxes, cells) => {
  const { start, inside } = levelOf(id);
  expect([start.things.length, inside.length]).toEqual([boxes, cells]);
});

test.each(["next-door", "twos-a-crowd"])("in %s, a box must be pushed away from the targets", (id) => {
  const level = levelOf(id);
  const isNoFarther = (from, to) => level.toNearestTarget(to) <= level.toNearestTarget(from);
  expect([level.canWin(level.start), level.canWin(level.start, isNoFarther)]).toEqual([true, false]);
});

test.each(["long-way-home", "lumber-room"])("%s needs pushes in all four directions", (id) => {
  const level = levelOf(id);
  expect(WAYS.filter((way) => level.canWin(level.start, (from, to) => to - from !== way))).toEqual([]);
});

test.each([
  ["passing-through", 3, 3],
  ["not-so-fast", 2, 3],
  ["back-room", 3, 4],
  ["there-and-back", 2, 2],
  ["false-start", 2, 3],
  ["three-abreast", 3, 3],
  ["upstairs-downstairs", 5, 4],
  ["top-shelf", 1, 6],
  ["two-doors", 4, 3],
  ["two-doors", 4, 5],
  ["cellar", 5, 6],
  ["stocktaking", 4, 2],
])("in %s, a box must be pushed off the target in row %i, column %i", (id, row, column) => {
  const [level, target] = [levelOf(id), cellAt([row, column])];
  expect(level.targets).toContain(target);
  expect(level.canWin(level.start, (from) => from !== target)).toBe(false);
});

test.each([
  ["six-ways-to-start", 6, 2],
  ["staircase", 3, 1],
  ["boxed-in", 1, 1],
  ["between-the-pillars", 3, 1],
  ["full-house", 3, 1],
])("%s has %i first pushes, of which %i can lead to a win", (id, all, winning) => {
  const level = levelOf(id);
  const pushes = level.firstPushes();
  expect([pushes.length, pushes.filter((push) => level.canWin(push)).length]).toEqual([all, winning]);
});

test("the only first push of the false start puts a box on a target", () => {
  const level = levelOf("false-start");
  const isOnTarget = ({ things }) => things.some((box) => level.targets.includes(box));
  expect([level.start, ...level.firstPushes()].map(isOnTarget)).toEqual([false, true]);
});

test("stocktaking is the longest Sokoban level", () => {
  const longest = Math.max(...entries.map(({ id }) => LEVEL_FACTS[id].length));
  expect(LEVEL_FACTS.stocktaking.length).toBe(longest);
});

test("always going to the nearest dot takes 15 steps, however ties fall", () => {
  expect(levelOf("nearest-dot").nearestFirst()).toBe(15);
});

test.each([
  ["breadcrumbs", 24, 1],
  ["clean-sweep", 24, 2],
  ["orchard", 11, 46],
])("%s has %i dots, and %i steps of its best walk eat nothing", (id, dots, idle) => {
  expect([levelOf(id).start.things.length, LEVEL_FACTS[id].length]).toEqual([dots, dots + idle]);
});

test("every dot of the blind alleys has one way in", () => {
  const { start, inside } = levelOf("blind-alleys");
  const waysIn = (dot: number) => WAYS.filter((way) => inside.includes(dot + way)).length;
  expect(new Set(start.things.map(waysIn))).toEqual(new Set([1]));
});

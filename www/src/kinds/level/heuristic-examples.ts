/** Code from which a student can start a heuristic for a level. The sum over the dots is the usual mistake. */

import type { LevelRules } from "../../engine/types";
import type { ExampleName } from "../grid/heuristic-examples";

const NEAREST_TARGETS = `function h({ boxes, targets, distance }) {
  const toNearest = (box) => Math.min(...targets.map((target) => distance(box, target)));
  return boxes.reduce((sum, box) => sum + toNearest(box), 0);
}`;

const WALK_TO_A_BOX = `function h({ player, boxes, distance, estimate }) {
  const pushes = estimate("matching");
  if (pushes === 0) return 0;
  return pushes + Math.min(...boxes.map((box) => distance(player, box))) - 1;
}`;

const NEAREST_AND_REST = `function h({ player, dots, distance }) {
  if (dots.length === 0) return 0;
  return Math.min(...dots.map((dot) => distance(player, dot))) + dots.length - 1;
}`;

const SUM_OF_DOTS = `function h({ player, dots, distance }) {
  return dots.reduce((sum, dot) => sum + distance(player, dot), 0);
}`;

export const LEVEL_EXAMPLES: Readonly<Record<LevelRules, [ExampleName, string][]>> = {
  sokoban: [
    ["nearestTargets", NEAREST_TARGETS],
    ["walkToBox", WALK_TO_A_BOX],
  ],
  dots: [
    ["nearestDot", NEAREST_AND_REST],
    ["sumOfDots", SUM_OF_DOTS],
  ],
};

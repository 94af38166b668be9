/** Code from which a student can start a heuristic for a level. The sum over the dots is the usual mistake. */

import type { Sources } from "../../engine/code";
import type { LevelRules } from "../../engine/types";
import type { ExampleName } from "../grid/heuristic-examples";

const NEAREST_TARGETS: Sources = {
  javascript: `function h({ boxes, targets, distance }) {
  const toNearest = (box) => Math.min(...targets.map((target) => distance(box, target)));
  return boxes.reduce((sum, box) => sum + toNearest(box), 0);
}`,
  python: `def h(state):
    def to_nearest(box):
        return min(state.distance(box, target) for target in state.targets)

    return sum(to_nearest(box) for box in state.boxes)`,
};

const WALK_TO_A_BOX: Sources = {
  javascript: `function h({ player, boxes, distance, estimate }) {
  const pushes = estimate("matching");
  if (pushes === 0) return 0;
  return pushes + Math.min(...boxes.map((box) => distance(player, box))) - 1;
}`,
  python: `def h(state):
    pushes = state.estimate("matching")
    if pushes == 0:
        return 0
    return pushes + min(state.distance(state.player, box) for box in state.boxes) - 1`,
};

const NEAREST_AND_REST: Sources = {
  javascript: `function h({ player, dots, distance }) {
  if (dots.length === 0) return 0;
  return Math.min(...dots.map((dot) => distance(player, dot))) + dots.length - 1;
}`,
  python: `def h(state):
    if not state.dots:
        return 0
    nearest = min(state.distance(state.player, dot) for dot in state.dots)
    return nearest + len(state.dots) - 1`,
};

const SUM_OF_DOTS: Sources = {
  javascript: `function h({ player, dots, distance }) {
  return dots.reduce((sum, dot) => sum + distance(player, dot), 0);
}`,
  python: `def h(state):
    return sum(state.distance(state.player, dot) for dot in state.dots)`,
};

export const LEVEL_EXAMPLES: Readonly<Record<LevelRules, [ExampleName, Sources][]>> = {
  sokoban: [
    ["nearestTargets", NEAREST_TARGETS],
    ["walkToBox", WALK_TO_A_BOX],
  ],
  dots: [
    ["nearestDot", NEAREST_AND_REST],
    ["sumOfDots", SUM_OF_DOTS],
  ],
};

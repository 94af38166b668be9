/** How far a dragged piece gets, among the places that the core says it can reach. */

import { sizeLimits } from "../../engine/kinds";
import type { Cell } from "./squares";

/** A drag advances in this many steps to a cell, counted in whole numbers so that it can stand on one exactly. */
const GRAIN = 20;

type Point = [number, number];
type Axis = 0 | 1;

/** Slides from one place towards another, both in fractions of cells. It keeps to `places` and the gaps between neighbours. */
export function slide(places: readonly Cell[], from: Cell, towards: Cell): Cell {
  const known = new Set(places.map(String));
  const around = (value: number): number[] => [Math.floor(value / GRAIN), Math.ceil(value / GRAIN)];
  const isFree = ([y, x]: Point): boolean =>
    around(y).every((row) => around(x).every((column) => known.has(`${row},${column}`)));
  const grains = (cell: Cell): Point => [Math.round(cell[0] * GRAIN), Math.round(cell[1] * GRAIN)];
  const aim = grains(towards);

  let point = grains(from);
  // This many steps cross the largest maze from corner to corner.
  const mostSteps = 2 * sizeLimits().mazeSide * GRAIN;
  for (let steps = 0; steps < mostSteps; steps++) {
    const next = nextPoint(point, aim, isFree);
    if (!next) break;
    point = next;
  }
  return [point[0] / GRAIN, point[1] / GRAIN];
}

/** The piece goes the way that it is pulled hardest, and lines up with a gap on that side if it has to. */
function nextPoint(point: Point, aim: Point, isFree: (point: Point) => boolean): Point | undefined {
  const nearest = point.map((value) => Math.round(value / GRAIN) * GRAIN) as Point;
  const pull = (axis: Axis): number => Math.abs(aim[axis] - nearest[axis]);
  const [main, cross]: [Axis, Axis] = pull(0) > pull(1) ? [0, 1] : [1, 0];
  const stepped = (start: Point, axis: Axis, end: Point): Point | undefined => {
    const moved: Point = [...start];
    moved[axis] += Math.sign(end[axis] - start[axis]);
    return moved[axis] !== start[axis] && isFree(moved) ? moved : undefined;
  };
  const linedUp: Point = [...point];
  linedUp[cross] = nearest[cross];
  return (
    stepped(point, main, aim) ??
    (stepped(linedUp, main, aim) && stepped(point, cross, nearest)) ??
    stepped(point, cross, aim)
  );
}

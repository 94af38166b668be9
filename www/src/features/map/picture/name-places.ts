/** Where the names of a map's dots are written. */

import type { Point, Size } from "../camera";

/** A dot, and the size of the name that it is to have. */
export interface Named extends Size {
  readonly dot: Point;
}

interface Box extends Point, Size {}

function overlap(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2
  );
}

/** The middle of each name: over its dot or, if another name, a named dot or the picture's edge is there, under it or beside it. */
export function namePlaces(names: readonly Named[], picture: Size): Point[] {
  const dots = names.map(({ dot, height }): Box => ({ ...dot, width: height, height }));
  const placed: Box[] = [];
  for (const { dot, width, height } of names) {
    const isInView = dot.x >= 0 && dot.x <= picture.width;
    const across = isInView ? Math.min(Math.max(dot.x, width / 2), picture.width - width / 2) : dot.x;
    const apart = { x: width / 2 + 0.6 * height, y: 1.1 * height };
    const over = { x: across, y: dot.y - apart.y, width, height };
    const choices = [
      over,
      { ...over, y: dot.y + apart.y },
      { ...over, x: dot.x + apart.x, y: dot.y },
      { ...over, x: dot.x - apart.x, y: dot.y },
    ];
    const fits = (box: Box): boolean =>
      Math.abs(box.x - picture.width / 2) <= (picture.width - width) / 2 + 0.5 &&
      Math.abs(box.y - picture.height / 2) <= (picture.height - height) / 2 &&
      ![...dots, ...placed].some((other) => overlap(box, other));
    placed.push(choices.find(fits) ?? over);
  }
  return placed;
}

/** The geometry of nodes and edges. */

export type Point = readonly [x: number, y: number];

/** A circle or, round a long name, a pill. */
export interface NodeShape {
  readonly at: Point;
  readonly radius: number;
  readonly halfWidth: number;
}

/** A cubic Bézier curve. */
export type Curve = readonly [Point, Point, Point, Point];

export interface Box {
  readonly at: Point;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.sqrt((x - otherX) ** 2 + (y - otherY) ** 2);
}

export function offset([x, y]: Point, [across, down]: Point, times = 1): Point {
  return [x + across * times, y + down * times];
}

/** The step of length 1 from one point towards another. */
export function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length > 0 ? [(to[0] - from[0]) / length, (to[1] - from[1]) / length] : [1, 0];
}

/** How far a point lies outside a node. Inside it, that is negative. */
export function gapTo({ at: [x, y], radius, halfWidth }: NodeShape, [otherX, otherY]: Point): number {
  return distance([Math.max(Math.abs(otherX - x) - (halfWidth - radius), 0), otherY - y], [0, 0]) - radius;
}

export function gapBetween(one: NodeShape, other: NodeShape): number {
  const both = { at: one.at, radius: one.radius + other.radius, halfWidth: one.halfWidth + other.halfWidth };
  return gapTo(both, other.at);
}

export function pointOn([a, b, c, d]: Curve, t: number): Point {
  const u = 1 - t;
  const along = (axis: 0 | 1): number =>
    u ** 3 * a[axis] + 3 * u * u * t * b[axis] + 3 * u * t * t * c[axis] + t ** 3 * d[axis];
  return [along(0), along(1)];
}

export function pointsOn(curve: Curve, count: number): Point[] {
  return Array.from({ length: count + 1 }, (_, index) => pointOn(curve, index / count));
}

/** Where a ray from a node's centre leaves the node. */
function rim(shape: NodeShape, towards: Point): Point {
  const way = direction(shape.at, towards);
  const straight = shape.halfWidth - shape.radius;
  const [across, down] = [Math.abs(way[0]), Math.abs(way[1])];
  const meetsSide = across * shape.radius <= down * straight;
  const length = meetsSide
    ? shape.radius / down
    : straight * across + Math.sqrt(Math.max(shape.radius ** 2 - (straight * down) ** 2, 0));
  return offset(shape.at, way, length);
}

/** An edge from rim to rim, whose middle lies about `bend` to the right of the straight way. */
export function curveBetween(from: NodeShape, to: NodeShape, bend: number): Curve {
  const [across, down] = direction(from.at, to.at);
  const middle: Point = [(from.at[0] + to.at[0]) / 2, (from.at[1] + to.at[1]) / 2];
  const pull = offset(middle, [-down, across], 1.6 * bend);
  const [first, last] = [rim(from, bend ? pull : to.at), rim(to, bend ? pull : from.at)];
  const handle = (end: Point, other: Point): Point =>
    bend
      ? offset(end, direction(end, pull), (2 * distance(end, pull)) / 3)
      : offset(end, direction(end, other), distance(end, other) / 3);
  return [first, handle(first, last), handle(last, first), last];
}

/** An edge from a node to itself. */
export function loopOn(shape: NodeShape): Curve {
  const corner = (side: number): Point => offset(shape.at, [side * 1.5, -3], shape.radius);
  return [rim(shape, corner(-1)), corner(-1), corner(1), rim(shape, corner(1))];
}

const coordinates = ([x, y]: Point): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

export function pathOf([first, ...rest]: Curve): string {
  return `M${coordinates(first)}C${rest.map(coordinates).join(" ")}`;
}

export function lineOf(from: Point, to: Point): string {
  return `M${coordinates(from)}L${coordinates(to)}`;
}

/** An arrowhead of this length, which points from `behind` to `tip`. */
export function arrowhead(behind: Point, tip: Point, length: number): string {
  const [across, down] = direction(behind, tip);
  const base = offset(tip, [across, down], -length);
  const wing = (side: number): string => coordinates(offset(base, [-down, across], side * length * 0.4));
  return `M${coordinates(tip)}L${wing(1)}L${wing(-1)}Z`;
}

/** About how wide a text is, in type of this size. A character of Chinese is as wide as it is high. */
export function widthOf(text: string, type: number): number {
  const widths = [...text].map((symbol) =>
    symbol >= "⺀" ? 1 : /[A-Z]/.test(symbol) ? 0.7 : /[ilj.,|' ]/.test(symbol) ? 0.3 : 0.6,
  );
  return type * widths.reduce((sum, width) => sum + width, 0);
}

export function overlap(one: Box, other: Box): boolean {
  return (
    Math.abs(one.at[0] - other.at[0]) < one.halfWidth + other.halfWidth &&
    Math.abs(one.at[1] - other.at[1]) < one.halfHeight + other.halfHeight
  );
}

/** The geometry of nodes and edges. What runs for every edge indexes its points, as unpacking them is slow. */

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

export function distance(one: Point, other: Point): number {
  const across = one[0] - other[0];
  const down = one[1] - other[1];
  return Math.sqrt(across * across + down * down);
}

export function offset(point: Point, step: Point, times = 1): Point {
  return [point[0] + step[0] * times, point[1] + step[1] * times];
}

/** The step of length 1 from one point towards another. */
export function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length > 0 ? [(to[0] - from[0]) / length, (to[1] - from[1]) / length] : [1, 0];
}

/** How far a point lies outside a node. Inside it, that is negative. */
export function gapTo({ at, radius, halfWidth }: NodeShape, point: Point): number {
  const across = Math.max(Math.abs(point[0] - at[0]) - (halfWidth - radius), 0);
  const down = point[1] - at[1];
  return Math.sqrt(across * across + down * down) - radius;
}

export function gapBetween(one: NodeShape, other: NodeShape): number {
  const both = { at: one.at, radius: one.radius + other.radius, halfWidth: one.halfWidth + other.halfWidth };
  return gapTo(both, other.at);
}

export function pointOn(curve: Curve, t: number): Point {
  const u = 1 - t;
  const along = (axis: 0 | 1): number =>
    u * u * (u * curve[0][axis] + 3 * t * curve[1][axis]) +
    t * t * (3 * u * curve[2][axis] + t * curve[3][axis]);
  return [along(0), along(1)];
}

export function pointsOn(curve: Curve, count: number): Point[] {
  return Array.from({ length: count + 1 }, (_, index) => pointOn(curve, index / count));
}

/** Where a ray from a node's centre leaves the node. */
function rim(shape: NodeShape, towards: Point): Point {
  const way = direction(shape.at, towards);
  const straight = shape.halfWidth - shape.radius;
  const across = Math.abs(way[0]);
  const down = Math.abs(way[1]);
  const meetsSide = across * shape.radius <= down * straight;
  const length = meetsSide
    ? shape.radius / down
    : straight * across + Math.sqrt(Math.max(shape.radius ** 2 - (straight * down) ** 2, 0));
  return offset(shape.at, way, length);
}

function straightBetween(from: NodeShape, to: NodeShape): Curve {
  const first = rim(from, to.at);
  const last = rim(to, from.at);
  const span = offset(last, first, -1);
  return [first, offset(first, span, 1 / 3), offset(first, span, 2 / 3), last];
}

/** An edge from rim to rim, whose middle lies about `bend` to the right of the straight way. */
export function curveBetween(from: NodeShape, to: NodeShape, bend: number): Curve {
  if (bend === 0) return straightBetween(from, to);
  const [across, down] = direction(from.at, to.at);
  const middle: Point = [(from.at[0] + to.at[0]) / 2, (from.at[1] + to.at[1]) / 2];
  const pull = offset(middle, [-down, across], 1.6 * bend);
  const [first, last] = [rim(from, pull), rim(to, pull)];
  const handle = (end: Point): Point => offset(end, offset(pull, end, -1), 2 / 3);
  return [first, handle(first), handle(last), last];
}

/** An edge from a node to itself. */
export function loopOn(shape: NodeShape): Curve {
  const corner = (side: number): Point => offset(shape.at, [side * 1.5, -3], shape.radius);
  return [rim(shape, corner(-1)), corner(-1), corner(1), rim(shape, corner(1))];
}

const coordinates = (point: Point): string =>
  `${Math.round(point[0] * 10) / 10} ${Math.round(point[1] * 10) / 10}`;

export function pathOf([first, ...rest]: Curve): string {
  return `M${coordinates(first)}C${rest.map(coordinates).join(" ")}`;
}

export function lineOf(from: Point, to: Point): string {
  return `M${coordinates(from)}L${coordinates(to)}`;
}

/** An arrowhead of this length, which points from `behind` to `tip`. */
export function arrowhead(behind: Point, tip: Point, length: number): string {
  const way = direction(behind, tip);
  const base = offset(tip, way, -length);
  const wing = (side: number): string => coordinates(offset(base, [-way[1], way[0]], side * length * 0.4));
  return `M${coordinates(tip)}L${wing(1)}L${wing(-1)}Z`;
}

/** A character of Chinese is as wide as it is high, and so are the widest letters. */
function symbolWidth(symbol: string): number {
  if (symbol >= "⺀" || "MWmw@%".includes(symbol)) return 1;
  if ("Iilj.,' ".includes(symbol)) return 0.3;
  if ("frt|/()".includes(symbol)) return 0.4;
  return /[A-Z<>]/.test(symbol) ? 0.73 : 0.62;
}

/** About how wide a text is, in type of this size. */
export function widthOf(text: string, type: number): number {
  return type * [...text].reduce((sum, symbol) => sum + symbolWidth(symbol), 0);
}

export function overlap(one: Box, other: Box): boolean {
  return (
    Math.abs(one.at[0] - other.at[0]) < one.halfWidth + other.halfWidth &&
    Math.abs(one.at[1] - other.at[1]) < one.halfHeight + other.halfHeight
  );
}

export function holds({ at, halfWidth, halfHeight }: Box, point: Point): boolean {
  return Math.abs(at[0] - point[0]) < halfWidth && Math.abs(at[1] - point[1]) < halfHeight;
}

export function liesInside(inner: Box, outer: Box): boolean {
  return (
    Math.abs(inner.at[0] - outer.at[0]) <= outer.halfWidth - inner.halfWidth &&
    Math.abs(inner.at[1] - outer.at[1]) <= outer.halfHeight - inner.halfHeight
  );
}

/** A box that holds a curve, though not the smallest. */
export function boxRound(curve: Curve): Box {
  const along = (axis: 0 | 1): number[] => curve.map((point) => point[axis]);
  const low: Point = [Math.min(...along(0)), Math.min(...along(1))];
  const span = offset([Math.max(...along(0)), Math.max(...along(1))], low, -1);
  return { at: offset(low, span, 0.5), halfWidth: span[0] / 2, halfHeight: span[1] / 2 };
}

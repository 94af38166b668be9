/** What is drawn about the pieces: highlights, badges, arrows and routes. None of it covers an emblem or a number. */

import { nothing, type SVGTemplateResult, svg } from "lit";
import { ONE_CELL } from "../blocks";
import { type Cell, sameCell, shifted } from "../squares";
import { border, cornerOf, frontOf } from "./outline";
import type { Arrow, Mark, Scene } from "./scene";

/** A place in the picture, where a cell is 100 wide. */
type Point = readonly [x: number, y: number];

const BADGE_RADIUS = 15;
/** The distance from a cell's centre to its badge's, both across and up. */
const BADGE_OFFSET = 33;
/** A piece's emblem or number lies within this distance of its centre. */
const EMBLEM_RADIUS = 37;
const DOT_SPACING = 13;

function pointOf([row, column]: Cell): Point {
  return [column * 100 + 50, row * 100 + 50];
}

export function centre(cell: Cell): string {
  return `translate(${pointOf(cell).join(" ")})`;
}

export function square(cell: Cell, name: string): SVGTemplateResult {
  return svg`<rect class=${name} transform=${centre(cell)} x="-48" y="-48" width="96" height="96" rx="11" />`;
}

export function highlight({ cell, kind, shape = [] }: Mark): SVGTemplateResult | typeof nothing {
  if (!kind) return nothing;
  if (shape.length < 2) return square(cell, `highlight ${kind}`);
  return svg`<path class="highlight outline ${kind}" transform=${centre(cell)} d=${border(shape, 48)} />`;
}

export function badge({ cell, badge, shape }: Mark): SVGTemplateResult | typeof nothing {
  if (!badge) return nothing;
  const { text, kind = "", centred, isLarge } = badge;
  const half = Math.max(BADGE_RADIUS, 5 + text.length * 6.5);
  const place = centred
    ? `scale(${isLarge ? 2.4 : 1.3})`
    : `translate(${BADGE_OFFSET + BADGE_RADIUS - half} ${-BADGE_OFFSET})`;
  return svg`<g class="badge ${kind}" transform="${centre(shape ? shifted(cell, cornerOf(shape)) : cell)} ${place}">
    <rect x=${-half} y=${-BADGE_RADIUS} width=${2 * half} height=${2 * BADGE_RADIUS} rx=${BADGE_RADIUS} />
    <text font-size=${text.length > 1 ? 19 : 22}>${text}</text></g>`;
}

/** The length of the line between two cells, and a transform that lays the x axis along it. */
function course({ from, to }: Arrow): { length: number; along: string } {
  const down = to[0] - from[0];
  const right = to[1] - from[1];
  const turn = (Math.atan2(down, right) * 180) / Math.PI;
  return { length: Math.hypot(down, right) * 100, along: `${centre(from)} rotate(${turn})` };
}

/** One move. A trail lies behind the piece that made it; any other arrow starts at the piece's rim. */
export function arrow({ from, to, shape = ONE_CELL, ...move }: Arrow): SVGTemplateResult {
  const trail = move.kind === "trail";
  // From its middle, a block would cover all of its arrow.
  const part = frontOf(shape, trail ? { from: to, to: from } : { from, to });
  const { length, along } = course({ from: shifted(from, part), to: shifted(to, part) });
  const tail = trail ? 18 : 40;
  const tip = length - (trail ? 44 : 14);
  return svg`<g class="arrow ${move.kind ?? ""}" transform=${along}>
    <path d="M${tail}-4H${tip - 22}v-10l22 14-22 14v-10H${tail}a4 4 0 0 1 0-8z" /></g>`;
}

/** A trip of any number of moves, as a line of dots that breaks off for each piece and badge in its way. */
export function route(trip: Arrow, { pieces, marks = [] }: Scene): SVGTemplateResult {
  const { length, along } = course(trip);
  const [fromX, fromY] = pointOf(trip.from);
  const [toX, toY] = pointOf(trip.to);
  const isClear = (distance: number): boolean => {
    const x = fromX + ((toX - fromX) * distance) / length;
    const y = fromY + ((toY - fromY) * distance) / length;
    const isNear = (cell: Cell, offset: number, radius: number): boolean => {
      const [cellX, cellY] = pointOf(cell);
      return Math.hypot(cellX + offset - x, cellY - offset - y) < radius;
    };
    return (
      !pieces.some(({ cell }) => isNear(cell, 0, EMBLEM_RADIUS)) &&
      !marks.some(({ cell, badge }) => badge && isNear(cell, BADGE_OFFSET, BADGE_RADIUS + 4))
    );
  };
  const tip = length - (pieces.some(({ cell }) => sameCell(cell, trip.to)) ? EMBLEM_RADIUS - 4 : 22);
  const dots = Array.from({ length: (tip - 24) / DOT_SPACING }, (_, index) => tip - 24 - index * DOT_SPACING);
  return svg`<g class="arrow route ${trip.kind ?? ""}" transform=${along}>
    ${dots.filter(isClear).map((distance) => svg`<circle cx=${distance} r="4" />`)}
    <path d="M${tip} 0l-18 11v-22z" /></g>`;
}

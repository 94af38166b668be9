/** Blocks: one solid shape each, or a car seen from above. */

import { mdiStar } from "@mdi/js";
import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Board } from "../../../engine/types";
import { cellsWith, hasOpenGoal, type Shape, shapeOf, starOf } from "../blocks";
import { countOf, movementOf } from "../squares";
import type { BlockLook, Emblem, Look } from "./look";
import { middleOf, solid, spanOf } from "./outline";

const STAR: Emblem = { path: mdiStar, width: 24, height: 24, size: 56, chessman: false };
const TONES = ["hue0", "amber", "hue3", "hue4", "hue5"];
/** Beside a starred piece, which is red, these would be too like it. */
const WARM_TONES = ["hue1", "hue2"];

/** A car faces right or down, unless its goal is at the other end of its lane. */
function headingOf(board: Board, label: string, shape: Shape): number {
  const axis = spanOf(shape, 0)[1] > 0 ? 0 : 1;
  const turned = starOf(board) === label && cellsWith(board.goal, label)[0]?.[axis] === 0;
  return (axis === 0 ? 90 : 0) + (turned ? 180 : 0);
}

/** Blocks that the goal leaves free are plain wood, shaded by shape, since those of one shape are interchangeable. */
function toneOf(board: Board, label: string, shape: Shape): string {
  if (starOf(board) === label) return "starred";
  const isFree = hasOpenGoal(board) && countOf(board.goal, label) === 0;
  const tones = starOf(board) ? TONES : [...TONES, ...WARM_TONES];
  if (!isFree || movementOf(board, label) === "car")
    return tones[(label.codePointAt(label.length - 1) ?? 0) % tones.length] ?? "";
  const isUpright = spanOf(shape, 0)[1] > spanOf(shape, 1)[1];
  return `wood${shape.length === 1 ? 0 : isUpright ? 1 : 2}`;
}

/** `emblem` shows an unusual movement. A block that the goal leaves free shows a letter only while it is `drawn`. */
export function blockLook(board: Board, label: string, emblem: Emblem | undefined, drawn: boolean): Look {
  const shape = shapeOf(board, label);
  const starred = starOf(board) === label;
  const heading = movementOf(board, label) === "car" ? headingOf(board, label, shape) : undefined;
  const isName = /[^\w]/.test(label);
  const isToldApart = !starred && (!hasOpenGoal(board) || countOf(board.goal, label) > 0);
  const nameless = !drawn && !isName && !isToldApart;
  const icon = starred ? STAR : emblem;
  const block = { shape, starred, heading };
  return {
    icon,
    tone: toneOf(board, label, shape),
    tagged: icon !== undefined && !nameless,
    nameless,
    block,
  };
}

/** A car lies along the x axis, facing right. A car of three cells or more is a lorry, with a cab and a box. */
function car(length: number): SVGTemplateResult {
  const nose = length * 50 - 7;
  const axles = [nose - 52, 20 - nose, ...(length > 2 ? [56 - nose] : [])];
  const windscreen = (x: number): string => `M${x} -27l22-4q10 31 0 62l-22-4q5-27 0-54z`;
  return svg`${axles.map((x) => svg`<rect class="tyre" x=${x} y="-44" width="30" height="88" rx="6" />`)}
    <rect class="face" x=${-nose} y="-39" width=${2 * nose} height="78" rx=${length > 2 ? 16 : 28} />
    <path class="lamp" d="M${nose - 17} -33q10 3 13 14h-11zM${nose - 17} 33q10-3 13-14h-11z" />
    <path class="glass" d=${length > 2 ? windscreen(nose - 50) : `${windscreen(27)}M-48-26l-17-2q-7 28 0 56l17-2q-4-26 0-52z`} />
    ${length > 2 ? svg`<rect class="load" x=${5 - nose} y="-34" width=${2 * nose - 80} height="68" rx="9" />` : nothing}`;
}

/** The body of a block, with `mark` in its middle. */
export function blockBody({ shape, heading }: BlockLook, mark: SVGTemplateResult): SVGTemplateResult {
  const [row, column] = middleOf(shape);
  const middle = `translate(${column * 100} ${row * 100})`;
  if (heading !== undefined) {
    const roof = `rotate(${heading}) translate(${shape.length > 2 ? -35 : -9} 0) rotate(${-heading}) scale(0.85)`;
    return svg`<g transform=${middle}><g transform="rotate(${heading})">${car(shape.length)}</g>
      <g transform=${roof}>${mark}</g></g>`;
  }
  const path = solid(shape, 32);
  return svg`<path class="side" d=${path} transform="translate(0 2)" />
    <g transform="translate(0 -2)"><path class="side" d=${path} /><path class="top-face" d=${path} />
      <g transform="${middle} scale(${row > 0 && column > 0 && shape.length > 3 ? 1.5 : 1})">${mark}</g></g>`;
}

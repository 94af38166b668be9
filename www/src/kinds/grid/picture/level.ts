/** The art of a level: its floor, walls, targets, boxes, dots and player. A cell is 100 wide. */

import type { SVGTemplateResult } from "lit";
import { nothing, svg } from "lit";
import { remembered } from "../../../engine/remembered";
import type { Board } from "../../../engine/types";
import { cellsWith } from "../blocks";
import { BOX, DOT, floorOf, PLAYER, targetsOf } from "../level";
import { longerSide } from "../maze";
import type { Cell } from "../squares";
import { at, cellsOf, WALL } from "../squares";
import { centre } from "./annotations";
import { locator } from "./maze";
import { runsOf } from "./runs";
import type { Piece, Scene } from "./scene";

/** On a longer side than this, bricks would be a grey blur. */
const LONGEST_SIDE_BRICKED = 24;

function cellsPath(cells: readonly Cell[]): string {
  return cells.map(([row, column]) => `M${column * 100} ${row * 100}h100v100h-100z`).join("");
}

/** In Draw every cell can be built on, so the ground outside the walls is shown too. */
function ground(level: Board, isDrawn: boolean): SVGTemplateResult {
  const floor = floorOf(level);
  const outside = isDrawn ? cellsOf(level.start) : [];
  const isOdd = ([row, column]: Cell): boolean => (row + column) % 2 === 1;
  const hasBricks = level.rules === "sokoban" && longerSide(level) <= LONGEST_SIDE_BRICKED;
  const joints = (hasBricks ? cellsWith(level.start, WALL) : []).map(
    ([row, column]) => `M${column * 100} ${row * 100 + 50}h100m0 50h-100m50-100v50m-50 0v50`,
  );
  return svg`<path class="outside" d=${cellsPath(outside)} /><path class="square" d=${cellsPath(floor)} />
    <path class="square dark" d=${cellsPath(floor.filter(isOdd))} />
    <path class="level-wall" d=${runsOf(level.start).get(WALL) ?? ""} /><path class="joints" d=${joints.join("")} />
    ${targetsOf(level).map((cell) => svg`<g class="level-target" transform=${centre(cell)}><circle r="24" /><circle class="core" r="9" /></g>`)}`;
}

const playedGround = remembered((level: Board) => ground(level, false));
const drawnGround = remembered((level: Board) => ground(level, true));

export function levelGround({ board, labels, shaded = [] }: Scene): SVGTemplateResult {
  const crosses = shaded.map(([row, column]) => `M${column * 100 + 36} ${row * 100 + 36}l28 28m0-28l-28 28`);
  return svg`${(labels ? drawnGround : playedGround)(board)}
    <path class="dead" d=${cellsPath(shaded)} /><path class="dead-sign" d=${crosses.join("")} />`;
}

function crate(isHome: boolean): SVGTemplateResult {
  return svg`<g class="crate ${isHome ? "home" : ""}"><rect x="-40" y="-40" width="80" height="80" rx="11" />
    <path d=${isHome ? "M-19 1l13 14 25-28" : "M-24-24h48v48h-48zM-24-24l48 48M24-24l-48 48"} /></g>`;
}

/** A round robot, who looks this way. */
function robot([down, right]: Cell = [0, 0]): SVGTemplateResult {
  return svg`<g class="robot"><circle r="36" /><g transform="translate(${right * 8} ${down * 8 - 3})">
    <rect x="-22" y="-12" width="44" height="24" rx="12" /><circle class="eye" cx="-9" r="5" /><circle class="eye" cx="9" r="5" /></g></g>`;
}

export function levelPieces({ board, squares, pieces, flight, pushed, facing }: Scene): SVGTemplateResult {
  // In a large level a dot nearly fills its cell, or it could not be seen.
  const radius = Math.min(10 + longerSide(board) / 2, 38);
  const dots = cellsWith(squares, DOT).map(
    ([row, column]) =>
      `M${column * 100 + 50 - radius} ${row * 100 + 50}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`,
  );
  const drawn = ({ id, label, cell }: Piece): SVGTemplateResult | typeof nothing => {
    if (label === DOT) return nothing;
    const place = [flight, pushed].find((one) => one?.id === id)?.cell ?? cell;
    const isHome = at(board.goal, [Math.round(place[0]), Math.round(place[1])]) === BOX;
    return svg`<g transform=${centre(place)}>${label === PLAYER ? robot(facing) : crate(isHome)}</g>${label === PLAYER ? locator(board, place, "walker") : nothing}`;
  };
  return svg`<path class="level-dots" d=${dots.join("")} />${pieces.map(drawn)}`;
}

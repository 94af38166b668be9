import { nothing, type SVGTemplateResult, svg } from "lit";
import {
  at,
  type Cell,
  cellsOf,
  fileName,
  isPiece,
  labelsOf,
  movementOf,
  sizeOf,
  WALL,
} from "../model/squares";
import { looksOf } from "./looks";
import { pieceShape } from "./piece";
import type { Arrow, Mark, Scene } from "./scene";

/** The frame round the cells, which are 100 wide. It is wider where it carries coordinates. */
export function marginOf({ coordinates }: Scene): number {
  return coordinates ? 24 : 8;
}

/** The picture's size in its own units, frame included. */
export function extentOf(scene: Scene): { width: number; height: number } {
  const { rows, columns } = sizeOf(scene.squares);
  return { width: columns * 100 + 2 * marginOf(scene), height: rows * 100 + 2 * marginOf(scene) };
}

function centre([row, column]: Cell): string {
  return `translate(${column * 100 + 50} ${row * 100 + 50})`;
}

function square(cell: Cell, name: string): SVGTemplateResult {
  return svg`<rect class=${name} transform=${centre(cell)} x="-48" y="-48" width="96" height="96" rx="11" />`;
}

function floor({ board, squares, homes }: Scene): SVGTemplateResult[] {
  const labels = labelsOf(board);
  const chequered = [board.movement, ...labels.map((label) => movementOf(board, label))].some(
    (way) => way !== "step",
  );
  return cellsOf(squares).map((cell) => {
    if (at(squares, cell) === WALL) {
      return svg`${square(cell, "wall")}<path class="mortar" transform=${centre(cell)}
        d="M-48-16h96M-48 16h96M0-48v32M-24-16v32M24-16v32M0 16v32" />`;
    }
    const dark = chequered && (squares.length - cell[0] + cell[1]) % 2 === 1;
    // With several labels an outline would not say whose home it is.
    const vacant = homes && labels.length === 1 && isPiece(at(board.goal, cell));
    return svg`${square(cell, dark ? "square dark" : "square")}
      ${vacant ? svg`<circle class="vacancy" transform=${centre(cell)} r="43" />` : nothing}`;
  });
}

function coordinates({ squares }: Scene): SVGTemplateResult {
  return svg`<g class="coordinates" font-size="14">
    ${squares.map((_, row) => svg`<text x="-11" y=${row * 100 + 50}>${squares.length - row}</text>`)}
    ${squares[0]?.map((_, column) => svg`<text x=${column * 100 + 50} y=${squares.length * 100 + 10}>${fileName(column)}</text>`)}
  </g>`;
}

function pieces({ board, pieces, flight, homes }: Scene): SVGTemplateResult {
  const lookOf = looksOf(board);
  const mover = pieces.find(({ id }) => id === flight?.id);
  return svg`${pieces.map((piece) => {
    if (piece === mover) return nothing;
    const home = homes && at(board.goal, piece.cell) === piece.label;
    return svg`<g transform=${centre(piece.cell)}>${pieceShape(piece.label, lookOf(piece.label), home)}</g>`;
  })}${
    mover && flight
      ? svg`<g class="flight" transform="${centre(flight.cell)} scale(${1 + flight.lift * 0.2})">
          ${pieceShape(mover.label, lookOf(mover.label))}</g>`
      : nothing
  }`;
}

function badge(place: string, text: string, kind: string): SVGTemplateResult {
  const half = Math.max(17, 6 + text.length * 7);
  return svg`<g class="badge ${kind}" transform=${place}>
    <rect x=${-half} y="-17" width=${2 * half} height="34" rx="17" /><text font-size="23">${text}</text></g>`;
}

function arrow({ from, to, kind = "", text }: Arrow): SVGTemplateResult {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const tip = Math.hypot(down, right) * 100 - (kind === "trail" ? 42 : text ? 4 : 22);
  // An arrow from an occupied cell starts at the piece's rim.
  const tail = kind === "trail" ? 0 : 32;
  const middle = (tail + tip - 22) / 2 / (Math.hypot(down, right) * 100);
  const turn = (Math.atan2(down, right) * 180) / Math.PI;
  return svg`<g class="arrow ${kind}" transform="${centre(from)} rotate(${turn})">
      <path d="M${tail}-4H${tip - 22}v-10l22 14-22 14v-10H${tail}a4 4 0 0 1 0-8z" /></g>
    ${text ? badge(centre([from[0] + down * middle, from[1] + right * middle]), text, kind) : nothing}`;
}

function caption({ cell, kind, text }: Mark): SVGTemplateResult | typeof nothing {
  return text ? badge(`${centre(cell)} translate(28 -29)`, text, kind) : nothing;
}

/** A board as SVG content, with its frame's top left corner at the origin. */
export function picture(scene: Scene): SVGTemplateResult {
  const { width, height } = extentOf(scene);
  const { marks = [], arrows = [] } = scene;
  return svg`<rect class="rim" width=${width} height=${height} rx="18" />
    <g transform="translate(${marginOf(scene)} ${marginOf(scene)})">
      ${floor(scene)}${marks.map(({ cell, kind }) => square(cell, `highlight ${kind}`))}
      ${scene.coordinates ? coordinates(scene) : nothing}
      ${pieces(scene)}${arrows.map(arrow)}${marks.map(caption)}
    </g>`;
}

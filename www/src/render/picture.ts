import { nothing, type SVGTemplateResult, svg } from "lit";
import {
  at,
  type Cell,
  cellsOf,
  fileName,
  isPiece,
  labelsOf,
  movementOf,
  sameCell,
  sizeOf,
  WALL,
} from "../model/squares";
import { arrow, badge, centre, highlight, route, square } from "./annotations";
import { looksOf } from "./looks";
import { pieceShape, vacancyShape } from "./piece";
import type { Scene } from "./scene";

/** The frame round the cells, which are 100 wide. It is wider where it carries coordinates. */
export function marginOf({ coordinates }: Scene): number {
  return coordinates ? 24 : 8;
}

/** The picture's size in its own units, frame included. */
export function extentOf(scene: Scene): { width: number; height: number } {
  const { rows, columns } = sizeOf(scene.squares);
  return { width: columns * 100 + 2 * marginOf(scene), height: rows * 100 + 2 * marginOf(scene) };
}

function floor({ board, squares }: Scene): SVGTemplateResult[] {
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
    return square(cell, dark ? "square dark" : "square");
  });
}

/** The goal's squares that no piece stands on. Under another piece, a mark could not be read. */
function vacancies({ board, pieces, flight }: Scene): SVGTemplateResult[] {
  const lookOf = looksOf(board);
  const several = labelsOf(board).length > 1;
  const isVacant = (home: Cell): boolean =>
    isPiece(at(board.goal, home)) &&
    !pieces.some(({ id, cell }) => id !== flight?.id && sameCell(cell, home));
  return cellsOf(board.goal)
    .filter(isVacant)
    .map((cell) => {
      const label = at(board.goal, cell);
      return svg`<g transform=${centre(cell)}>${vacancyShape(label, lookOf(label), several)}</g>`;
    });
}

function coordinates({ squares }: Scene): SVGTemplateResult {
  return svg`<g class="coordinates" font-size="14">
    ${squares.map((_, row) => svg`<text x="-11" y=${row * 100 + 50}>${squares.length - row}</text>`)}
    ${squares[0]?.map((_, column) => svg`<text x=${column * 100 + 50} y=${squares.length * 100 + 10}>${fileName(column)}</text>`)}
  </g>`;
}

function pieces({ board, pieces, flight, homes, labels }: Scene): SVGTemplateResult {
  const lookOf = looksOf(board, labels);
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

/** A board as SVG content, with its frame's top left corner at the origin. */
export function picture(scene: Scene): SVGTemplateResult {
  const { width, height } = extentOf(scene);
  const { marks = [], arrows = [], routes = [] } = scene;
  // Arrows pass under the pieces. A move that the rules refuse may have no free square to show on.
  const refused = arrows.filter(({ kind }) => kind === "illegal");
  return svg`<rect class="rim" width=${width} height=${height} rx="18" />
    <g transform="translate(${marginOf(scene)} ${marginOf(scene)})">
      ${floor(scene)}${scene.homes ? vacancies(scene) : nothing}${marks.map(highlight)}
      ${scene.coordinates ? coordinates(scene) : nothing}
      ${routes.map((trip) => route(trip, scene))}${arrows.filter((move) => !refused.includes(move)).map(arrow)}
      ${pieces(scene)}${refused.map(arrow)}${marks.map(badge)}
    </g>`;
}

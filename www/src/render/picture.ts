import { nothing, type SVGTemplateResult, svg } from "lit";
import { cellsWith, hasBlocks } from "../model/blocks";
import { ANY, at, cellsOf, fileName, labelsOf, movementOf, sameCell, sizeOf, WALL } from "../model/squares";
import { arrow, badge, centre, highlight, route, square } from "./annotations";
import { exit, homes } from "./homes";
import { looksOf } from "./looks";
import { pieceShape } from "./piece";
import type { Piece, Scene } from "./scene";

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
  const plain = ["step", "glide", "car", ...(hasBlocks(board) ? ["rook"] : [])];
  const movements = [board.movement, ...labels.map((label) => movementOf(board, label))];
  const chequered = movements.some((way) => !plain.includes(way));
  return cellsOf(squares).map((cell) => {
    if (at(squares, cell) === WALL) {
      return svg`${square(cell, "wall")}<path class="mortar" transform=${centre(cell)}
        d="M-48-16h96M-48 16h96M0-48v32M-24-16v32M24-16v32M0 16v32" />`;
    }
    if (at(squares, cell) === ANY) {
      return svg`${square(cell, "square any")}<text class="any-sign" transform=${centre(cell)} font-size="44">?</text>`;
    }
    const dark = chequered && (squares.length - cell[0] + cell[1]) % 2 === 1;
    return square(cell, dark ? "square dark" : "square");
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
  const isHome = ({ cell, label }: Piece): boolean =>
    hasBlocks(board) ? sameCell(cell, cellsWith(board.goal, label)[0]) : at(board.goal, cell) === label;
  return svg`${pieces.map((piece) => {
    if (piece === mover) return nothing;
    const home = homes && isHome(piece);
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
      ${floor(scene)}${exit(scene.board, marginOf(scene))}${scene.homes ? homes(scene) : nothing}${marks.map(highlight)}
      ${scene.coordinates ? coordinates(scene) : nothing}
      ${routes.map((trip) => route(trip, scene))}${arrows.filter((move) => !refused.includes(move)).map(arrow)}
      ${pieces(scene)}${refused.map(arrow)}${marks.map(badge)}
    </g>`;
}

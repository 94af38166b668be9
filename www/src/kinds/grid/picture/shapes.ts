import { nothing, type SVGTemplateResult, svg } from "lit";
import { columnNames, rowNames } from "../../../engine/kinds";
import type { Board } from "../../../engine/types";
import { cellsWith, hasBlocks, hasOpenGoal } from "../blocks";
import { familyOf } from "../family";
import { isFine, isLargeMaze, isMaze, longerSide } from "../maze";
import { ANY, at, cellsOf, labelsOf, movementOf, sameCell, sizeOf, WALL } from "../squares";
import { arrow, badge, centre, highlight, route, square } from "./annotations";
import { floodCells, floodNumbers, numberedCells } from "./flood";
import { exit, homes } from "./homes";
import { levelGround, levelPieces } from "./level";
import { lengthMarks, levelLinks } from "./links";
import { looksOf } from "./looks";
import { flag, frameScale, largeFloor, largeWalls, locator, trail } from "./maze";
import { pieceShape, type Standing } from "./piece";
import type { Piece, Scene } from "./scene";
import { costDigits, costDots, soil, soilEdges } from "./terrain";

/** The frame round the cells, which are 100 wide. It is wider where it carries coordinates. */
export function marginOf({ board, coordinates }: Scene): number {
  return (coordinates ? 24 : 8) * frameScale(board);
}

/** The picture's size in its own units, frame included. */
export function extentOf(scene: Scene): { width: number; height: number } {
  const { rows, columns } = sizeOf(scene.squares);
  return { width: columns * 100 + 2 * marginOf(scene), height: rows * 100 + 2 * marginOf(scene) };
}

function squaresAndWalls({ board, squares }: Scene): SVGTemplateResult[] {
  const labels = labelsOf(board);
  const plain = ["step", "glide", "car", "stride", ...(hasBlocks(board) ? ["rook"] : [])];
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

function floor(scene: Scene): SVGTemplateResult {
  const { board, flood } = scene;
  if (board.rules) return levelGround(scene);
  const paint = svg`${soil(board)}${flood ? [floodCells(flood, board), soilEdges(board)] : nothing}`;
  if (!isLargeMaze(board)) return svg`${squaresAndWalls(scene)}${paint}`;
  return svg`${largeFloor(board)}${paint}${costDots(board)}${largeWalls(board)}`;
}

/** On a large maze there is room to name only one row and one column in so many. */
export function namedEvery(board: Board): number {
  return Math.ceil(longerSide(board) / 21);
}

function coordinates({ board, squares }: Scene): SVGTemplateResult {
  const scale = frameScale(board);
  const every = namedEvery(board);
  const { rows, columns } = sizeOf(squares);
  // Ranks of three digits would not fit the frame at the usual size.
  const fontSize = rows < 100 ? 14 : 10.5;
  const named = (count: number): number[] =>
    Array.from({ length: Math.ceil(count / every) }, (_, index) => index * every);
  return svg`<g class="coordinates" font-size=${fontSize * scale}>
    ${named(rows)
      .reverse()
      .map(
        (rank) =>
          svg`<text x=${(rows < 100 ? -11 : -12) * scale} y=${(rows - rank) * 100 - 50}>${rowNames()[rank]}</text>`,
      )}
    ${named(columns).map((column) => svg`<text x=${column * 100 + 50} y=${rows * 100 + 10 * scale}>${columnNames()[column]}</text>`)}
  </g>`;
}

/** In a fine maze, the outline of the cell that a search has just taken is too small to find. */
function currentRing({ board, marks }: Scene): SVGTemplateResult | typeof nothing {
  const current = isFine(board) && marks?.find(({ kind }) => kind === "current");
  return current ? locator(board, current.cell, "current") : nothing;
}

function pieces({ board, pieces, flight, homes, labels, marks }: Scene): SVGTemplateResult {
  const lookOf = looksOf(board, labels);
  const mover = pieces.find(({ id }) => id === flight?.id);
  const isHome = ({ cell, label }: Piece): boolean =>
    hasBlocks(board) ? sameCell(cell, cellsWith(board.goal, label)[0]) : at(board.goal, cell) === label;
  // A dot says something only where most pieces go without one, and no badge says more.
  const isDotted = homes && !hasOpenGoal(board) && !marks?.some(({ badge }) => badge);
  const away = isDotted ? pieces.filter((piece) => !isHome(piece)) : [];
  const strays = away.length * 2 <= pieces.length ? away : [];
  const standingOf = (piece: Piece): Standing =>
    isHome(piece) ? "home" : strays.includes(piece) ? "stray" : "away";
  return svg`${pieces.map((piece) => {
    if (piece === mover) return nothing;
    const standing = homes ? standingOf(piece) : undefined;
    return svg`<g transform=${centre(piece.cell)}>${pieceShape(piece.label, lookOf(piece.label), standing)}</g>${locator(board, piece.cell, "walker")}`;
  })}${
    mover && flight
      ? svg`<g class="flight" transform="${centre(flight.cell)} scale(${1 + flight.lift * 0.2})">
          ${pieceShape(mover.label, lookOf(mover.label))}</g>${locator(board, flight.cell, "walker")}`
      : nothing
  }`;
}

/** A board as SVG content, with its frame's top left corner at the origin. */
export function boardShapes(scene: Scene): SVGTemplateResult {
  const { width, height } = extentOf(scene);
  const { board, marks = [], arrows = [], routes = [], trails = [] } = scene;
  const numbered = numberedCells(scene).map(({ cell }) => cell);
  const hasFlag = isMaze(board) && !scene.labels;
  // Arrows pass under the pieces. A move that the rules refuse may have no free square to show on.
  const refused = arrows.filter(({ kind }) => kind === "illegal");
  return svg`<g class="made-of-${familyOf(board)}"><rect class="rim" width=${width} height=${height} rx=${18 * frameScale(board)} />
    <g transform="translate(${marginOf(scene)} ${marginOf(scene)})">
      ${floor(scene)}${exit(board, marginOf(scene))}${trails.map((way) => trail(way, scene))}
      ${board.rules ? levelLinks(scene) : hasFlag ? flag(board) : scene.homes ? homes(scene) : nothing}${marks.map(highlight)}${currentRing(scene)}
      ${scene.coordinates ? coordinates(scene) : nothing}
      ${routes.map((trip) => route(trip, scene))}${arrows.filter((move) => !refused.includes(move)).map(arrow)}
      ${floodNumbers(scene)}${board.rules ? levelPieces(scene) : pieces(scene)}${costDigits(scene, numbered)}${refused.map(arrow)}${lengthMarks(scene).map(badge)}${marks.map(badge)}
    </g></g>`;
}

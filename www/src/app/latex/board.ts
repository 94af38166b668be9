import { columnNames, rowNames } from "../../engine/kinds";
import type { Movement } from "../../engine/types";
import type { Shape } from "../../kinds/grid/blocks";
import { cellsWith, cover } from "../../kinds/grid/blocks";
import { costAt } from "../../kinds/grid/costs";
import { BOX, DOT, PLAYER, targetsOf } from "../../kinds/grid/level";
import { placeIn } from "../../kinds/grid/maze";
import { looksOf } from "../../kinds/grid/picture/looks";
import { middleOf } from "../../kinds/grid/picture/outline";
import type { Scene } from "../../kinds/grid/picture/scene";
import { extentOf, namedEvery } from "../../kinds/grid/picture/shapes";
import type { Cell } from "../../kinds/grid/squares";
import { ANY, cellsOf, movementOf, sameCell, shifted, sizeOf, WALL } from "../../kinds/grid/squares";
import { kindOf } from "../../kinds/index";
import { tikzPicture } from "./graph";
import { decimal, tex } from "./text";

/** A board, a maze or a level as TikZ, in black, white and grey. A cell is one unit, and y runs down. */

const POINTS_A_CM = 28.45;

/** A piece that moves as in chess carries that piece's letter. */
const CHESS_LETTERS: Partial<Record<Movement, string>> = {
  king: "K",
  queen: "Q",
  rook: "R",
  bishop: "B",
  knight: "N",
};

/** The coordinates are this large, in points. */
const COORDINATE_TYPE = 8;

function corner([row, column]: Cell, inset = 0): string {
  return `(${decimal(column + inset)},${decimal(row + inset)})`;
}

const middle = (cell: Cell): string => corner(cell, 0.5);

/** The box from one cell to another, this far inside their edges. */
function box(first: Cell, last: Cell, inset: number): string {
  return `${corner(first, inset)} rectangle ${corner(last, 1 - inset)}`;
}

/** One command for all the cells, or none if there are none. */
function each(command: string, cells: readonly Cell[], shape: (cell: Cell) => string): string[] {
  return cells.length > 0 ? [`${command} ${cells.map(shape).join("\n    ")};`] : [];
}

const whole = (cell: Cell): string => box(cell, cell, 0);

function ground({ board, squares }: Scene): string[] {
  const { rows, columns } = sizeOf(squares);
  const dear = cellsOf(squares).filter((cell) => costAt(board, cell) > 1);
  return [
    ...dear.map((cell) => `\\fill[black!${3 * costAt(board, cell)}] ${whole(cell)};`),
    ...each("\\fill[black!65]", cellsWith(squares, WALL), whole),
    `\\foreach \\x in {1,...,${columns}} \\draw[ruling] (\\x,0) -- +(0,${rows});`,
    `\\foreach \\y in {1,...,${rows}} \\draw[ruling] (0,\\y) -- +(${columns},0);`,
    `\\draw[thick] (0,0) rectangle (${columns},${rows});`,
    ...cellsWith(squares, ANY).map((cell) => `\\node[label text, black!55] at ${middle(cell)} {?};`),
  ];
}

/** The costs keep to a corner, which a piece leaves free. */
function costs({ board, squares }: Scene): string[] {
  const dear = cellsOf(squares).filter((cell) => costAt(board, cell) > 1);
  return dear.map((cell) => `\\node[cost] at ${corner(shifted(cell, [1, 0]))} {${costAt(board, cell)}};`);
}

function coordinates({ board, squares }: Scene): string[] {
  const { rows, columns } = sizeOf(squares);
  const isNamed = (index: number): boolean => index % namedEvery(board) === 0;
  return [
    ...columnNames()
      .slice(0, columns)
      .flatMap((name, index) =>
        isNamed(index) ? [`\\node[axis, below] at (${index + 0.5},${rows}) {\\strut ${name}};`] : [],
      ),
    ...rowNames()
      .slice(0, rows)
      .flatMap((name, index) =>
        isNamed(index) ? [`\\node[axis, left] at (0,${rows - index - 0.5}) {${name}};`] : [],
      ),
  ];
}

function levelPieces({ board, squares }: Scene): string[] {
  const boxes = cellsWith(squares, BOX);
  const disc = (radius: number) => (cell: Cell) => `${middle(cell)} circle (${radius})`;
  return [
    ...each("\\draw[fill=black!15]", boxes, (cell) => box(cell, cell, 0.12)),
    ...each("\\fill", cellsWith(squares, PLAYER), disc(0.34)),
    ...each("\\draw[thick, fill=white]", targetsOf(board), disc(0.17)),
    ...each("\\fill", cellsWith(squares, DOT), disc(0.12)),
  ];
}

/** A block is its cells and the gaps between them. It is drawn dark, and then light and a little smaller, which leaves an outline. */
function block(shape: Shape, first: Cell, fill: string): string[] {
  const cells = cover(shape, first);
  const has = (cell: Cell): boolean => cells.some((own) => sameCell(own, cell));
  const reaches = (cell: Cell, [down, right]: Cell): boolean =>
    has(shifted(cell, [down, 0])) && has(shifted(cell, [0, right])) && has(shifted(cell, [down, right]));
  const ways: Cell[] = [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ];
  const solid = (inset: number): string =>
    cells
      .flatMap((cell) =>
        ways.filter((way) => reaches(cell, way)).map((way) => box(cell, shifted(cell, way), inset)),
      )
      .join(" ");
  return [`\\fill ${solid(0.07)};`, `\\fill[${fill}] ${solid(0.1)};`];
}

function pieces({ board, pieces: all }: Scene): string[] {
  const lookOf = looksOf(board);
  return all.flatMap(({ label, cell }) => {
    const { tone, icon, tagged, nameless, block: look } = lookOf(label);
    const emblem = icon?.chessman ? (CHESS_LETTERS[movementOf(board, label)] ?? "") : "";
    const name = nameless || (icon && !tagged) ? "" : tex(label);
    const mark = look?.starred
      ? "\\scalebox{2}{$\\star$}"
      : emblem && name
        ? `${emblem}\\textsubscript{${name}}`
        : emblem + name;
    const isDark = tone === "black" || look?.starred || (icon && !emblem && !name && !nameless);
    const written = `\\node[label text${isDark ? ", white" : ""}] at ${middle(look ? shifted(cell, middleOf(look.shape)) : cell)} {${mark}};`;
    if (look) return [...block(look.shape, cell, isDark ? "black!70" : "black!15"), written];
    const outline = icon ? `${middle(cell)} circle (0.38)` : box(cell, cell, 0.09);
    return [
      `\\draw[fill=${isDark ? "black!80" : nameless ? "black!15" : "white"}] ${outline};`,
      ...(mark ? [written] : []),
    ];
  });
}

/** A maze's goal is a flag on its own picture. */
function flag({ board }: Scene): string[] {
  const cell = !board.rules && kindOf(board).showsRoutes ? placeIn(board.goal) : undefined;
  return cell
    ? [
        `\\draw[thick, fill] ${corner(shifted(cell, [0.85, 0.33]))} -- ++(0,-0.7) -- ++(0.45,0.17) -- ++(-0.45,0.17);`,
      ]
    : [];
}

function lines({ trails = [], arrows = [], marks = [] }: Scene): string[] {
  return [
    ...trails.map(
      ({ cells }) => `\\draw[line width=1.6pt, rounded corners=1pt] ${cells.map(middle).join(" -- ")};`,
    ),
    ...arrows.map(({ from, to }) => `\\draw[-{Stealth}, very thick] ${middle(from)} -- ${middle(to)};`),
    ...marks.map(({ cell }) => `\\draw[very thick] ${whole(cell)};`),
  ];
}

/** `width` is that of the screen's picture, with its frame, in centimetres. */
export function boardTikz(scene: Scene, width: number): string {
  const cell = (100 * width) / extentOf(scene).width;
  const font = (size: number): string => `font=\\fontsize{${decimal(size)}}{${decimal(size)}}\\selectfont`;
  const styles = [
    `x=${decimal(10 * cell)}mm, y=-${decimal(10 * cell)}mm`,
    "ruling/.style={black!60, very thin}",
    `label text/.style={inner sep=0pt, ${font(0.5 * cell * POINTS_A_CM)}}`,
    `cost/.style={anchor=south west, inner sep=0.8pt, ${font(Math.min(0.6 * cell * POINTS_A_CM, COORDINATE_TYPE))}}`,
    `axis/.style={inner sep=1.5pt, ${font(COORDINATE_TYPE)}}`,
  ];
  return tikzPicture(styles, [
    ...ground(scene),
    ...(scene.coordinates ? coordinates(scene) : []),
    ...lines(scene),
    ...flag(scene),
    ...(scene.board.rules ? levelPieces(scene) : pieces(scene)),
    ...costs(scene),
  ]);
}

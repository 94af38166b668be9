import type { AnyBoard, Board } from "../../../engine/types";
import { commonWords } from "../../../i18n/common";
import type { Lang } from "../../../i18n/table";
import { drawingOf } from "../../../kinds/graph/picture/drawing";
import { longerSide } from "../../../kinds/grid/maze";
import type { Scene } from "../../../kinds/grid/picture/scene";
import { still, trailOf } from "../../../kinds/grid/picture/scene";
import { extentOf } from "../../../kinds/grid/picture/shapes";
import type { Move, Squares } from "../../../kinds/grid/squares";
import { EMPTY, WALL } from "../../../kinds/grid/squares";
import { hasGrid, kindOf } from "../../../kinds/index";
import type { Diagram } from "./paper";

/** The pictures of a paper, each at a size in millimetres at which its numbers can be read. */

/** A cell is this wide, unless the board would then be larger than `board`. */
const SIZES = {
  small: { cell: 11, board: 42 },
  large: { cell: 8, board: 160 },
  card: { cell: 6, board: 40 },
};

/** A board with a longer side than this is large. */
const LONGEST_SIDE_SMALL = 6;

/** The height of a graph's costs, and the most room that a graph may take. */
const GRAPH = { type: 3.1, width: 178, height: 190 };

/** A key's pictures only remind the teacher of the board. */
const KEY_SCALE = 0.85;

function gridDiagram(scene: Scene, name: string, { cell, board }: (typeof SIZES)["card"]): Diagram {
  return {
    scene,
    name,
    width: (Math.min(cell, board / longerSide(scene.board)) * extentOf(scene).width) / 100,
  };
}

function wholeGrid(scene: Scene, name: string): Diagram {
  const size = longerSide(scene.board) > LONGEST_SIDE_SMALL ? "large" : "small";
  return gridDiagram({ ...scene, coordinates: true }, name, SIZES[size]);
}

/** The start, with a route where one can be drawn. A graph shows its h if a question needs it. */
export function startDiagram(
  board: AnyBoard,
  name: string,
  showsH: boolean,
  route: readonly Move[] = [],
): Diagram {
  if (hasGrid(board))
    return wholeGrid({ ...still(board, board.start), trails: trailOf(board, route, "made") }, name);
  const { frame, labelType } = drawingOf(board);
  const scale = Math.min(GRAPH.type / labelType, GRAPH.width / frame.width, GRAPH.height / frame.height);
  return {
    scene: { graph: board, showsH, ways: [{ moves: route, kind: "made" }] },
    name,
    width: scale * frame.width,
  };
}

/** The goal, unless it shows on the start. */
export function goalDiagram(board: AnyBoard, lang: Lang): Diagram | undefined {
  if (!hasGrid(board) || !kindOf(board).sidesOf(board).includes("goal")) return undefined;
  const caption = commonWords[lang].goal;
  return { ...inKey(wholeGrid(still(board, board.goal), caption)), caption };
}

export function inKey(diagram: Diagram): Diagram {
  return { ...diagram, width: KEY_SCALE * diagram.width };
}

/** A scene that the key points to, such as a counterexample. */
export function exhibitDiagram(scene: Scene, name: string): Diagram {
  return inKey(wholeGrid(scene, name));
}

export function stateDiagram(board: Board, squares: Squares, name: string): Diagram {
  return gridDiagram(still(board, squares), name, SIZES.card);
}

/** A board with only its walls, for a student to draw a state on. */
export function blankDiagram(board: Board, name: string): Diagram {
  const walls = board.start.map((line) => line.map((square) => (square === WALL ? WALL : EMPTY)));
  return stateDiagram(board, walls, name);
}

export function heightOf({ scene, width }: Diagram): number {
  const extent = "graph" in scene ? drawingOf(scene.graph).frame : extentOf(scene);
  return (width * extent.height) / extent.width;
}

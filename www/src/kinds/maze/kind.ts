/** A maze has one piece, of one cell. A small maze is also a board, and a large one may be 200 cells a side. */

import type { Strategy } from "../../engine/catalogue";
import type { Board, HeuristicName } from "../../engine/types";
import { TwoGridEditor } from "../board/editor";
import { boardKind } from "../board/kind";
import { GridControls } from "../grid/controls";
import type { GridKind } from "../grid/kind";
import { hasFlag, isFine, longerSide, mazeMovement, placeIn } from "../grid/maze";
import { cellName, cellNamed, type Squares, sizeOf, squaresIn } from "../grid/squares";
import type { Playable } from "../kind";
import { placeEnd } from "./drawing";
import { MazeSearchEditor, OneGridEditor } from "./editor";
import { withFlagElsewhere } from "./making";
import { Walker } from "./walker";

/** For one piece, `matching` is `distance`. If the piece steps, `no-walls` is the Manhattan distance. */
function heuristicNames(board: Board): Map<string, HeuristicName> {
  const names = new Map<string, HeuristicName>([["matching", "distance"]]);
  return mazeMovement(board) === "step" ? names.set("no-walls", "manhattan") : names;
}

/** The searches of a first lecture. Without costs, uniform cost would repeat BFS. */
function searchesToCompare(board: Board): { usual: Strategy[]; slow: Strategy[] } {
  // Depth-first search lists every cell's moves, and a glide across a fine maze has a billion.
  const isDeepSlow = isFine(board) && mazeMovement(board) === "glide";
  const depthFirst: Strategy[] = [{ algorithm: "dfs" }];
  const usual: Strategy[] = [
    { algorithm: "bfs" },
    ...(isDeepSlow ? [] : depthFirst),
    { algorithm: "bidirectional" },
    board.costs ? { algorithm: "ucs" } : { algorithm: "astar", heuristic: "no-walls", weight: 2 },
    { algorithm: "best-first", heuristic: "no-walls" },
    { algorithm: "astar", heuristic: "no-walls" },
  ];
  return { usual, slow: isDeepSlow ? depthFirst : [] };
}

function pieceCell(squares: Squares): string | undefined {
  const cell = placeIn(squares);
  return cell && cellName(squares, cell);
}

/** A search fills any maze in about the same time. */
function searchPace({ start }: Board): number {
  const { rows, columns } = sizeOf(start);
  return Math.max((rows * columns) / 12, 1);
}

class MazeControls extends GridControls {
  constructor(game: Playable<Board>) {
    super(game, Walker);
  }
}

export const smallMazeKind: GridKind = {
  ...boardKind,
  editorFor: ({ board, prefersOneGrid }) =>
    hasFlag(board) && prefersOneGrid ? OneGridEditor : TwoGridEditor,
  searchEditor: MazeSearchEditor,
  controls: MazeControls,
  notationOf: (board) => (mazeMovement(board) === "step" ? "directions" : "cells"),
  sidesOf: (board) => (hasFlag(board) ? ["start"] : ["start", "goal"]),
  nameOf: pieceCell,
  nameAt: (_board, position) => pieceCell(squaresIn(position)),
  showsRoutes: true,
  paceOf: (board) => ({ moves: 1, search: searchPace(board) }),
  tree: "on-request",
  heuristicNames: (board, fitting) =>
    new Map([...heuristicNames(board), ...boardKind.heuristicNames(board, fitting)]),
  textbookHeuristics: ["no-walls", "distance"],
  versions: { varied: withFlagElsewhere, isDealt: true },
  searchesToCompare,
};

export const largeMazeKind: GridKind = {
  ...smallMazeKind,
  editorFor: () => OneGridEditor,
  namesPositions: true,
  nameAt: (_board, position) => position,
  squaresAt: (board, position) => placeEnd(board, "start", cellNamed(board.start, position)).start,
  fitsPaper: (board) => !isFine(board),
  paceOf: (board) => ({ moves: Math.max(longerSide(board) / 6, 1), search: searchPace(board) }),
  tree: "never",
  hasBits: () => false,
};

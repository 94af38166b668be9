/** The edits of blocks. Each leaves every block whole, and alike in both grids, or else changes nothing. */

import type { Board } from "../../engine/types";
import { cellsWith, cover, hasOpenGoal, shapeFrom, shapeOf } from "./blocks";
import {
  ANY,
  at,
  type Cell,
  cellsOf,
  EMPTY,
  isPiece,
  labelsOf,
  movementOf,
  offsetOf,
  type Side,
  type Squares,
  sameCell,
  shifted,
  WALL,
  withSquare,
} from "./squares";

/** Without `o`, `x` and `X`, which can be read as empty cells. */
const LABELS = [..."ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnpqrstuvwyz123456789"];
const WAYS: readonly Cell[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** What a cell holds once its piece has gone. */
export function vacancy(board: Board, side: Side): string {
  return side === "goal" && hasOpenGoal(board) ? ANY : EMPTY;
}

export function freshBlockLabel(board: Board): string | undefined {
  const taken = labelsOf(board);
  return LABELS.find((label) => !taken.includes(label));
}

function lifted(board: Board, side: Side, label: string): Board {
  const left = vacancy(board, side);
  return {
    ...board,
    [side]: board[side].map((line) => line.map((square) => (square === label ? left : square))),
  };
}

/** A block that leaves the start leaves the goal too, and its label is free for another. */
export function removeBlock(board: Board, side: Side, label: string): Board {
  const rest = lifted(board, "goal", label);
  if (side === "goal") return rest;
  return { ...lifted(rest, "start", label), exceptions: board.exceptions.filter(([name]) => name !== label) };
}

/** The board with a block on exactly these cells of one grid, if they are free for it. */
function withCells(board: Board, side: Side, label: string, cells: readonly Cell[]): Board | undefined {
  const isFree = ([row, column]: Cell): boolean =>
    [EMPTY, ANY, label].includes(board[side][row]?.[column] ?? WALL);
  if (!cells.every(isFree)) return undefined;
  const bare = lifted(board, side, label)[side];
  return { ...board, [side]: cells.reduce((squares, cell) => withSquare(squares, cell, label), bare) };
}

/** Moves a block so that its first cell is this one, if it fits there. */
export function moveBlock(board: Board, side: Side, label: string, first: Cell): Board | undefined {
  return withCells(board, side, label, cover(shapeOf(board, label), first));
}

/** Moves a block to cover a cell, with the first of its own cells that lets it fit. */
export function dropBlock(board: Board, side: Side, label: string, cell: Cell): Board {
  const firsts = shapeOf(board, label).map((offset) => offsetOf({ from: offset, to: cell }));
  return firsts.map((first) => moveBlock(board, side, label, first)).find(Boolean) ?? board;
}

/** Gives a block of the start new cells. In the goal it takes the new shape, or is left out if that fits nowhere near. */
export function shapeBlock(board: Board, label: string, cells: readonly Cell[]): Board {
  const shaped = withCells(board, "start", label, cells);
  const [home] = cellsWith(board.goal, label);
  if (!shaped || !home) return shaped ?? board;
  return (
    moveBlock(shaped, "goal", label, home) ?? dropBlock(lifted(shaped, "goal", label), "goal", label, home)
  );
}

/** The smallest block on an empty cell of the start. A car needs a second cell. */
export function beginBlock(board: Board, label: string, cell: Cell): Board {
  const isCar = movementOf(board, label) === "car";
  const choices = isCar ? WAYS.map((way) => [cell, shifted(cell, way)]) : [[cell]];
  const cells = choices.find((choice) => withCells(board, "start", label, choice));
  return cells ? shapeBlock(board, label, cells) : board;
}

/** Adds an empty cell of the start to a block, if it touches that edge to edge, and leaves a car straight. */
export function growBlock(board: Board, label: string, cell: Cell): Board {
  const cells = cellsWith(board.start, label);
  if (cells.length === 0) return beginBlock(board, label, cell);
  const touches = WAYS.some((way) => at(board.start, shifted(cell, way)) === label);
  const isStraight = ([0, 1] as const).some((axis) => cells.every((own) => own[axis] === cell[axis]));
  const grows =
    touches && at(board.start, cell) === EMPTY && (isStraight || movementOf(board, label) !== "car");
  return grows ? shapeBlock(board, label, [...cells, cell]) : board;
}

/** The block that an empty cell of the start would best complete: of those that can take it, the one that it touches most. */
export function blockBeside(board: Board, cell: Cell): string | undefined {
  const touched = WAYS.map((way) => at(board.start, shifted(cell, way))).filter(isPiece);
  const edges = (label: string): number => touched.filter((other) => other === label).length;
  const takers = touched.filter((label) => growBlock(board, label, cell) !== board);
  return takers.sort((one, other) => edges(other) - edges(one))[0];
}

/** Whether each label is one joined group in the start, and has that shape wherever the goal shows it. */
function areBlocks(board: Board): boolean {
  return labelsOf(board).every((label) => {
    const start = cellsWith(board.start, label);
    const goal = cellsWith(board.goal, label);
    const isWhole = groupOn(board.start, start[0] ?? [0, 0]).length === start.length;
    return isWhole && (goal.length === 0 || `${shapeFrom(start)}` === `${shapeFrom(goal)}`);
  });
}

/** The cells with one label that are joined to this one. */
function groupOn(squares: Squares, cell: Cell): Cell[] {
  const group = [cell];
  for (const member of group) {
    for (const next of WAYS.map((way) => shifted(member, way))) {
      const isAlike = isPiece(at(squares, next)) && at(squares, next) === at(squares, cell);
      if (isAlike && !group.some((known) => sameCell(known, next))) group.push(next);
    }
  }
  return group;
}

/** Turns the pieces into blocks. If they are no blocks as they stand, each joined group becomes one, and the goal is opened. */
export function asBlocks(board: Board): Board {
  const blocks: Board = { ...board, pieces: "blocks" };
  if (areBlocks(blocks)) return blocks;
  const bare = (filling: string): string[][] =>
    board.start.map((line) => line.map((square) => (square === WALL ? WALL : filling)));
  let split: Board = { ...blocks, exceptions: [], start: bare(EMPTY), goal: bare(ANY) };
  for (const cell of cellsOf(board.start).filter((one) => isPiece(at(board.start, one)))) {
    const label = freshBlockLabel(split);
    if (label) split = shapeBlock(split, label, groupOn(board.start, cell));
  }
  return split;
}

/** Turns each cell into a piece of its own. One cell cannot be a car, so cars become rooks. */
export function asCells(board: Board): Board {
  const exceptions = board.exceptions.filter(([, movement]) => movement !== "car");
  return {
    ...board,
    pieces: "cells",
    exceptions,
    movement: board.movement === "car" ? "rook" : board.movement,
  };
}

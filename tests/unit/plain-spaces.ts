// Each kind of puzzle as plain states and successors, written from its rules and with no call to the engine.

import { provisosOf } from "../../www/src/features/quiz/heuristic-rule";
import { cellAt, Level } from "./level-rules";
import { movesOf, piecesOf, studentsH, studentsLevelH } from "./student";

export interface Space<State = unknown> {
  readonly start: State;
  /** States with one key are one state. */
  key(state: State): string;
  /** What a student calls it, if it has a name. */
  name(state: State): string | undefined;
  isGoal(state: State): boolean;
  /** In the order of the edges, or of the squares. `word` is the move as a student writes it. */
  successors(state: State): { state: State; cost: number; word: string }[];
  h(state: State): number;
}

const LETTERS = { "-1,0": "U", "0,-1": "L", "0,1": "R", "1,0": "D" };

function graphSpace(graph, heuristic): Space<string> {
  const arcs = graph.edges.flatMap(({ from, to, cost, bothWays }) => [
    { from, to, cost },
    ...(bothWays && from !== to ? [{ from: to, to: from, cost }] : []),
  ]);
  return {
    start: graph.start,
    key: (node) => node,
    name: (node) => node,
    isGoal: (node) => graph.goals.includes(node),
    successors: (node) =>
      arcs.filter(({ from }) => from === node).map(({ to, cost }) => ({ state: to, cost, word: to })),
    h: (node) => (heuristic === "given" ? (graph.nodes.find(({ name }) => name === node).h ?? 0) : 0),
  };
}

function boardSpace(board, heuristic): Space<string[][]> {
  const nameOf = ([row, column]) => `${"abcdefghijklmnopqrstuvwxyz"[column]}${board.start.length - row}`;
  const withCells = (squares, cells, square) =>
    squares.map((line, row) =>
      line.map((old, column) => (cells.some((cell) => `${cell}` === `${row},${column}`) ? square : old)),
    );
  const isMaze = piecesOf(board, board.start).length === 1;
  const isFree = (label) => board.goal.flat().includes("?") && !board.goal.flat().includes(label);
  const wordOf = (from, to) =>
    isMaze && board.movement === "step"
      ? LETTERS[`${to[0] - from[0]},${to[1] - from[1]}`]
      : `${nameOf(from)}–${nameOf(to)}`;
  const movesOfPiece = (squares, piece) => {
    const lifted = withCells(squares, piece.cells, ".");
    const blocked = lifted.map((line) => line.map((square) => (square === "." ? "." : "#")));
    return movesOf({ ...board, start: blocked }, piece)
      .filter(({ cells }) => `${cells}` !== `${piece.cells}`)
      .sort((one, other) => cellAt(one.cells[0]) - cellAt(other.cells[0]))
      .map(({ cells }) => ({
        state: withCells(lifted, cells, piece.label),
        cost: board.costs?.[cells[0][0]][cells[0][1]] ?? 1,
        word: wordOf(piece.cells[0], cells[0]),
      }));
  };
  return {
    start: board.start,
    key: (squares) =>
      piecesOf(board, squares)
        .map(({ label, cells }) => `${isFree(label) ? "" : label}:${cells}`)
        .join(" "),
    name: (squares) => (isMaze ? nameOf(piecesOf(board, squares)[0].cells[0]) : undefined),
    isGoal: (squares) =>
      board.goal.every((line, row) =>
        line.every((square, column) => square === "?" || square === squares[row][column]),
      ),
    successors: (squares) => piecesOf(board, squares).flatMap((piece) => movesOfPiece(squares, piece)),
    h: (squares) => studentsH(board, squares, heuristic, provisosOf(board, heuristic)),
  };
}

/** Its states are grids too, as the key's pictures are. */
function levelSpace({ text, board }, heuristic): Space<string[][]> {
  const level = new Level(text);
  const thing = board.rules === "sokoban" ? "$" : "o";
  const cellsWith = (squares, wanted) =>
    squares.flatMap((line, row) =>
      line.flatMap((square, column) => (square === wanted ? [cellAt([row, column])] : [])),
    );
  const positionOf = (squares) => ({ player: cellsWith(squares, "@")[0], things: cellsWith(squares, thing) });
  const squaresOf = ({ player, things }) =>
    board.start.map((line, row) =>
      line.map((square, column) => {
        const cell = cellAt([row, column]);
        return cell === player ? "@" : things.includes(cell) ? thing : square === "#" ? "#" : ".";
      }),
    );
  return {
    start: board.start,
    key: (squares) => JSON.stringify(positionOf(squares)),
    name: () => undefined,
    isGoal: (squares) => level.isWon(positionOf(squares)),
    successors: (squares) =>
      Object.entries(LETTERS).flatMap(([way, word]) => {
        const next = level.step(positionOf(squares), cellAt(way.split(",").map(Number)));
        return next ? [{ state: squaresOf(next), cost: 1, word }] : [];
      }),
    h: (squares) => studentsLevelH(text, squares, heuristic),
  };
}

export function spaceOf(puzzle, heuristic = "zero"): Space {
  const { board } = puzzle;
  if (board.nodes) return graphSpace(board, heuristic);
  return board.rules ? levelSpace(puzzle, heuristic) : boardSpace(board, heuristic);
}

/** A sum without the error of binary fractions. */
export const exact = (sum: number): number => Math.round(sum * 1e4) / 1e4;

/** The least cost from a state to a goal, by Dijkstra's algorithm. */
export function leastCost(space: Space, start = space.start): number {
  const done = new Set<string>();
  const waiting = [{ state: start, g: 0 }];
  while (waiting.length > 0) {
    const { state, g } = waiting.sort((one, other) => one.g - other.g).shift();
    if (space.isGoal(state)) return g;
    if (done.has(space.key(state))) continue;
    done.add(space.key(state));
    waiting.push(...space.successors(state).map((next) => ({ state: next.state, g: exact(g + next.cost) })));
  }
  return Number.POSITIVE_INFINITY;
}

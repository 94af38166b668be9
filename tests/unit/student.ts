// A student who works h out from the rule that the quiz states, and knows nothing of the engine.
// A piece with no goal of its own is left out unless the student has been told of it.

import type { Board, HeuristicName } from "../../www/src/engine/types";
import type { Proviso } from "../../www/src/features/quiz/heuristic-rule";
import { type Cell, cellsOf, movementOf, type Squares } from "../../www/src/kinds/grid/squares";
import { cellAt, Level, WAYS } from "./level-rules";

interface Piece {
  readonly label: string;
  readonly cells: readonly Cell[];
}

const STRAIGHT: Cell[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const DIAGONAL: Cell[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];
const JUMPS = DIAGONAL.flatMap(([down, right]): Cell[] => [
  [down, 2 * right],
  [2 * down, right],
]);

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const at = (squares: Squares, [row, column]: Cell): string | undefined => squares[row]?.[column];
const moved = ({ label, cells }: Piece, [down, right]: Cell): Piece => ({
  label,
  cells: cells.map(([row, column]) => [row + down, column + right]),
});

export function piecesOf(board: Board, squares: Squares): Piece[] {
  const cells = cellsOf(squares).filter((cell) => !".#?".includes(at(squares, cell)));
  if (board.pieces !== "blocks") return cells.map((cell) => ({ label: at(squares, cell), cells: [cell] }));
  const labels = new Set(cells.map((cell) => at(squares, cell)));
  return [...labels].map((label) => ({ label, cells: cells.filter((cell) => at(squares, cell) === label) }));
}

const fits = ({ start }: Board, { cells }: Piece): boolean =>
  cells.every((cell) => (at(start, cell) ?? "#") !== "#");

/** Where one move takes a piece that is alone on the board. */
export function movesOf(board: Board, piece: Piece): Piece[] {
  const hops = (ways: Cell[], from = piece): Piece[] =>
    ways.map((way) => moved(from, way)).filter((next) => fits(board, next));
  const slide = (from: Piece, way: Cell): Piece[] =>
    hops([way], from).flatMap((next) => [next, ...slide(next, way)]);
  const slides = (ways: Cell[]): Piece[] => ways.flatMap((way) => slide(piece, way));
  const movement = movementOf(board, piece.label);
  if (movement === "glide") {
    const reached = new Map([[`${piece.cells}`, piece]]);
    for (const from of reached.values())
      for (const next of hops(STRAIGHT, from)) reached.set(`${next.cells}`, next);
    return [...reached.values()];
  }
  const isAcross = piece.cells[0][0] === piece.cells.at(-1)[0];
  return {
    step: () => hops(STRAIGHT),
    king: () => hops([...STRAIGHT, ...DIAGONAL]),
    knight: () => hops(JUMPS),
    rook: () => slides(STRAIGHT),
    bishop: () => slides(DIAGONAL),
    queen: () => slides([...STRAIGHT, ...DIAGONAL]),
    car: () => slides(STRAIGHT.filter(([down]) => (down === 0) === isAcross)),
  }[movement]();
}

/** The least that a lone piece pays to get to a place that passes the test. */
function costTo(board: Board, piece: Piece, isThere: (piece: Piece) => boolean): number {
  const byCost: Piece[][] = [[piece]];
  const done = new Set<string>();
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const here of byCost[cost] ?? []) {
      if (isThere(here)) return cost;
      if (done.has(`${here.cells}`)) continue;
      done.add(`${here.cells}`);
      for (const next of movesOf(board, here)) {
        const [row, column] = next.cells[0];
        const total = cost + (board.costs?.[row][column] ?? 1);
        byCost[total] = [...(byCost[total] ?? []), next];
      }
    }
  }
  return Number.POSITIVE_INFINITY;
}

/** The fewest rows plus columns by which a piece can be shifted to a place that passes the test. */
function shiftTo(board: Board, piece: Piece, isThere: (piece: Piece) => boolean): number {
  const [row, column] = piece.cells[0];
  const shifts = cellsOf(board.goal).map(([toRow, toColumn]): Cell => [toRow - row, toColumn - column]);
  const lengths = shifts
    .filter((shift) => isThere(moved(piece, shift)))
    .map((shift) => sum(shift.map(Math.abs)));
  return Math.min(...lengths);
}

/** The cheapest way to give each row a column of its own. */
function cheapestPairing(costs: readonly number[][]): number {
  let best = new Map([[0, 0]]);
  for (const row of costs) {
    const next = new Map<number, number>();
    for (const [used, total] of best)
      for (const [column, cost] of row.entries()) {
        const now = used | (1 << column);
        if (now !== used) next.set(now, Math.min(next.get(now) ?? Number.POSITIVE_INFINITY, total + cost));
      }
    best = next;
  }
  return Math.min(...best.values());
}

/** The fewest tiles to take out of a line, so that those which belong in it are in order. */
function mustLeave(line: readonly string[], goal: readonly string[]): number {
  const places = line.filter((tile) => tile !== "." && goal.includes(tile)).map((tile) => goal.indexOf(tile));
  const runs: number[] = [];
  for (const place of places)
    runs.push(1 + Math.max(0, ...runs.filter((_, before) => places[before] < place)));
  return places.length - Math.max(0, ...runs);
}

function linesOf(squares: Squares): Squares {
  return [...squares, ...squares[0].map((_, column) => squares.map((row) => row[column]))];
}

export function studentsH(
  board: Board,
  squares: Squares,
  heuristic: HeuristicName,
  told: readonly Proviso[],
): number {
  const pieces = piecesOf(board, squares);
  const homes = piecesOf(board, board.goal);
  const hasGoal = ({ label }: Piece): boolean => homes.some((home) => home.label === label);
  const surplusOf = (kind: string): number =>
    pieces.filter(({ label }) => label === kind).length - homes.filter(({ label }) => label === kind).length;
  const covers = ({ cells }: Piece, square: string): boolean =>
    cells.every((cell) => at(board.goal, cell) === square);
  const mayRest = (piece: Piece): boolean =>
    !hasGoal(piece) || (told.includes("surplusRests") && surplusOf(piece.label) > 0);
  const isHome = (piece: Piece): boolean =>
    covers(piece, piece.label) || (mayRest(piece) && covers(piece, "?"));
  const counted = (proviso: Proviso): Piece[] => (told.includes(proviso) ? pieces : pieces.filter(hasGoal));
  const manhattan = (): number => sum(counted("spareShifts").map((piece) => shiftTo(board, piece, isHome)));
  const differing = cellsOf(squares).filter((cell) => at(squares, cell) !== at(board.goal, cell)).length;
  switch (heuristic) {
    case "zero":
      return 0;
    case "misplaced":
      return counted("spareCounts").filter((piece) => !isHome(piece)).length;
    case "differences":
      return differing;
    case "differences-1":
      return Math.max(differing - 1, 0);
    case "distance":
      return sum(counted("spareLeaves").map((piece) => costTo(board, piece, isHome)));
    case "matching": {
      const leftOver = (piece: Piece): number[] =>
        Array(surplusOf(piece.label)).fill(
          told.includes("surplusLeaves") ? costTo(board, piece, (there) => covers(there, "?")) : 0,
        );
      const costsOf = (piece: Piece): number[] =>
        homes
          .filter(({ label }) => label === piece.label)
          .map((home) => costTo(board, piece, ({ cells }) => `${cells}` === `${home.cells}`))
          .concat(leftOver(piece));
      const kinds = [...new Set(homes.map(({ label }) => label))];
      const paired = kinds.map((kind) =>
        cheapestPairing(pieces.filter(({ label }) => label === kind).map(costsOf)),
      );
      const spares = counted("spareLeaves").filter((piece) => !hasGoal(piece));
      return sum(paired) + sum(spares.map((piece) => costTo(board, piece, isHome)));
    }
    case "manhattan":
      return manhattan();
    case "linear-conflict": {
      const goalLines = linesOf(board.goal);
      return manhattan() + 2 * sum(linesOf(squares).map((line, index) => mustLeave(line, goalLines[index])));
    }
    case "blocking": {
      const car = pieces.find(hasGoal);
      const ends = [...car.cells, ...homes[0].cells];
      const isOnWay = (cell: Cell): boolean =>
        [0, 1].every(
          (axis) =>
            ends.some((end) => end[axis] <= cell[axis]) && ends.some((end) => end[axis] >= cell[axis]),
        );
      return isHome(car)
        ? 0
        : 1 + pieces.filter((piece) => piece !== car && piece.cells.some(isOnWay)).length;
    }
    case "no-walls": {
      const bare = { ...board, costs: undefined, start: board.start.map((row) => row.map(() => ".")) };
      return costTo(bare, pieces[0], isHome);
    }
    default:
      throw new Error(`The student has not been taught ${heuristic}.`);
  }
}

/** What a box counts for a target that it cannot reach. */
const OUT_OF_REACH = 1000;

/** The pushes that a lone box needs to each target, if the player can be anywhere. */
function pushesToTargets({ inside, targets }: Level, box: number): number[] {
  const pushes = new Map([[box, 0]]);
  for (const [cell, count] of pushes)
    for (const way of WAYS)
      if (inside.includes(cell - way) && inside.includes(cell + way) && !pushes.has(cell + way))
        pushes.set(cell + way, count + 1);
  return targets.map((target) => pushes.get(target) ?? OUT_OF_REACH);
}

/** The length of the shortest tree that joins the dots, by Prim's algorithm. */
function shortestTree(level: Level, dots: readonly number[]): number {
  const gaps = new Map(dots.map((dot, index) => [dot, index === 0 ? 0 : Number.POSITIVE_INFINITY]));
  let length = 0;
  while (gaps.size > 0) {
    const [joined, gap] = [...gaps].reduce((least, one) => (one[1] < least[1] ? one : least));
    gaps.delete(joined);
    length += gap;
    const steps = level.stepsFrom(joined);
    for (const [dot, known] of gaps) gaps.set(dot, Math.min(known, steps.get(dot)));
  }
  return length;
}

export function studentsLevelH(puzzle: string, squares: Squares, heuristic: HeuristicName): number {
  const level = new Level(puzzle);
  const holding = (label: string): number[] =>
    cellsOf(squares)
      .filter((cell) => at(squares, cell) === label)
      .map(cellAt);
  const [boxes, dots, steps] = [holding("$"), holding("o"), level.stepsFrom(holding("@")[0])];
  const toDots = dots.map((dot) => steps.get(dot));
  switch (heuristic) {
    case "zero":
      return 0;
    case "misplaced":
      return boxes.filter((box) => !level.targets.includes(box)).length;
    case "manhattan":
      return sum(boxes.map((box) => level.toNearestTarget(box)));
    case "distance":
      return sum(boxes.map((box) => Math.min(...pushesToTargets(level, box))));
    case "matching":
      return cheapestPairing(boxes.map((box) => pushesToTargets(level, box)));
    case "dots-left":
      return dots.length;
    case "farthest-dot":
      return Math.max(0, ...toDots);
    case "spanning-tree":
      return dots.length === 0 ? 0 : Math.min(...toDots) + shortestTree(level, dots);
    default:
      throw new Error(`The student has not been taught ${heuristic} on a level.`);
  }
}

/** Where h comes from: each piece's share of it on the board, and the sum in words. */

import type { Board, HeuristicName, Trip, Visit } from "../../../engine/types";
import { gridKindOf } from "../../../kinds";
import { ONE_CELL, type Shape } from "../../../kinds/grid/blocks";
import { placeIn } from "../../../kinds/grid/maze";
import { middleOf } from "../../../kinds/grid/picture/outline";
import { type Mark, type Reveal, shapeOn } from "../../../kinds/grid/picture/scene";
import {
  type Cell,
  cellName,
  EMPTY,
  isPiece,
  movementOf,
  offsetOf,
  shifted,
} from "../../../kinds/grid/squares";
import { boardWords } from "./share-words";
import { type SearchStep, squaresOf } from "./step";

const GROUP_COLOURS = 4;
/** The most terms that are easy to read, alone and beside a term in words. */
const MOST_TERMS = { alone: 8, withWords: 3 };

function groupName(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

/** Whether a piece's rows plus columns to a cell are the moves that it needs. */
function stepsFreely(board: Board): boolean {
  const steps = (square: string): boolean => isPiece(square) && movementOf(board, square) === "step";
  return board.start.flat().every((square) => square === EMPTY || steps(square));
}

export function shapeIn({ board, frame }: SearchStep, cell: Cell): Shape {
  return shapeOn(board, frame.current ? squaresOf(board, frame.current) : board.start, cell);
}

export function shareMarks(view: SearchStep): Mark[] {
  const { board, frame, heuristic, lang } = view;
  const words = boardWords[lang];
  const countsMoves = heuristic !== "manhattan" || stepsFreely(board);
  // A dot counts for itself.
  const counted = (heuristic === "dots-left" ? [] : frame.wrong).map(
    (cell): Mark => ({ cell, kind: "wrong", badge: { text: "1", kind: "wrong" }, remark: words.share(1) }),
  );
  const measured = frame.trips.map(
    ({ from, to, length }): Mark => ({
      cell: from,
      ...(!gridKindOf(board).linksShares && { badge: { text: `${length}` } }),
      remark: countsMoves
        ? words[board.costs && heuristic !== "manhattan" ? "tripCost" : "trip"](
            length,
            cellName(board.start, to),
          )
        : words.share(length),
    }),
  );
  const grouped = frame.groups.flatMap(({ cells, value }, index) => {
    const text = groupName(index);
    const kind = `group-${index % GROUP_COLOURS}`;
    return cells.map(
      (cell): Mark => ({
        cell,
        kind: `group ${kind}`,
        badge: { text, kind },
        remark: words.inGroup(text, value),
      }),
    );
  });
  return [...counted, ...measured, ...grouped].map((mark) => ({ ...mark, shape: shapeIn(view, mark.cell) }));
}

/** The way that a piece's share is measured along, to the square that it ends on. */
export function tripReveal({ from, to }: Trip, shape: Shape = ONE_CELL): Reveal {
  const route = { from: shifted(from, middleOf(shape)), to: shifted(to, middleOf(shape)) };
  return { cell: from, marks: [{ cell: to, shape, kind: "destination" }], route };
}

/** "A 12": what each pattern table holds for its group. */
export function groupValues({ frame }: SearchStep): string[] {
  return frame.groups.map(({ value }, index) => `${groupName(index)} ${value}`);
}

/** "3 + 1 + 2", in the order in which the badges are read. A long sum gathers equal terms, as in "5×1 + 4×2". */
function tripTerms(trips: readonly Trip[], most = MOST_TERMS.alone): string[] {
  const inReadingOrder = [...trips].sort(
    ({ from: one }, { from: other }) => one[0] - other[0] || one[1] - other[1],
  );
  const lengths = inReadingOrder.map(({ length }) => length);
  if (lengths.length <= most) return lengths.map(String);
  return [...new Set(lengths)]
    .sort((one, other) => one - other)
    .map((length) => {
      const count = lengths.filter((other) => other === length).length;
      return count > 1 ? `${count}×${length}` : `${length}`;
    });
}

function addedUp(terms: readonly string[], h: number): string {
  const sum = terms.join(" + ");
  return sum === "" || sum === `${h}` ? `${h}` : `${sum} = ${h}`;
}

/** The rows and the columns from a maze's piece to its goal. An open goal may have a nearer exit, which gives no sum. */
function mazeTerms({ board, lang }: SearchStep, cell: Cell, h: number): string[] {
  const [down, right] = offsetOf({ from: cell, to: placeIn(board.goal) ?? cell });
  const [rows, columns] = [Math.abs(down), Math.abs(right)];
  return rows + columns === h ? [boardWords[lang].apart(rows, columns)] : [];
}

/** What follows "h =", for an h above 0. */
function working(view: SearchStep, heuristic: HeuristicName, { h, cell }: Visit): string {
  const { board, frame, lang } = view;
  const words = boardWords[lang];
  switch (heuristic) {
    case "misplaced":
      return words.misplaced(h);
    case "differences":
      return words.differing(h);
    case "differences-1":
      return `${words.differing(h + 1)} − 1 = ${h}`;
    case "blocking":
      return addedUp([words.blocked(h - 1)], h);
    case "no-walls":
      return words.withoutWalls(h);
    case "manhattan":
      return addedUp(cell ? mazeTerms(view, cell, h) : tripTerms(frame.trips), h);
    case "distance":
    case "matching":
      if (cell) return board.costs ? words.costToGoal(h) : words.toGoal(h);
      return addedUp(tripTerms(frame.trips), h);
    case "linear-conflict": {
      const conflicts = frame.trips.reduce((rest, { length }) => rest - length, h);
      return addedUp([...tripTerms(frame.trips, MOST_TERMS.withWords), words.conflicts(conflicts)], h);
    }
    case "dots-left":
      return words.dotsLeft(h);
    case "farthest-dot":
      return words.farthestDot(h);
    case "spanning-tree": {
      const nearest = frame.trips[0]?.length ?? 0;
      return addedUp([words.nearestDot(nearest), words.spanningTree(h - nearest)], h);
    }
    case "patterns":
    case "zero":
    case "given":
    case "own":
      return `${h}`;
  }
}

/** How h is worked out. A weight is no part of h: it belongs to the sum for f. */
export function shareSum(view: SearchStep): string {
  const { frame, heuristic } = view;
  if (!frame.current || !heuristic) return "";
  const { h } = frame.current;
  const groups = groupValues(view);
  if (groups.length > 0) return `h = ${h}: ${groups.join(" + ")}`;
  return `h = ${h > 0 ? working(view, heuristic, frame.current) : h}`;
}

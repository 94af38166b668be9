/** Where h comes from: each piece's share of it on the board, and the sum in words. */

import type { Board, Trip } from "../../../engine/types";
import { ONE_CELL, type Shape } from "../../../kinds/grid/blocks";
import { middleOf } from "../../../kinds/grid/picture/outline";
import { type Mark, type Reveal, shapeOn } from "../../../kinds/grid/picture/scene";
import { type Cell, cellName, EMPTY, isPiece, movementOf, shifted } from "../../../kinds/grid/squares";
import { boardWords } from "./share-words";
import { type SearchStep, squaresOf } from "./step";

const GROUP_COLOURS = 4;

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
  const counted = frame.wrong.map(
    (cell): Mark => ({ cell, kind: "wrong", badge: { text: "1", kind: "wrong" }, remark: words.share(1) }),
  );
  const measured = frame.trips.map(
    ({ from, to, length }): Mark => ({
      cell: from,
      badge: { text: `${length}` },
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

/** How the badges make h, with whatever is no one piece's share. A weight is no part of h: it belongs to the sum for f. */
export function shareSum(view: SearchStep): string {
  const { frame, heuristic, lang } = view;
  if (!frame.current || !heuristic) return "";
  const words = boardWords[lang];
  const { h } = frame.current;
  const groups = groupValues(view);
  if (groups.length > 0) return `h = ${h}: ${groups.join(" + ")}`;
  const sum = frame.trips.reduce((total, { length }) => total + length, frame.wrong.length);
  const source = heuristic === "linear-conflict" ? `${words.conflicts} ` : "";
  const rest = `${h < sum ? "−" : "+"} ${source}${Math.abs(h - sum)}`;
  const plain = sum === 0 ? `h = ${h}` : words.badges(h);
  return sum === h || heuristic === "own" ? plain : words.badgesAnd(sum, rest, h);
}

/** Where h comes from: each piece's share of it on the board, and the sum in words. */

import type { Board, Trip } from "../../engine/types";
import { boardWords } from "../../i18n/board";
import { cellName, isPiece, movementOf } from "../../model/squares";
import type { Mark, Reveal } from "../scene";
import type { View } from "./view";

/** Whether a piece's rows plus columns to a cell are the moves that it needs. */
function stepsFreely(board: Board): boolean {
  const steps = (square: string): boolean => isPiece(square) && movementOf(board, square) === "step";
  return board.start.flat().every((square) => square === "." || steps(square));
}

export function shareMarks({ board, frame, heuristic, lang }: View): Mark[] {
  const words = boardWords[lang];
  const countsMoves = heuristic !== "manhattan" || stepsFreely(board);
  const counted = frame.wrong.map(
    (cell): Mark => ({ cell, kind: "wrong", badge: { text: "1", kind: "wrong" }, remark: words.share(1) }),
  );
  const measured = frame.trips.map(
    ({ from, to, length }): Mark => ({
      cell: from,
      badge: { text: `${length}` },
      remark: countsMoves ? words.trip(length, cellName(board.start, to)) : words.share(length),
    }),
  );
  return [...counted, ...measured];
}

/** The way that a piece's share is measured along, to the square that it ends on. */
export function tripReveal({ from, to }: Trip): Reveal {
  return { cell: from, marks: [{ cell: to, kind: "destination" }], route: { from, to } };
}

/** How the badges make h, with whatever is no one piece's share. A weight is no part of h: it belongs to the sum for f. */
export function shareSum({ frame, heuristic, lang }: View): string {
  if (!frame.current || !heuristic) return "";
  const words = boardWords[lang];
  const { h } = frame.current;
  const sum = frame.trips.reduce((total, { length }) => total + length, frame.wrong.length);
  const source =
    heuristic === "patterns" || heuristic === "linear-conflict" ? `${words.remainders[heuristic]} ` : "";
  const rest = `${h < sum ? "−" : "+"} ${source}${Math.abs(h - sum)}`;
  const plain = sum === 0 ? `h = ${h}` : words.badges(h);
  return sum === h ? plain : words.badgesAnd(sum, rest, h);
}

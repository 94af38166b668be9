/** Where h comes from: each piece's share of it on the board, and the sum in words. */

import type { Trip } from "../../engine/types";
import { boardWords } from "../../i18n/board";
import { cellName } from "../../model/squares";
import type { Mark, Reveal } from "../scene";
import { figure, type View } from "./view";

export function shareMarks({ board, frame, lang }: View): Mark[] {
  const words = boardWords[lang];
  const counted = frame.wrong.map(
    (cell): Mark => ({ cell, kind: "wrong", badge: { text: "1", kind: "wrong" }, remark: words.share(1) }),
  );
  const measured = frame.trips.map(
    ({ from, to, length }): Mark => ({
      cell: from,
      badge: { text: `${length}` },
      remark: words.trip(length, cellName(board.start, to)),
    }),
  );
  return [...counted, ...measured];
}

/** The way that a piece's share is measured along, to the square that it ends on. */
export function tripReveal({ from, to }: Trip): Reveal {
  return { cell: from, marks: [{ cell: to, kind: "destination" }], route: { from, to } };
}

/** How the badges make h, with whatever is no one piece's share. Empty where there is nothing to add up. */
export function shareSum({ frame, heuristic, weight, lang }: View): string {
  if (!frame.current || !heuristic) return "";
  const words = boardWords[lang];
  const { h } = frame.current;
  const sum = frame.trips.reduce((total, { length }) => total + length, frame.wrong.length);
  const source = heuristic === "patterns" ? ` ${words.fromTables}` : "";
  const rest = `${h < sum ? "−" : "+"} ${Math.abs(h - sum)}${source}`;
  const plain = sum === 0 ? `h = ${h}` : words.badges(h);
  const total = sum === h ? plain : words.badgesAnd(sum, rest, h);
  return weight === 1 ? total : total + words.weighted(figure(weight));
}

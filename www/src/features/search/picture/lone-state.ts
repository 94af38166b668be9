/** A state shown for its own sake, with its h or its bits, and with nothing of the search that led to it. */

import { html } from "lit";
import type { FigureParts } from "../../../core/view";
import type { Mark, Scene } from "../../../kinds/grid/picture/scene";
import { cellsOf, moveName } from "../../../kinds/grid/squares";
import { searchWords } from "../../strategy/words";
import { bitOf } from "../bits/masks";
import { currentScene, moveArrows } from "./panel";
import { boardWords } from "./share-words";
import { shareSum } from "./shares";
import type { SearchStep } from "./step";

/** With `bits`, each square has the number of its bit. A matching shows the square that it gives each piece. */
export function stateScene(view: SearchStep, bits: boolean): Scene {
  const scene = currentScene(view);
  const { squares, marks = [] } = scene;
  const numbers = cellsOf(squares).map(
    (cell): Mark => ({ cell, badge: { text: `${bitOf(squares, cell)}` } }),
  );
  return {
    ...scene,
    marks: bits ? [...marks, ...numbers] : marks,
    arrows: moveArrows(view),
    routes: view.heuristic === "matching" ? view.frame.trips.map(({ from, to }) => ({ from, to })) : [],
  };
}

export function stateCaption(view: SearchStep): Pick<FigureParts, "method" | "sentence"> {
  const { board, frame, heuristic, lang } = view;
  const words = boardWords[lang];
  const move = frame.current?.move;
  const when = move ? words.afterMove(moveName(board.start, move)) : words.atStart;
  return {
    method: heuristic && searchWords[lang].heuristics[heuristic],
    sentence: html`<p>${when}</p> <p>${shareSum(view)}</p>`,
  };
}

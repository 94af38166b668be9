/** The goal, shown through a position. */

import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Board } from "../../../engine/types";
import { cellsWith, hasBlocks, shownLabels, starOf } from "../blocks";
import { at, type Cell, cellsOf, isPiece, labelsOf, movementOf, sameCell, sizeOf } from "../squares";
import { centre, square } from "./annotations";
import { looksOf } from "./looks";
import { spanOf } from "./outline";
import { blockHome, vacancyShape } from "./piece";
import type { Scene } from "./scene";

/** The goal's squares that no piece stands on. Under another piece, a mark could not be read. */
function vacancies({ board, pieces, flight }: Scene): SVGTemplateResult[] {
  const lookOf = looksOf(board);
  const several = labelsOf(board).length > 1;
  const isVacant = (home: Cell): boolean =>
    isPiece(at(board.goal, home)) &&
    !pieces.some(({ id, cell }) => id !== flight?.id && sameCell(cell, home));
  return cellsOf(board.goal)
    .filter(isVacant)
    .map((cell) => {
      const label = at(board.goal, cell);
      return svg`<g transform=${centre(cell)}>${vacancyShape(label, lookOf(label), several)}</g>`;
    });
}

/** More outlines than this would cross each other, and none could be read. */
const MOST_OUTLINED = 3;

function blockHomes({ board }: Scene): SVGTemplateResult[] {
  const lookOf = looksOf(board);
  const labels = shownLabels(board);
  return (labels.length > MOST_OUTLINED ? [] : labels).map((label) => {
    const cells = cellsWith(board.goal, label);
    const floor = starOf(board) ? cells.map((cell) => square(cell, "highlight starred")) : nothing;
    return svg`${floor}<g transform=${centre(cells[0] ?? [0, 0])}>${blockHome(lookOf(label))}</g>`;
  });
}

export function homes(scene: Scene): SVGTemplateResult[] {
  return hasBlocks(scene.board) ? blockHomes(scene) : vacancies(scene);
}

/** Where the starred block's goal lies against the frame, the frame has a gate. `depth` is the frame's. */
export function exit(board: Board, depth: number): SVGTemplateResult | typeof nothing {
  const star = starOf(board);
  if (!star) return nothing;
  const cells = cellsWith(board.goal, star);
  const { rows, columns } = sizeOf(board.goal);
  const [top, bottom] = spanOf(cells, 0);
  const [left, right] = spanOf(cells, 1);
  const across = (left + right + 1) * 50;
  const down = (top + bottom + 1) * 50;
  const isCar = movementOf(board, star) === "car";
  const wide = right - left + 1;
  const high = bottom - top + 1;
  const gates = [
    { touches: bottom === rows - 1, at: [across, rows * 100], turn: 90, width: wide },
    { touches: right === columns - 1, at: [columns * 100, down], turn: 0, width: high },
    { touches: top === 0, at: [across, 0], turn: 270, width: wide },
    { touches: left === 0, at: [0, down], turn: 180, width: high },
  ];
  const gate = gates.find(({ touches, width }) => touches && (!isCar || width === 1));
  if (!gate) return nothing;
  const half = gate.width * 50 - 3;
  // The middle of a cell has its coordinate, so a narrow gate has an arrow to each side of that.
  const arrows = gate.width % 2 === 0 ? [0] : [-27, 27];
  return svg`<g class="exit" transform="translate(${gate.at.join(" ")}) rotate(${gate.turn})">
    <rect y=${-half} width=${depth} height=${2 * half} />
    ${arrows.map((y) => svg`<path d="M${depth * 0.2} ${y - 12}l${depth * 0.65} 12l${depth * -0.65} 12z" />`)}</g>`;
}

import { svg } from "lit";
import { column, type Drawing, label, placed } from "./drawing";

const GAP = 22;
const PADDING = 6;

/** Rows of cells under their headings, with a rule below each. A column is as wide as its widest cell. */
export function tableDrawing(headings: readonly string[], rows: readonly (readonly Drawing[])[]): Drawing {
  const lines = [headings.map((heading) => label(heading, 16, "soft")), ...rows];
  const lefts = [0];
  let width = -GAP;
  for (const index of headings.keys()) {
    width += GAP + Math.max(...lines.map((cells) => cells[index]?.width ?? 0));
    lefts.push(width + GAP);
  }
  const drawn = (cells: readonly Drawing[]): Drawing => {
    const height = Math.max(...cells.map((cell) => cell.height)) + 2 * PADDING;
    const content = svg`${cells.map((cell, index) => placed(cell, lefts[index] ?? 0, (height - cell.height) / 2))}
      <path class="rule" d="M0 ${height}H${width}" />`;
    return { width, height, content };
  };
  return column(lines.map(drawn), 0);
}

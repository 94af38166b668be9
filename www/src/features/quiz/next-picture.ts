import { html, type TemplateResult } from "lit";
import { sizeOf } from "../../kinds/grid/squares";
import { mazePicture } from "./maze-picture";
import { boardOption, type Picking } from "./option";
import { treePicture } from "./tree-picture";

/** The picture on which the next node is tapped: the maze, or the tree, or else the first boards of the frontier. */
export function nextPicture(picking: Picking): TemplateResult {
  const { question, view } = picking;
  if (view.frame.flood) return mazePicture(picking);
  if (question.tree) return treePicture(question.tree, picking);
  const { rows, columns } = sizeOf(view.board.start);
  const cards = question.options.map((node) => boardOption(node, picking));
  return html`<div class="options ${columns > 1.5 * rows ? "broad" : ""}">${cards}</div>`;
}

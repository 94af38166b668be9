import { html, type TemplateResult } from "lit";
import type { AnyBoard, Graph } from "../../engine/types";
import { nodeOf } from "../../kinds/graph/graph";
import type { Stop } from "../../kinds/graph/picture/stops";
import { graphPicture } from "../../kinds/graph/picture/stops";
import { graphWords } from "../../kinds/graph/words";
import { sizeOf } from "../../kinds/grid/squares";
import { graphSearchScene } from "../search/graph/scene";
import { byPicture } from "../search/picture/step";
import { mazePicture } from "./maze-picture";
import { boardOption, option, type Picking } from "./option";
import { treePicture } from "./tree-picture";

/** The maze, or the tree, or else the first boards of the frontier. */
function gridPicture(picking: Picking): TemplateResult {
  const { question, view } = picking;
  if (view.frame.flood) return mazePicture(picking);
  if (question.tree) return treePicture(question.tree, picking);
  const { rows, columns } = sizeOf(view.board.start);
  const cards = question.options.map((node) => boardOption(node, picking));
  return html`<div class="options ${columns > 1.5 * rows ? "broad" : ""}">${cards}</div>`;
}

/** Any node of the frontier can be tapped. A frame gives no id for one far back, so that is stored below 0. */
function pickedGraph(picking: Picking<Graph>): TemplateResult {
  const { question, view, given, pick } = picking;
  const scene = graphSearchScene(view);
  const answerAt = (node: number): number =>
    question.options.find(({ cell }) => cell && nodeOf(cell) === node)?.id ?? -1 - node;
  const marks = new Map(scene.marks);
  for (const [node, mark] of marks) {
    const isRight = answerAt(node) === question.answer;
    if (given !== undefined && (isRight || answerAt(node) === given))
      marks.set(node, { ...mark, kind: isRight ? "frontier chosen" : "wrong" });
  }
  const press = ({ node, arc }: Stop): void => {
    if (!arc && (scene.marks?.get(node)?.kind === "frontier" || answerAt(node) >= 0)) pick(answerAt(node));
  };
  return html`<div class="pick-maze pick-graph">${graphPicture({ ...scene, marks }, graphWords[view.lang].graph, view.lang, { input: { press } })}
    <div class="options named">${question.options.map((node) => option(node, html`<strong>${node.position}</strong>`, picking))}</div>
  </div>`;
}

/** The picture on which the next node is tapped. */
export function nextPicture(picking: Picking<AnyBoard>): TemplateResult {
  return byPicture(
    picking.view,
    (view) => gridPicture({ ...picking, view }),
    (view) => pickedGraph({ ...picking, view }),
  );
}

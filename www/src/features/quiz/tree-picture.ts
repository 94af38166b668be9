/** The search's tree, with the waiting nodes along its foot as buttons. */

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { commonWords } from "../../i18n/common";
import { thumbnail } from "../../kinds/grid/picture/board";
import { sceneOf } from "../search/picture/strip";
import { type Branch, leavesOf, levelsOf } from "./branches";
import type { Candidate } from "./choices";
import { boardOption, type Picking } from "./option";
import { quizWords } from "./words";

/** On a phone, a tree of more levels than this has dots in place of its upper boards. */
const LEVELS_ON_PHONE = 2;

/** A node's place. Each leaf has a column of width 1, and each level a row of height 1. */
interface Placed extends Branch<Candidate> {
  readonly x: number;
  readonly y: number;
  readonly children: readonly Placed[];
}

function placed(branch: Branch<Candidate>, leaves: readonly Candidate[], level = 0): Placed {
  const { node } = branch;
  const children = branch.children.map((child) => placed(child, leaves, level + 1));
  const xs = children.length > 0 ? children.map(({ x }) => x) : [leaves.indexOf(node) + 0.5];
  return { node, children, x: (Math.min(...xs) + Math.max(...xs)) / 2, y: level + 0.5 };
}

function takenNodes(top: Placed): Placed[] {
  return top.children.length > 0 ? [top, ...top.children.flatMap(takenNodes)] : [];
}

/** A line reaches its child's column within one level, and so crosses no other. A leaf's goes on down to the foot. */
function lines({ x, y, children }: Placed, foot: number): SVGTemplateResult[] {
  return children.map((child) => {
    const bend = Math.min(child.y, foot);
    const end = child.children.length > 0 ? child.y : foot;
    return svg`<path d="M${x} ${y}Q${child.x} ${y} ${child.x} ${bend}V${end}" />`;
  });
}

export function treePicture(tree: Branch<Candidate>, picking: Picking): TemplateResult {
  const { view } = picking;
  const leaves = leavesOf(tree);
  const levels = levelsOf(tree);
  const top = placed(tree, leaves);
  const taken = takenNodes(top);
  const small = ({ node, x, y }: Placed): TemplateResult =>
    html`<div class="taken" .style=${`--x:${x};--y:${y}`}>${thumbnail(sceneOf(view, node), commonWords[view.lang].board)}</div>`;
  const stem = tree.node.parent === null ? nothing : svg`<path class="stem" d="M${top.x} ${top.y}V-0.15" />`;
  return html`<div class="pick-tree" .style=${`--leaves:${leaves.length};--levels:${levels}`}>
    <div class="crown ${levels > LEVELS_ON_PHONE ? "deep" : ""}" role="img" aria-label=${quizWords[view.lang].tree}>
      <svg viewBox="0 0 ${leaves.length} ${levels}" preserveAspectRatio="none">${stem}${taken.map((node) => lines(node, levels))}</svg>
      ${taken.map(small)}
    </div>
    <div class="options leaves">${leaves.map((node) => boardOption(node, picking))}</div>
  </div>`;
}

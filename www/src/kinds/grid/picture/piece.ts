import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { blockBody } from "./block";
import type { Emblem, Look } from "./look";
import { border } from "./outline";

/** The line round a chessman. The emblem is painted over its inner half. */
const OUTLINE = 5;

function silhouette({ path, width, height, size }: Emblem, name: string): SVGTemplateResult {
  const scale = size / height;
  return svg`<path class=${name} d=${path} stroke-width=${OUTLINE / scale}
    transform="scale(${scale}) translate(${-width / 2} ${-height / 2})" />`;
}

function number(label: string): SVGTemplateResult {
  return svg`<text class="mark" font-size=${label.length > 2 ? 32 : 44}>${label}</text>`;
}

/** A chessman stands on its own, as in a diagram, so that all of it is its colour. Toys are discs, and tiles are squares. */
function body(label: string, { icon, nameless, block }: Look): SVGTemplateResult {
  if (block) return blockBody(block, icon ? silhouette(icon, "mark") : number(nameless ? "" : label));
  // It stands a little low, which leaves the upper corners to the dot and the badge.
  if (icon?.chessman) return svg`<g transform="translate(0 5)">${silhouette(icon, "chessman")}</g>`;
  const half = icon ? 39 : 43;
  const slab = (name: string, drop: number): SVGTemplateResult =>
    svg`<rect class=${name} x=${-half} y=${drop - half} width=${2 * half} height=${2 * half} rx=${icon ? half : 12} />`;
  const mark = icon ? silhouette(icon, "mark") : number(label);
  return svg`${slab("edge", 2)}${slab("face", -2)}<g transform="translate(0 -2)">${nameless ? nothing : mark}</g>`;
}

/** A piece's label, which sits in the lower right corner of its last cell. */
function tag(label: string, { block }: Look): SVGTemplateResult {
  const [row, column] = block?.shape.at(-1) ?? [0, 0];
  return svg`<g transform="translate(${column * 100} ${row * 100})"><rect class="tag" x=${34 - label.length * 14} y="19" width=${12 + label.length * 14} height="27" rx="13" />
    <text class="tag-text" x=${40 - label.length * 7} y="33" font-size="20">${label}</text></g>`;
}

/** Whether a piece is where the goal wants it. A stray is one of the few that are not. */
export type Standing = "home" | "away" | "stray";

/** A piece centred on the origin of a cell 100 wide. A stray has a dot in its corner. */
export function pieceShape(label: string, look: Look, standing?: Standing): SVGTemplateResult {
  return svg`<g class="piece ${look.tone} ${look.block ? "block" : ""} ${standing ?? ""}">
    ${body(label, look)}${look.tagged ? tag(label, look) : nothing}
    ${standing === "stray" ? svg`<circle class="stray-dot" cx="-35" cy="-35" r="7" />` : nothing}
  </g>`;
}

/** An empty square that the goal fills. Where there are several kinds of piece, it shows a small likeness of its own. */
export function vacancyShape(label: string, look: Look, several: boolean): SVGTemplateResult {
  return svg`<g class="vacancy ${look.tone}">
    <rect class="outline" x="-38" y="-38" width="76" height="76" rx=${look.icon ? 38 : 10} />
    ${several ? svg`<g class="likeness" transform="scale(0.55)">${look.icon ? body(label, look) : number(label)}${look.tagged ? tag(label, look) : nothing}</g>` : nothing}
  </g>`;
}

/** Where the goal has a block. The line runs round the outside of its cells, so it shows past any piece on them. */
export function blockHome({ tone, block }: Look): SVGTemplateResult {
  return svg`<g class="vacancy block ${tone}"><path class="outline" d=${border(block?.shape ?? [], 49)} /></g>`;
}

/** A piece on its own, for a palette or a list. */
export function pieceIcon(label: string, look: Look): TemplateResult {
  return html`<svg class="piece-icon" viewBox="-48 -48 96 96" aria-hidden="true">
    ${look.icon?.chessman ? svg`<rect class="square" x="-48" y="-48" width="96" height="96" rx="18" />` : nothing}${pieceShape(label, look)}</svg>`;
}

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Look } from "./looks";

/** A piece centred on the origin of a cell 100 wide. One that is `home` sinks into the board; others stand proud. */
export function pieceShape(label: string, { icon, tone, tagged }: Look, home = false): SVGTemplateResult {
  const radius = icon ? 41 : 13;
  const half = icon ? 41 : 44;
  const slab = (name: string, drop: number): SVGTemplateResult =>
    svg`<rect class=${name} x=${-half} y=${drop - half} width=${2 * half} height=${2 * half} rx=${radius} />`;
  const rise = home ? 0 : -3;
  return svg`<g class="piece ${tone} ${home ? "home" : ""}" transform=${home && icon ? "scale(0.86)" : nothing}>
    ${home ? nothing : slab("edge", 3)}${slab("face", rise)}
    ${
      icon
        ? svg`<path class="mark" d=${icon.path}
            transform="translate(0 ${rise - 1}) scale(${icon.size / icon.height}) translate(${-icon.width / 2} ${-icon.height / 2})" />`
        : svg`<text class="mark" y=${rise} font-size=${label.length > 2 ? 32 : 44}>${label}</text>`
    }
    ${
      tagged
        ? svg`<rect class="tag" x=${34 - label.length * 14} y="17" width=${12 + label.length * 14} height="27" rx="13" />
          <text class="tag-text" x=${40 - label.length * 7} y="31" font-size="20">${label}</text>`
        : nothing
    }
  </g>`;
}

/** A piece on its own, for a palette or a list. */
export function pieceIcon(label: string, look: Look): TemplateResult {
  return html`<svg class="piece-icon" viewBox="-48 -48 96 96" aria-hidden="true">${pieceShape(label, look)}</svg>`;
}

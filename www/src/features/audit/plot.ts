import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Audit } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import type { Costed } from "../../kinds/grid/costs";
import { searchWords } from "../strategy/words";
import { geometryOf } from "./geometry";
import type { Overlay } from "./job";
import { auditWordsOn } from "./words";

const DOT = svg`<circle class="under" r="1" />`;
/** The mark of an overestimate. */
const PEAK = svg`<path class="over" d="M0 -1.15L1.15 0.85H-1.15Z" />`;
/** The mark of the heuristic that is laid over the other. It is told from a dot by more than its colour. */
const RIVAL = svg`<path class="rival" d="M0 -1.2L1.2 0L0 1.2L-1.2 0Z" />`;

function swatch(shape: SVGTemplateResult, text: string): TemplateResult {
  return html`<span><svg viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">${shape}</svg>${text}</span>`;
}

/** h against the true distance. Places are percentages, so the plot takes any shape and its text keeps its size. */
export function plot(audit: Audit, board: Costed, lang: Lang, overlay?: Overlay): TemplateResult {
  const words = auditWordsOn(board, lang);
  const { x, y, ticks, box, points, end, edge } = geometryOf(audit, overlay?.audit);
  const marks = points.map(({ distance, h, count, size, isRival, x: across }) => {
    const reach = 1 / size;
    return svg`<svg x="${across - box.width / 2}%" y="${y(h) - box.height / 2}%" width="${box.width}%" height="${box.height}%"
      viewBox="${-reach} ${-reach} ${2 * reach} ${2 * reach}"
      ><title>${words.point(distance, h, count)}</title>${isRival ? RIVAL : h > distance ? PEAK : DOT}</svg>`;
  });
  return html`<figure class="audit-plot">
    <figcaption>
      <b>${words.estimate}</b>
      ${overlay ? overlay.names.map((name, index) => swatch(index ? RIVAL : DOT, searchWords[lang].heuristics[name])) : swatch(DOT, words.share)}${swatch(PEAK, words.over)}
      ${swatch(svg`<path class="diagonal" d="M-1.2 1.2L1.2 -1.2" />`, words.diagonal)}
    </figcaption>
    <div><svg role="img" aria-label=${words.plot}>
      ${ticks.h.map(
        (h) => svg`<line class="rule" x2="100%" y1="${y(h)}%" y2="${y(h)}%" />
          <text x="-0.5em" y="${y(h)}%" dy="0.35em" text-anchor="end">${h}</text>`,
      )}
      ${ticks.distance.map(
        (distance) =>
          svg`<text x="${x(distance)}%" y="100%" dy="1.3em" text-anchor="middle">${distance}</text>`,
      )}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="above" d="M0 100L${x(end)} ${y(end)}V0H0Z" /></svg>
      <line class="diagonal" y1="100%" x2="${x(end)}%" y2="${y(end)}%" />
      <line class="axis" y2="100%" /><line class="axis" y1="100%" x2="100%" y2="100%" />
      ${
        edge !== undefined
          ? svg`<line class="edge" x1="${x(edge)}%" x2="${x(edge)}%" y2="100%" />
            <text x="${x(edge)}%" dx="0.4em" y="1.1em">${words.sampled}</text>`
          : nothing
      }
      ${marks}
    </svg></div>
    <b>${words.distance}</b>
  </figure>`;
}

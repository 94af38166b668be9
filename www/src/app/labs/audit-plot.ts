import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Audit } from "../../engine/types";
import { auditWords } from "../../i18n/audit";
import type { Lang } from "../../i18n/table";

const DOT = svg`<circle class="under" r="1" />`;
const PEAK = svg`<path class="over" d="M0 -1.15L1.15 0.85H-1.15Z" />`;
/** A lone position must still be seen, and a lone overestimate must not be missed. */
const LEAST_DOT = 0.17;
const LEAST_PEAK = 0.65;

function ticks(last: number): number[] {
  const gap = [1, 2, 5, 10, 20, 50, 100, 200].find((size) => last / size <= 10) ?? Math.ceil(last / 10);
  return Array.from({ length: Math.floor(last / gap) + 1 }, (_, index) => index * gap);
}

function swatch(shape: SVGTemplateResult, text: string): TemplateResult {
  return html`<span><svg viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">${shape}</svg>${text}</span>`;
}

/** h against the true distance. Places are percentages, so the plot takes any shape and its text keeps its size. */
export function plot({ counts, radius }: Audit, lang: Lang): TemplateResult {
  const words = auditWords[lang];
  const columns = Math.max(counts.length, 2);
  const rows = counts.reduce((most, layer) => Math.max(most, layer.length + 1), Math.ceil(columns * 0.6));
  const x = (distance: number): number => ((distance + 0.5) / columns) * 100;
  const y = (h: number): number => 100 - ((h + 0.5) / rows) * 100;
  const [width, height] = [columns, rows].map((cells) => Math.min(Math.max(110 / cells, 2), 9)) as [
    number,
    number,
  ];
  const end = Math.min(columns, rows) - 0.5;
  const marks = counts.flatMap((layer, distance) => {
    const total = layer.reduce((sum, count) => sum + count, 0);
    return layer.map((count, h) => {
      if (count === 0) return nothing;
      const reach = 1 / Math.max(Math.sqrt(count / total), h > distance ? LEAST_PEAK : LEAST_DOT);
      return svg`<svg x="${x(distance) - width / 2}%" y="${y(h) - height / 2}%" width="${width}%" height="${height}%"
        viewBox="${-reach} ${-reach} ${2 * reach} ${2 * reach}"
        ><title>${words.point(distance, h, count)}</title>${h > distance ? PEAK : DOT}</svg>`;
    });
  });
  const edge = `${x(radius + 0.5)}%`;
  return html`<figure class="audit-plot">
    <figcaption>
      <b>${words.estimate}</b>
      ${swatch(DOT, words.share)}${swatch(PEAK, words.over)}
      ${swatch(svg`<path class="diagonal" d="M-1.2 1.2L1.2 -1.2" />`, words.diagonal)}
    </figcaption>
    <div><svg role="img" aria-label=${words.plot}>
      ${ticks(rows - 1).map(
        (h) => svg`<line class="rule" x2="100%" y1="${y(h)}%" y2="${y(h)}%" />
          <text x="-0.5em" y="${y(h)}%" dy="0.35em" text-anchor="end">${h}</text>`,
      )}
      ${ticks(columns - 1).map(
        (distance) =>
          svg`<text x="${x(distance)}%" y="100%" dy="1.3em" text-anchor="middle">${distance}</text>`,
      )}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="above" d="M0 100L${x(end)} ${y(end)}V0H0Z" />
        <path class="diagonal" d="M0 100L${x(end)} ${y(end)}" />
        <path class="axes" d="M0 0V100H100" />
      </svg>
      ${
        radius < counts.length - 1
          ? svg`<line class="edge" x1=${edge} x2=${edge} y2="100%" />
            <text x=${edge} dx="0.4em" y="1.1em">${words.sampled}</text>`
          : nothing
      }
      ${marks}
    </svg></div>
    <b>${words.distance}</b>
  </figure>`;
}

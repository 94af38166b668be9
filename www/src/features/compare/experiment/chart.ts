/** The positions generated against the depth. */

import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { type Lang, number } from "../../../i18n/table";
import type { Costed } from "../../../kinds/grid/costs";
import { strategyName } from "../../strategy/name";
import { keyOf } from "../race";
import type { Entrant } from "../state";
import type { Row } from "./trials";
import { experimentWordsOn } from "./words";

const PLOT = { left: 78, top: 30, width: 350, height: 300 };

/** Told apart by shape as well as by colour, on light paper or dark. */
const SERIES = [
  { colour: "#3b7ddd", mark: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0" },
  { colour: "#dd6b20", mark: "M-4.5-4.5h9v9h-9z" },
  { colour: "#1a9e6a", mark: "M0-6l6 10h-12z" },
  { colour: "#c2579f", mark: "M0-6l6 6-6 6-6-6z" },
  { colour: "#b38f00", mark: "M0 6l6-10h-12z" },
  { colour: "#7f8896", mark: "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z" },
] as const;

/** Past the end of the list, each colour comes again with another mark. */
function styleOf(index: number): { colour: string; mark: string } {
  const [first] = SERIES;
  const { colour } = SERIES[index % SERIES.length] ?? first;
  const { mark } = SERIES[(index + Math.floor(index / SERIES.length)) % SERIES.length] ?? first;
  return { colour, mark };
}

/** An entrant's mark, round the origin. */
export function seriesMark(index: number): SVGTemplateResult {
  const { colour, mark } = styleOf(index);
  return svg`<path d=${mark} fill=${colour} />`;
}

/** Every line rises, which leaves the top left corner free for their names. */
function key(entrants: readonly Entrant[], lang: Lang): SVGTemplateResult[] {
  return entrants.map(
    ({ strategy }, index) => svg`<g transform="translate(${PLOT.left + 12} ${PLOT.top + 14 + index * 19})">
      ${seriesMark(index)}<text class="name" x="12" font-size="14">${strategyName(strategy, lang)}</text></g>`,
  );
}

/** On a logarithmic scale, growth by a steady factor is a straight line, whose slope is that factor. */
export function experimentChart(
  rows: readonly Row[],
  entrants: readonly Entrant[],
  board: Costed,
  lang: Lang,
): TemplateResult {
  const words = experimentWordsOn(board, lang);
  const { left, top, width, height } = PLOT;
  const lines = entrants.map((entrant) =>
    rows.flatMap(({ depth, results }) => {
      const result = results.get(keyOf(entrant));
      return result ? [{ depth, count: Math.max(result.generated, 1) }] : [];
    }),
  );
  const decades = Math.ceil(Math.log10(Math.max(10, ...lines.flat().map(({ count }) => count))));
  const deepest = rows.at(-1)?.depth ?? 1;
  const x = (depth: number): number => left + (width * depth) / deepest;
  const y = (count: number): number => top + height * (1 - Math.log10(count) / decades);
  const content = svg`<text class="prose soft" x="0" y="9" font-size="15">${words.axis}</text>
    ${Array.from({ length: decades + 1 }, (_, power) => 10 ** power).map(
      (count) => svg`<path class="rule" d="M${left} ${y(count)}h${width}" />
        <text class="soft tick" x=${left - 8} y=${y(count)} font-size="13">${number(count)}</text>`,
    )}
    ${rows.map(({ depth }) => svg`<text class="soft" x=${x(depth)} y=${top + height + 16} font-size="13">${depth}</text>`)}
    <text class="soft" x=${left + width / 2} y=${top + height + 38} font-size="15">${words.depthAxis}</text>
    ${lines.map(
      (
        line,
        index,
      ) => svg`<polyline points=${line.map(({ depth, count }) => `${x(depth)},${y(count)}`).join(" ")}
        fill="none" stroke=${styleOf(index).colour} stroke-width="2" />
        ${line.map(({ depth, count }) => svg`<g transform="translate(${x(depth)} ${y(count)})">${seriesMark(index)}</g>`)}`,
    )}${key(entrants, lang)}`;
  const box = `0 0 ${left + width + 12} ${top + height + 50}`;
  return html`<svg class="picture" viewBox=${box} role="img" aria-label=${words.chart}>${content}</svg>`;
}

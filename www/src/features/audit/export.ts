import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Audit, Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { titleOf } from "../../kinds/grid/heading";
import { still } from "../../kinds/grid/picture/scene";
import {
  boardDrawing,
  captioned,
  column,
  type Drawing,
  label,
  narrated,
  type Picture,
  paragraph,
  row,
  titled,
} from "../../ui/picture/drawing";
import { searchWords } from "../strategy/words";
import {
  assuranceOf,
  dominanceOf,
  exhibitOf,
  PROPERTIES,
  type Property,
  scopeOf,
  statusOf,
} from "./findings";
import { geometryOf, PEAK_PATH, RIVAL_PATH } from "./geometry";
import type { Finding, Overlay } from "./job";
import { auditWordsOn } from "./words";

const PLOT = { width: 660, height: 440, left: 36 };
const FINDINGS_WIDTH = 420;
const EXHIBIT = 190;
const COLOURS = { proved: "good", unproved: "warn", refuted: "bad" };

const DOT = svg`<circle class="accent" r="1" />`;
const PEAK = svg`<path class="bad" d=${PEAK_PATH} />`;
const RIVAL = svg`<path class="quantity backward" d=${RIVAL_PATH} />`;

function key(shape: SVGTemplateResult, text: string): Drawing {
  return row([{ width: 14, height: 20, content: shape }, label(text, 15, "soft")], 6);
}

function legend({ board, overlay }: Finding, lang: Lang): Drawing {
  const words = auditWordsOn(board, lang);
  const swatch = (shape: SVGTemplateResult): SVGTemplateResult =>
    svg`<g transform="translate(7 10) scale(6)">${shape}</g>`;
  const keys = [
    ...(overlay?.names.map((name, index) =>
      key(swatch(index ? RIVAL : DOT), searchWords[lang].heuristics[name]),
    ) ?? [key(swatch(DOT), words.share)]),
    key(swatch(PEAK), words.over),
    key(svg`<path class="axis" d="M0 17L14 3" />`, words.diagonal),
  ];
  return row([label(words.estimate, 16), ...keys], 18);
}

/** Every place is a plain number, since programs other than browsers misplace percentages. */
function plot({ audit, board, overlay }: Finding, lang: Lang): Drawing {
  const words = auditWordsOn(board, lang);
  const { width, height, left } = PLOT;
  const geometry = geometryOf(audit, overlay?.audit);
  const { ticks, box, points, end, edge } = geometry;
  const x = (distance: number): number => (geometry.x(distance) * width) / 100;
  const y = (h: number): number => (geometry.y(h) * height) / 100;
  const radius = Math.min(box.width * width, box.height * height) / 200;
  const diagonal = `M0 ${height}L${x(end)} ${y(end)}`;
  const content = svg`<g transform="translate(${left} 0)">
    <path class="faint" d="${diagonal}V0H0Z" />
    ${ticks.h.map(
      (h) =>
        svg`<path class="rule" d="M0 ${y(h)}H${width}" /><text class="soft" x="-18" y=${y(h)} font-size="15">${h}</text>`,
    )}
    ${ticks.distance.map((distance) => svg`<text class="soft" x=${x(distance)} y=${height + 15} font-size="15">${distance}</text>`)}
    <path class="axis" d="M0 0V${height}H${width}${diagonal}" />
    ${
      edge === undefined
        ? nothing
        : svg`<path class="axis dashed" d="M${x(edge)} 0V${height}" />
          <text class="prose soft" x=${x(edge) + 6} y="12" font-size="15">${words.sampled}</text>`
    }
    ${points.map(
      ({ distance, h, size, isRival, x: across }) =>
        svg`<g transform="translate(${(across * width) / 100} ${y(h)}) scale(${radius * size})">${isRival ? RIVAL : h > distance ? PEAK : DOT}</g>`,
    )}
    <text class="ink" x=${width / 2} y=${height + 40} font-size="16">${words.distance}</text>
  </g>`;
  return { width: left + width, height: height + 52, content };
}

function finding(audit: Audit, property: Property, board: Board, lang: Lang): Drawing {
  const words = auditWordsOn(board, lang)[property];
  const status = statusOf(audit, property);
  const example = audit[property];
  const exhibit = example && exhibitOf(example, lang);
  const evidence = exhibit
    ? row(
        [
          boardDrawing({ ...exhibit.scene, coordinates: true }, EXHIBIT),
          paragraph(exhibit.text, 17, FINDINGS_WIDTH - EXHIBIT - 14),
        ],
        14,
      )
    : paragraph(assuranceOf(audit, lang), 17, FINDINGS_WIDTH);
  const meaning = paragraph(words.meaning, 15, FINDINGS_WIDTH, "soft");
  return column([label(words[status], 21, COLOURS[status]), meaning, evidence], 6);
}

function dominance(overlay: Overlay, lang: Lang): Drawing {
  const { headline, detail } = dominanceOf(overlay, lang);
  return column(
    [paragraph(headline, 21, FINDINGS_WIDTH, "accent"), paragraph(detail, 17, FINDINGS_WIDTH)],
    6,
  );
}

/** The plot of an audit, beside what it found. */
export function auditPicture(found: Finding, lang: Lang): Picture {
  const { board, heuristic, audit, overlay } = found;
  const words = auditWordsOn(board, lang);
  const findings = [
    ...(overlay ? [dominance(overlay, lang)] : []),
    ...PROPERTIES.map((property) => finding(audit, property, board, lang)),
  ];
  const goal = captioned(still(board, board.goal), 130, commonWords[lang].goal);
  const body = row([goal, column([legend(found, lang), plot(found, lang)], 10), column(findings, 24)], 36);
  const facts = `${words.name} · ${searchWords[lang].heuristics[heuristic]}`;
  return titled(titleOf(board, lang), facts, narrated(scopeOf(audit, board, lang), body), lang);
}

import { html, nothing, type TemplateResult } from "lit";
import type { Frame } from "../../../engine/types";
import { number } from "../../../i18n/table";
import { legend } from "../../../ui/legend";
import { searchWords } from "../../strategy/words";
import type { SearchStep } from "./step";

export interface Bar {
  /** Its layer, counted from its own end of the search. */
  readonly name: number;
  readonly found: number;
  readonly taken: number;
  readonly side: "start" | "goal" | "plain";
}

/** Bars on one axis. `most` is the height that they have room for. */
export interface BarRow {
  readonly bars: readonly Bar[];
  readonly most: number;
}

/** Past this many bars there is no room to write on each. */
const MOST_LABELLED = 16;

/** Rows share the chart's height by their tallest bars, which puts them all on one scale. */
function row(title: string, { bars, most }: BarRow): TemplateResult {
  const every = Math.ceil(bars.length / MOST_LABELLED);
  const count = (value: number): string =>
    value < 1e4 ? number(value) : value.toLocaleString("en", { notation: "compact" });
  return html`<div class="layers" role="img" aria-label="${title}: ${bars.map(({ found }) => found).join(", ")}" .style=${`flex-grow:${most}`}>${bars.map(
    (
      { name, found, taken, side },
      index,
    ) => html`<div data-side=${side} .style=${`--found:${found / most};--taken:${taken / most}`}>
      <i class="waiting"></i><i class="taken"></i>
      <b>${found > 0 && index % every === 0 ? count(found) : nothing}</b><small>${index % every === 0 ? name : nothing}</small>
    </div>`,
  )}</div>`;
}

function barsOf({ found, taken }: Frame["layers"]["start"], side: Bar["side"], count = found.length): Bar[] {
  return Array.from({ length: count }, (_, name) => ({
    name,
    side,
    found: found[name] ?? 0,
    taken: taken[name] ?? 0,
  }));
}

/** The end of a long search would flatten its beginning, so only a search that is known to end is scaled to its end. */
function scaleOf({ frame, furthest }: SearchStep): Frame["layers"] {
  return (furthest.answer ? furthest : frame).layers;
}

export function layerBars(view: SearchStep): TemplateResult {
  const words = searchWords[view.lang];
  const { found } = scaleOf(view).start;
  const bars = barsOf(view.frame.layers.start, "start", found.length);
  return html`<div class="chart">
    <p class="caption">${words.layers} ${legend(["taken", words.taken], ["waiting", words.waiting])}</p>
    ${row(words.layers, { bars, most: Math.max(...found, 1) })}
  </div>`;
}

/** The layers of two searches that grow towards each other, and those of a plain BFS, if that has been run. */
export function meetingRows(
  view: SearchStep,
  plain: Frame | undefined,
): { both: BarRow; alone: BarRow | undefined } {
  const { layers } = view.frame;
  const { start, goal } = scaleOf(view);
  const bars = [
    ...barsOf(layers.start, "start", start.found.length),
    ...barsOf(layers.goal, "goal", goal.found.length).reverse(),
  ];
  return {
    both: { bars, most: Math.max(...start.found, ...goal.found, 1) },
    alone: plain && {
      bars: barsOf(plain.layers.start, "plain"),
      most: Math.max(...plain.layers.start.found, 1),
    },
  };
}

/** Plain BFS has a row of its own, so that each number stands on the one bar that it counts. */
export function meetingBars(view: SearchStep, plain: Frame | undefined): TemplateResult {
  const words = searchWords[view.lang];
  const { both, alone } = meetingRows(view, plain);
  const key = legend(
    ...(alone ? [["taken plain", words.plainBfs] as const] : []),
    ["taken", words.fromStart],
    ["taken backward", words.fromGoal],
  );
  return html`<div class="chart meeting">
    <p class="caption">${words.layers} ${key}</p>
    ${alone ? row(words.plainBfs, alone) : nothing}${row(words.layers, both)}
  </div>`;
}

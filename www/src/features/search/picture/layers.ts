import { html, nothing, type TemplateResult } from "lit";
import type { Frame } from "../../../engine/types";
import { number } from "../../../i18n/table";
import { legend } from "../../../ui/legend";
import { searchWords } from "../../strategy/words";
import type { SearchStep } from "./step";

interface Bar {
  readonly name: number;
  readonly found: number;
  readonly taken: number;
  readonly kind: string;
  readonly ghost?: number | undefined;
}

/** Past this many bars there is no room to write on each. */
const MOST_LABELLED = 16;

function chart(title: string, key: TemplateResult, bars: readonly Bar[], most: number): TemplateResult {
  const every = Math.ceil(bars.length / MOST_LABELLED);
  const count = (value: number): string =>
    value < 1e4 ? number(value) : value.toLocaleString("en", { notation: "compact" });
  return html`<div class="chart">
    <p class="caption">${title} ${key}</p>
    <div class="layers" role="img" aria-label="${title}: ${bars.map(({ found }) => found).join(", ")}">${bars.map(
      ({ name, found, taken, kind, ghost = 0 }, index) => html`<div data-side=${kind}
        .style=${`--found:${found / most};--taken:${taken / most};--ghost:${ghost / most}`}>
        <i class="ghost"></i><i class="waiting"></i><i class="taken"></i>
        <b>${found > 0 && index % every === 0 ? count(found) : nothing}</b><small>${index % every === 0 ? name : nothing}</small>
      </div>`,
    )}</div>
  </div>`;
}

function sideBars(frame: Frame, side: "start" | "goal", count: number): Bar[] {
  const { found, taken } = frame.layers[side];
  return Array.from({ length: count }, (_, name) => ({
    name,
    kind: side,
    found: found[name] ?? 0,
    taken: taken[name] ?? 0,
  }));
}

export function layerBars({ frame, furthest, lang }: SearchStep): TemplateResult {
  const words = searchWords[lang];
  // The end of a long search would flatten its beginning.
  const { found } = (furthest.answer ? furthest : frame).layers.start;
  const key = legend(["taken", words.taken], ["waiting", words.waiting]);
  return chart(words.layers, key, sideBars(frame, "start", found.length), Math.max(...found, 1));
}

/** Two searches growing towards each other, with plain BFS behind them on the same scale. */
export function meetingBars({ frame, furthest, lang }: SearchStep, plain: Frame | undefined): TemplateResult {
  const words = searchWords[lang];
  const { start, goal } = (furthest.answer ? furthest : frame).layers;
  const ghosts = plain?.layers.start.found ?? [];
  const bars = [
    ...sideBars(frame, "start", start.found.length),
    ...sideBars(frame, "goal", goal.found.length).reverse(),
  ];
  // Once they meet, the last layers of the two sides lie at the same distance from the start.
  const ghosted = bars.map((bar, index) => ({
    ...bar,
    ghost: ghosts[bar.kind === "goal" && furthest.meeting ? index - 1 : index],
  }));
  const key = legend(
    ["taken", words.fromStart],
    ["taken backward", words.fromGoal],
    ["ghost", words.plainBfs],
  );
  return chart(
    words.layers,
    key,
    ghosted,
    Math.max(...ghosted.flatMap(({ ghost }) => ghost ?? 0), ...start.found, ...goal.found, 1),
  );
}

/** What a student writes down at each step: the frontier with each entry's path, and the nodes expanded. */

import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { propertiesOf } from "../../../engine/catalogue";
import { remembered } from "../../../engine/remembered";
import type { Frame, FrontierEntry, News, TreeNode } from "../../../engine/types";
import { number } from "../../../i18n/table";
import { nameOf } from "../../../kinds/graph/graph";
import type { Content } from "../../../ui/controls";
import type { GraphStep } from "../picture/step";
import { sumOf } from "../picture/step";
import { graphSearchWords } from "./words";

/** The frontier keeps room for this many entries. Any more are a scroll away. */
const ROWS = { fewest: 2, most: 6 };

/** The most entries that wait at one time. The frontier keeps their room, so that what follows it holds still. */
const peakOf = remembered(({ tree }: Frame): number => {
  if (!tree) return ROWS.most;
  const orders = new Map(tree.map(({ node, order }) => [node.id, order ?? 0]));
  const waitsAfter =
    (step: number) =>
    ({ node, order }: TreeNode): boolean =>
      (orders.get(node.parent ?? -1) ?? 0) <= step && (order === null || order > step);
  return Math.max(...[...orders.values()].map((step) => tree.filter(waitsAfter(step)).length));
});

/** "S A C". Longer names leave out the entry's own, which stands before them: "via Arad › Sibiu". */
function writtenPath({ path, isCutShort }: FrontierEntry, { board, lang }: GraphStep): Content {
  const names = [...(isCutShort ? ["…"] : []), ...path.map((place) => nameOf(board, place))];
  if (names.every((name) => name.length === 1)) return html`${names.join(" ")}`;
  const { via } = graphSearchWords[lang];
  const stages = names
    .slice(0, -1)
    .map((name, index) => html`<span>${index === 0 ? via : "›"} ${name}</span> `);
  // The last box on a line is cut where any other would be left out, so an empty one comes last.
  return html`${stages}<span></span>`;
}

function entryRow(entry: FrontierEntry, news: News | "replaced" | null, view: GraphStep): TemplateResult {
  const { node } = entry;
  const isRanked = propertiesOf(view.algorithm).family === "best-first" || view.algorithm === "idastar";
  return html`<li class="entry ${news ?? ""}"><b>${node.position}</b>
    <span class="entry-path"><bdi>${writtenPath(entry, view)}</bdi></span>
    ${news ? html`<small>${graphSearchWords[view.lang].news[news]}</small>` : nothing}
    <span class="entry-rank">${isRanked ? sumOf(node, view) : nothing}</span></li>`;
}

export function graphFrontier(view: GraphStep): TemplateResult {
  const { algorithm, frame, furthest, lang } = view;
  const words = graphSearchWords[lang];
  const { frontier = [], replaced = [] } = frame.graph ?? {};
  const rows = frontier.flatMap((entry) => {
    const older =
      entry.news === "cheaper" ? replaced.filter(({ node }) => node.position === entry.node.position) : [];
    return [entryRow(entry, entry.news, view), ...older.map((one) => entryRow(one, "replaced", view))];
  });
  // A depth-first search does not know how many wait.
  const unlisted =
    propertiesOf(algorithm).family === "depth-first" ? 0 : frame.frontierSize - frontier.length;
  const room = Math.min(Math.max(peakOf(furthest), ROWS.fewest), ROWS.most);
  return html`<div class="entries"><p class="caption">${words.frontier}${rows.length > room ? ` (${number(frontier.length + unlisted)})` : ""}</p>
    <ol aria-label=${words.frontier} tabindex=${rows.length > room ? 0 : nothing} .style=${`--rows:${room}`}>
      ${rows.length === 0 && unlisted === 0 ? html`<li class="muted">${words.empty}</li>` : rows}${unlisted > 0 ? html`<li class="muted">${words.more(unlisted)}</li>` : nothing}
    </ol></div>`;
}

/** The names of the nodes that have been taken, in order. Those of a long search begin with an ellipsis. */
export function takenNames({ board, algorithm, frame }: GraphStep): string[] {
  const names = (frame.graph?.taken ?? []).map((node) => nameOf(board, node));
  const isCutShort = !propertiesOf(algorithm).deepens && names.length < frame.step;
  return isCutShort ? ["…", ...names] : names;
}

export function expandedList(view: GraphStep): TemplateResult {
  const { expanded, goal } = graphSearchWords[view.lang];
  const names = takenNames(view);
  // The goal is taken, and is not expanded.
  const last = view.frame.action === "goal" ? names.pop() : undefined;
  return html`<div class="chips"><p class="caption">${expanded}</p>
    <ol aria-label=${expanded}>${names.map((name) => html`<li>${name}</li>`)}${last === undefined ? nothing : html`<li class="last">${last} <small>${goal}</small></li>`}</ol></div>`;
}

/** The controls for whatever is picked: a line of them above the sheet, and a field where its number stands. */

import {
  mdiArrowLeftRight,
  mdiDeleteOutline,
  mdiFlagVariant,
  mdiMapMarker,
  mdiPlus,
  mdiSwapHorizontal,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { core } from "../../../engine/core";
import { button, type Content, select } from "../../../ui/controls";
import { consume, isComposing, isTyping } from "../../../ui/events";
import { type Drawing, sheetOf } from "../picture/drawing";
import type { Point } from "../picture/shapes";
import { placeAt } from "../picture/stops";
import { changeEdge, freePlace, pinned, setEstimate, toggleGoal } from "./edits";
import { beginsNumber, focusNumber, focusSheet } from "./focus";
import type { Selection } from "./selection";
import { graphDrawWords } from "./words";

/** Above a node, a field needs this part of a small sheet's height, or it would cover the tools. */
const HEADROOM = 0.15;

/** A field that gives its text to `commit` on Enter or on being left. Enter and Escape go back to the graph. */
function field(label: string, value: string, commit: (text: string) => void, style?: string): TemplateResult {
  const leave = (event: KeyboardEvent): void => {
    const input = event.target as HTMLInputElement;
    if (event.key === "Escape") input.value = value;
    else if (event.key !== "Enter" || isComposing(event)) return;
    consume(event);
    focusSheet(input);
  };
  const changed = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const text = input.value.trim();
    // If the text is refused, the field goes on showing what the graph has.
    input.value = value;
    if (text !== "" && text !== value) commit(text);
  };
  return html`<input type="text" class=${style ? "in-place" : "node-name-field"} aria-label=${label} title=${label} .value=${value}
    .style=${style ?? ""} inputmode=${style ? "decimal" : "text"} placeholder=${style ? "h" : nothing} autocomplete="off"
    @keydown=${leave} @change=${changed} />`;
}

/** On a small screen the field is far larger than the h that it stands for, so it grows away from its node. */
function besideNode(drawing: Drawing, node: number): string | undefined {
  const [shape, tag] = [drawing.nodes[node], drawing.tags[node]];
  if (!shape || !tag) return undefined;
  const [x, y] = shape.at;
  const { frame } = drawing;
  const isHigh = y - shape.radius - frame.y < HEADROOM * frame.height;
  const down = isHigh && tag[1] < y ? 1 : Math.sign(tag[1] - y);
  const across = down === 0 ? Math.sign(tag[0] - x) : 0;
  const rim: Point = [x + 1.1 * across * shape.halfWidth, y + 1.1 * down * shape.radius];
  return `${placeAt(drawing, down === 0 ? rim : [tag[0], rim[1]])};translate:${50 * (across - 1)}% ${50 * (down - 1)}%`;
}

/** The field for the picked node's h, or for the picked edge's cost. */
export function numberField(selection: Selection): unknown {
  const { node, edge, canvas } = selection;
  const words = graphDrawWords[canvas.language];
  const drawing = sheetOf(canvas.board);
  const cost = drawing.costs[edge?.index ?? -1];
  const style = node ? besideNode(drawing, node.index) : cost && placeAt(drawing, cost);
  if (!style) return nothing;
  const commit = (text: string): void =>
    selection.edit((graph) =>
      node
        ? setEstimate(graph, node.name, core.readEstimate(text))
        : changeEdge(graph, edge?.index ?? -1, { cost: core.readCost(text) }),
    );
  const label = node ? words.estimateOf(node.name) : words.cost;
  return keyed(selection.key, field(label, `${node?.h ?? edge?.cost ?? ""}`, commit, style));
}

function nodeTools(selection: Selection): Content {
  const { node, canvas } = selection;
  if (!node) return nothing;
  const { board, language } = canvas;
  const words = graphDrawWords[language];
  const { start, goal } = words;
  const { name } = node;
  const targets = board.nodes.map((other, index) => [`${index}`, other.name] as const);
  return html`${keyed(
    name,
    field(words.name, name, (text) => selection.rename(name, text.normalize("NFKC"))),
  )}
    ${button({ icon: mdiMapMarker, label: start, pressed: board.start === name, action: () => selection.edit((graph) => ({ ...graph, start: name })) })}
    ${button({ icon: mdiFlagVariant, label: goal, pressed: board.goals.includes(name), action: () => selection.edit((graph) => toggleGoal(graph, name)) })}
    ${select(words.edgeTo, [["", words.edgeTo], ...targets], "", (to) => selection.join(node.index, Number(to)))}`;
}

function edgeTools(selection: Selection): Content {
  const { edge, canvas } = selection;
  if (!edge) return nothing;
  const words = graphDrawWords[canvas.language];
  const toggle = (): void =>
    selection.edit((graph) => changeEdge(graph, edge.index, { bothWays: !edge.bothWays }));
  return html`${button({ icon: mdiSwapHorizontal, label: words.flip, disabled: edge.bothWays, action: () => selection.flip() })}
    ${button({ icon: mdiArrowLeftRight, label: words.bothWays, pressed: edge.bothWays, action: toggle })}`;
}

/** A control that goes away once it is used first hands the focus to the sheet. */
function leave({ target }: Event): void {
  focusSheet(target as Element);
}

function leaveList(event: Event): void {
  if (event.target instanceof HTMLSelectElement) leave(event);
}

/** A number may be typed from any button. An arrow opens the list of nodes, where it would choose the first. */
function paletteKey(event: KeyboardEvent): void {
  const { target, key } = event;
  if (target instanceof HTMLSelectElement) {
    if (!key.startsWith("Arrow") || !target.showPicker) return;
    consume(event);
    target.showPicker();
  } else if (beginsNumber(event) && !isTyping(event)) {
    event.stopPropagation();
    focusNumber(target as Element);
  }
}

/** It keeps to one line, so the sheet below never moves. */
export function graphPalette(selection: Selection): TemplateResult {
  const { canvas, node, edge } = selection;
  const words = graphDrawWords[canvas.language];
  const add = (): void => selection.addNodeAt(freePlace(pinned(canvas.board)));
  const remove = (): void => selection.remove();
  return html`<div class="palette graph-tools" role="group" aria-label=${words.tools} @keydown=${paletteKey}
    @change=${{ handleEvent: leaveList, capture: true }}>
    ${button({ icon: mdiPlus, label: words.addNode, action: add })}${nodeTools(selection)}${edgeTools(selection)}
    ${node || edge ? html`<span class="removal" @click=${{ handleEvent: leave, capture: true }}>${button({ icon: mdiDeleteOutline, label: words.remove, action: remove })}</span>` : nothing}
  </div>`;
}

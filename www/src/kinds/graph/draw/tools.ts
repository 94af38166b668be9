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
import { commonWords } from "../../../i18n/common";
import { button, type Content, select } from "../../../ui/controls";
import { consume } from "../../../ui/events";
import { sheetOf } from "../picture/drawing";
import { placeAt } from "../picture/stops";
import { changeEdge, freePlace, pinned, setEstimate, toggleGoal } from "./edits";
import type { Selection } from "./selection";
import { graphDrawWords } from "./words";

/** A field that gives its text to `commit` on Enter or on being left. Enter and Escape go back to the graph. */
function field(label: string, value: string, commit: (text: string) => void, style?: string): TemplateResult {
  const leave = (event: KeyboardEvent): void => {
    const input = event.target as HTMLInputElement;
    if (event.key === "Escape") input.value = value;
    else if (event.key !== "Enter" || event.isComposing) return;
    consume(event);
    input.closest(".frame")?.querySelector<HTMLElement>(".drawn-on")?.focus({ preventScroll: true });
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

/** The field for the picked node's h, or for the picked edge's cost. */
export function numberField(selection: Selection): unknown {
  const { node, edge, canvas } = selection;
  const words = graphDrawWords[canvas.language];
  const drawing = sheetOf(canvas.board);
  const at = node ? drawing.tags[node.index] : edge && drawing.costs[edge.index];
  if (!at) return nothing;
  const commit = (text: string): void =>
    selection.edit((graph) =>
      node
        ? setEstimate(graph, node.name, core.readEstimate(text))
        : changeEdge(graph, edge?.index ?? -1, { cost: core.readCost(text) }),
    );
  const label = node ? words.estimateOf(node.name) : words.cost;
  return keyed(selection.key, field(label, `${node?.h ?? edge?.cost ?? ""}`, commit, placeAt(drawing, at)));
}

function nodeTools(selection: Selection): Content {
  const { node, canvas } = selection;
  if (!node) return nothing;
  const { board, language } = canvas;
  const words = graphDrawWords[language];
  const { start, goal } = commonWords[language];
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

/** It keeps to one line, so the sheet below never moves. */
export function graphPalette(selection: Selection): TemplateResult {
  const { canvas, node, edge } = selection;
  const words = graphDrawWords[canvas.language];
  const add = (): void => selection.addNodeAt(freePlace(pinned(canvas.board)));
  // Whatever has the focus here may go with the selection, and the keys must then still reach the graph.
  const keepFocus = ({ currentTarget }: Event): void => {
    const frame = (currentTarget as Element).closest(".frame");
    const rescue = (): void => {
      if (!frame?.matches(":focus-within"))
        frame?.querySelector<HTMLElement>(".drawn-on")?.focus({ preventScroll: true });
    };
    setTimeout(rescue);
  };
  return html`<div class="palette graph-tools" role="group" aria-label=${words.tools} @click=${keepFocus} @change=${keepFocus}>
    ${button({ icon: mdiPlus, label: words.addNode, action: add })}${nodeTools(selection)}${edgeTools(selection)}
    ${node || edge ? button({ icon: mdiDeleteOutline, label: words.remove, action: () => selection.remove() }) : nothing}
  </div>`;
}

import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { graphThumbnail } from "../../../kinds/graph/picture/picture";
import { thumbnail } from "../../../kinds/grid/picture/board";
import { extentOf } from "../../../kinds/grid/picture/shapes";
import type { Block, Diagram, Item, Paper, Table, TableColumn } from "./paper";
import { hasRoomBeside, isHalfWide } from "./paper";

/** A paper on the screen, as it will print. */

/** Coordinates are this high on every board. */
const COORDINATE_TYPE = 2.75;

function picture({ scene, name, width, caption }: Diagram): TemplateResult {
  const isGraph = "graph" in scene;
  const type = isGraph ? 0 : (COORDINATE_TYPE * extentOf(scene).width) / width;
  return html`<div class="sheet-diagram" .style=${`--width:${width}mm;--coordinates:${type}px`}>
    ${isGraph ? graphThumbnail(scene, name) : thumbnail(scene, name)}
    ${caption ? html`<b aria-hidden="true">${caption}</b>` : nothing}
  </div>`;
}

function table({ columns, rows, isBlank }: Table): TemplateResult {
  const width = columns.reduce((sum, column) => sum + column.width, 0);
  const looks = columns.map(
    ({ isText, restarts }) => `${isText ? "text" : ""} ${restarts ? "restarts" : ""}`,
  );
  const heading = (column: TableColumn, index: number): TemplateResult =>
    html`<th scope="col" class=${looks[index]} .style=${`width:${(100 * column.width) / width}%`}>${column.heading}</th>`;
  return html`<table class="sheet-table ${isBlank ? "blank" : ""}" .style=${`--width:${width}mm`}>
    <thead><tr>${columns.map(heading)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell, index) => html`<td class=${looks[index]}>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}

function block(one: Block): TemplateResult {
  switch (one.is) {
    case "text":
      return html`<p>${one.lead ? html`<strong>${one.lead}</strong> ` : nothing}${one.text}</p>`;
    case "heading":
      return html`<p class="sheet-part"><strong>${one.text}</strong></p>`;
    case "code":
      return html`<pre>${one.source}</pre>`;
    case "room":
      return html`<div class="sheet-room">${one.lines.map((labels) => html`<p>${labels.map((label) => html`<span>${label}</span>`)}</p>`)}</div>`;
    case "moves":
      return html`<ol class="sheet-moves ${one.isNumbered ? "numbered" : ""}">${one.words.map((word) => html`<li>${word}</li> `)}</ol>`;
    case "cards":
      return html`<div class="sheet-cards">${one.cards.map(
        ({ diagram, lines }) =>
          html`<div>${picture(diagram)}${lines.map((line) => html`<p>${line}</p>`)}</div>`,
      )}</div>`;
    case "table":
      return table(one);
  }
}

function item(one: Item): TemplateResult {
  return html`<li class="sheet-item ${isHalfWide(one) ? "half" : ""}">
    <div class="sheet-board">
      ${one.heading ? html`<h3>${one.heading}</h3>` : nothing}${one.above.map(block)}
      <div class="sheet-figure">
        ${one.diagrams.map(picture)}
        ${one.beside.length > 0 ? html`<div class="sheet-beside ${hasRoomBeside(one) ? "" : "under"}">${one.beside.map(block)}</div>` : nothing}
      </div>
    </div>
    ${one.below.map(block)}
  </li>`;
}

export function paperHtml({ isKey, title, version, signature, brief, goal, items }: Paper): TemplateResult {
  return html`<section class="sheet-paper ${isKey ? "sheet-key" : ""}" data-theme="light">
    ${signature.length > 0 ? html`<p class="sheet-signature">${signature.map((label) => html`<span>${label}</span>`)}</p>` : nothing}
    <div class="sheet-title"><h2>${title}</h2>${version ? html`<p>${version}</p>` : nothing}</div>
    <div class="sheet-brief"><div>${brief.map(block)}</div>${goal ? picture(goal) : nothing}</div>
    <ol class="sheet-items">${items.map(item)}</ol>
  </section>`;
}

import { mdiArrowRight } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { core } from "../engine/core";
import { thumbnail } from "../render/board";
import { icon } from "../render/controls";
import { still } from "../render/scene";

type Content = TemplateResult | string | typeof nothing | undefined;

export interface Card {
  /** Puzzle text that can be read. */
  readonly text: string;
  readonly title: string;
  readonly detail?: Content;
  /** The line of facts at the card's foot. */
  readonly badge?: Content;
  readonly current?: boolean;
  readonly open: () => void;
  /** Further buttons, below the part that opens the puzzle. */
  readonly actions?: Content | readonly Content[];
}

function figure(text: string): TemplateResult {
  const { board } = core.describe(text);
  return html`${thumbnail(still(board, board.start), "")}${icon(mdiArrowRight)}${thumbnail(still(board, board.goal), "")}`;
}

/** A puzzle as an item of a `<ul class="cards">`. Its title is the button, stretched over the whole card. */
export function card({ text, title, detail, badge, current, open, actions }: Card): TemplateResult {
  return html`<li class="card">
    <div class="figure" aria-hidden="true">${guard([text], () => figure(text))}</div>
    <button type="button" class="opener" aria-current=${current ? "true" : nothing} @click=${() => open()}>${title}</button>
    <p class="detail muted">${detail}</p>
    <p class="facts">${badge}</p>
    ${actions ? html`<div class="actions row">${actions}</div>` : nothing}
  </li>`;
}

import { mdiCardMultipleOutline, mdiTrashCanOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { core } from "../../engine/core";
import type { AnyBoard } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { hasGrid, kindOf } from "../../kinds";
import { button, icon } from "../../ui/controls";
import { libraryWords } from "./words";

type Content = TemplateResult | string | typeof nothing | undefined;

export interface Card {
  /** Puzzle text that can be read. */
  readonly text: string;
  readonly title: string;
  readonly detail?: Content;
  /** The line of facts at the card's foot. */
  readonly badge?: Content;
  readonly current?: boolean;
  /** Drawn as the top of a pile, for several boards. */
  readonly stacked?: boolean;
  readonly open: () => void;
  /** Further buttons, below the part that opens the puzzle. */
  readonly actions?: Content | readonly Content[];
  /** Lies over the whole card, whose own controls are then out of reach. */
  readonly cover?: TemplateResult | undefined;
  /** Makes the card one that can be dragged. */
  readonly drag?: { readonly start: () => void; readonly end: () => void };
}

function pictureOf(text: string): TemplateResult {
  const { board } = core.describe(text);
  return kindOf(board).pictures.whole(board);
}

/** A puzzle as an item of a `<ul class="cards">`. Its title is the button, stretched over the whole card. */
export function card(content: Card): TemplateResult {
  const { text, title, detail, badge, current, stacked, open, actions, cover, drag } = content;
  return html`<li class="card ${stacked ? "stacked" : ""} ${current ? "current" : ""}" draggable=${drag ? "true" : nothing}
    @dragstart=${drag?.start} @dragend=${drag?.end}>
    <div class="card-picture" aria-hidden="true">${guard([text], () => pictureOf(text))}</div>
    <button type="button" class="opener" aria-current=${current ? "true" : nothing} ?inert=${cover} @click=${() => open()}>${title}</button>
    <p class="detail muted">${detail}</p>
    <p class="facts">${badge}</p>
    ${actions ? html`<div class="actions row" ?inert=${cover}>${actions}</div>` : nothing}
    ${cover}
  </li>`;
}

/** A best score, in whatever its puzzle counts: cost, moves or edges. */
export function bestBadge(board: AnyBoard, best: number, lang: Lang): string {
  const words = libraryWords[lang];
  if (board.costs) return words.bestCost(best);
  return hasGrid(board) ? words.best(best) : words.bestPath(best);
}

export function deckBadge(boards: number, lang: Lang): TemplateResult {
  return html`<span class="count">${icon(mdiCardMultipleOutline)}${libraryWords[lang].deck(boards)}</span>`;
}

export function deleteButton(label: string, action: () => void): TemplateResult {
  return html`<span class="delete">${button({ kind: "bare", icon: mdiTrashCanOutline, label, action })}</span>`;
}

import { html, type TemplateResult } from "lit";
import { presets } from "../../presets";
import type { Answer, AnyBoard } from "../engine/types";
import { commonWords } from "../i18n/common";
import type { Lang } from "../i18n/table";
import { kindOf } from ".";

/** A preset's title is translated; anybody else's is shown as written. It is empty if the puzzle has none. */
export function givenTitle({ title }: AnyBoard, lang: Lang): string {
  return presets.find((preset) => preset.title.en === title)?.title[lang] ?? title;
}

/** What the page calls a puzzle. A file is for other people, and so takes `givenTitle`. */
export function titleOf(board: AnyBoard, lang: Lang): string {
  return givenTitle(board, lang) || commonWords[lang].untitled;
}

export function ruleOf(board: AnyBoard, lang: Lang): string {
  return kindOf(board).ruleOf(board, lang);
}

/** The goal beside a board, unless it shows on the board itself. An impossible answer's evidence is marked. */
export function goalThumbnail(board: AnyBoard, lang: Lang, answer?: Answer): TemplateResult | undefined {
  return kindOf(board).pictures.goal(board, lang, answer);
}

/** The title and the rules, beside the goal, which is always in view. */
export function heading(board: AnyBoard, lang: Lang, picture = goalThumbnail(board, lang)): TemplateResult {
  const title = titleOf(board, lang);
  return html`<div class="heading">
    ${picture}
    <div><p class="title">${board.title ? title : html`<span class="untitled">${title}</span>`}</p><p class="muted">${ruleOf(board, lang)}</p></div>
  </div>`;
}

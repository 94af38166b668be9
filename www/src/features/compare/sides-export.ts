import { html, type TemplateResult } from "lit";
import type { AnyBoard } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { titleOf } from "../../kinds/heading";
import type { Picture } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import type { AnyStep } from "../search/picture/step";
import { strategyName } from "../strategy/name";
import { paneCaption, paneFacts, paneGrid, panePicture, sidePane, sidesLegend } from "./side-pane";
import { compareWords } from "./words";

const MOST_ACROSS = 3;

/** Panes under their legend, as the body of a picture. They set their own width. */
export function picturedPanes(panes: readonly TemplateResult[], legend: TemplateResult): TemplateResult {
  const lines = Math.max(Math.ceil(panes.length / MOST_ACROSS), 1);
  return html`<div class="picture-column"><p class="picture-words">${legend}</p>${paneGrid(panes, lines)}</div>`;
}

export function sidesPicture(board: AnyBoard, views: readonly AnyStep[], step: number, lang: Lang): Picture {
  const panes = views.map((view) => {
    const name = strategyName(view, lang);
    return sidePane(name, panePicture(view, name, false), paneFacts(paneCaption(view)));
  });
  return {
    title: titleOf(board, lang),
    subtitle: `${compareWords[lang].sides} · ${exportWords[lang].step(step)}`,
    body: picturedPanes(panes, sidesLegend(board, views, lang)),
    width: "content",
    lang,
  };
}

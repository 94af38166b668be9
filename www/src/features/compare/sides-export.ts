import { html, type TemplateResult } from "lit";
import type { Board } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { titleOf } from "../../kinds/grid/heading";
import { thumbnail } from "../../kinds/grid/picture/board";
import type { Picture } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { floodLegend, floodScene } from "../search/picture/flooded";
import type { SearchStep } from "../search/picture/step";
import { strategyName } from "../strategy/name";
import { paneCaption, paneFacts, paneGrid, sidePane } from "./side-pane";
import { compareWords } from "./words";

const MOST_ACROSS = 3;

/** Panes under their legend, as the body of a picture. They set their own width. */
export function picturedPanes(panes: readonly TemplateResult[], legend: TemplateResult): TemplateResult {
  const lines = Math.max(Math.ceil(panes.length / MOST_ACROSS), 1);
  return html`<div class="picture-column"><p class="picture-words">${legend}</p>${paneGrid(panes, lines)}</div>`;
}

export function sidesPicture(board: Board, views: readonly SearchStep[], step: number, lang: Lang): Picture {
  const panes = views.map((view) => {
    const name = strategyName(view, lang);
    return sidePane(name, thumbnail(floodScene(view), name), paneFacts(paneCaption(view)));
  });
  return {
    title: titleOf(board, lang),
    subtitle: `${compareWords[lang].sides} · ${exportWords[lang].step(step)}`,
    body: picturedPanes(panes, floodLegend(views, lang)),
    width: "content",
    lang,
  };
}

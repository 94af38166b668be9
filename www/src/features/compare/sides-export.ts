import { html, type TemplateResult } from "lit";
import type { Strategy } from "../../engine/catalogue";
import type { Control } from "../../engine/task";
import type { AnyBoard } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { givenTitle } from "../../kinds/heading";
import type { Puzzle } from "../../kinds/line";
import type { Picture, Series } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { followSearch } from "../search/following";
import type { AnyStep } from "../search/picture/step";
import { strategyName } from "../strategy/name";
import { paneCaption, paneFacts, paneGrid, panePicture, sidePane, sidesLegend } from "./side-pane";
import { compareWords } from "./words";

const MOST_ACROSS = 3;

/** Panes under their legend, as the body of a picture. They set their own width. */
export function picturedPanes(panes: readonly TemplateResult[], legend: TemplateResult): TemplateResult {
  const lines = Math.max(Math.ceil(panes.length / MOST_ACROSS), 1);
  return html`<div class="picture-column"><p class="picture-words picture-key">${legend}</p>${paneGrid(panes, lines)}</div>`;
}

export function sidesPicture(board: AnyBoard, views: readonly AnyStep[], step: number, lang: Lang): Picture {
  const panes = views.map((view) => {
    const name = strategyName(view, lang);
    return sidePane(name, panePicture(view, name, false), paneFacts(paneCaption(view)));
  });
  return {
    title: givenTitle(board, lang),
    subtitle: `${compareWords[lang].sides} · ${exportWords[lang].step(step)}`,
    body: picturedPanes(panes, sidesLegend(board, views, lang)),
    width: "content",
    step,
    lang,
  };
}

/** Searches that go in step, followed as far as these stops. One that has ended waits for the others. */
export async function sidesSeries(
  puzzle: Puzzle,
  strategies: readonly Strategy[],
  stops: readonly number[],
  lang: Lang,
  control: Control,
): Promise<Series> {
  const searches = await Promise.all(
    strategies.map((one) => followSearch(puzzle, one, stops, lang, control)),
  );
  const unfinished = searches.filter(({ furthest }) => !furthest.answer).map(({ furthest }) => furthest.step);
  return {
    last: Math.min(Math.max(...searches.map(({ furthest }) => furthest.step)), ...unfinished),
    hasEnded: unfinished.length === 0,
    pictureAt: async (step) =>
      sidesPicture(puzzle.board, await Promise.all(searches.map(({ viewAt }) => viewAt(step))), step, lang),
  };
}

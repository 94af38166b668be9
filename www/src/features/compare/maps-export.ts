import { nothing } from "lit";
import type { Board } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { givenTitle } from "../../kinds/heading";
import type { Picture, Series } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import type { MappedSearch } from "../map/export";
import { type CanvasSize, painterOf } from "../map/export";
import { inksOf, type MapStep, mapCaption, mapLegend } from "../map/picture/scene";
import { strategyName } from "../strategy/name";
import { paneFacts, sidePane } from "./side-pane";
import { picturedPanes } from "./sides-export";
import { compareWords } from "./words";

const PANE: CanvasSize = { width: 440, ratio: 2, aspect: 1 };

/** `painters` are those of the views' charts, if they have been made already. */
export function mapsPicture(
  board: Board,
  views: readonly MapStep[],
  step: number,
  lang: Lang,
  painters = views.map(({ chart }) => painterOf(chart, PANE)),
): Picture {
  const panes = views.map((view, pane) => {
    const name = strategyName(view.strategy, lang);
    return sidePane(name, painters[pane]?.(view) ?? nothing, paneFacts(mapCaption(view)));
  });
  return {
    title: givenTitle(board, lang),
    subtitle: `${compareWords[lang].maps} · ${exportWords[lang].step(step)}`,
    body: picturedPanes(panes, mapLegend(inksOf(views), lang)),
    width: "content",
    step,
    lang,
  };
}

export function mapsSeries(board: Board, searches: readonly MappedSearch[], lang: Lang): Series {
  const painters = searches.map(({ chart }) => painterOf(chart, PANE));
  return {
    last: Math.max(...searches.map(({ log }) => log.length)),
    hasEnded: searches.every(({ log }) => log.answer),
    pictureAt: (step) =>
      mapsPicture(
        board,
        searches.map((search) => ({ ...search, step })),
        step,
        lang,
        painters,
      ),
  };
}

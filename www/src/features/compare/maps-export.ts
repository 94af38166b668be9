import type { Board } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { titleOf } from "../../kinds/heading";
import type { Picture } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { type CanvasSize, painterOf } from "../map/export";
import { inksOf, type MapStep, mapCaption, mapLegend } from "../map/picture/scene";
import { strategyName } from "../strategy/name";
import { paneFacts, sidePane } from "./side-pane";
import { picturedPanes } from "./sides-export";
import { compareWords } from "./words";

const PANE: CanvasSize = { width: 440, ratio: 2, aspect: 1 };

export function mapsPicture(board: Board, views: readonly MapStep[], step: number, lang: Lang): Picture {
  const panes = views.map((view) => {
    const name = strategyName(view.strategy, lang);
    return sidePane(name, painterOf(view.chart, PANE)(view), paneFacts(mapCaption(view)));
  });
  return {
    title: titleOf(board, lang),
    subtitle: `${compareWords[lang].maps} · ${exportWords[lang].step(step)}`,
    body: picturedPanes(panes, mapLegend(inksOf(views), lang)),
    width: "content",
    lang,
  };
}

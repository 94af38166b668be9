import { html, nothing, type TemplateResult } from "lit";
import type { AnyBoard } from "../../engine/types";
import { answerWordsOn } from "../../i18n/answer";
import type { Lang } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { legend } from "../../ui/legend";
import type { Route } from "./routes";
import { amountOf } from "./verdict";

/** Says what the best route takes and, on a maze, which of the two lines it is. */
export function betterRoute(board: AnyBoard, { moves }: Route, lang: Lang): TemplateResult {
  const words = answerWordsOn(board, lang);
  const key = legend(["way", words.routes.found], ["way best", words.routes.best]);
  return html`<p class="better"><strong>${words.better(amountOf(board, moves, lang))}</strong> ${kindOf(board).showsRoutes ? key : nothing}</p>`;
}

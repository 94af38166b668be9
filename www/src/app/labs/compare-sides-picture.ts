import type { Board } from "../../engine/types";
import { boardDrawing, column, type Figure, paragraph, row, titled } from "../../export/drawing";
import { floodKey } from "../../export/flood";
import { compareWords } from "../../i18n/compare";
import { exportWords } from "../../i18n/export";
import type { Lang } from "../../i18n/table";
import { titleOf } from "../../render/heading";
import { methodName } from "../../render/method-name";
import { floodScene } from "../../render/search/flooded";
import type { View } from "../../render/search/view";
import { verdictOf } from "../../render/verdict";

const PANE = 400;
const ACROSS = 3;

/** How far a search has got and, at its end, what it found. */
export function paneCaption({ board, frame, lang }: View): { kind: string; text: string } {
  const words = compareWords[lang];
  const effort = words.taken(frame.expanded);
  if (!frame.answer) return { kind: "searching", text: effort };
  const { kind, headline } = verdictOf(frame.answer, board, lang);
  return { kind, text: [effort, headline, kind === "proved" && words.proved].filter(Boolean).join(" · ") };
}

export function sidesFigure(board: Board, views: readonly View[], step: number, lang: Lang): Figure {
  const panes = views.map((view) => {
    const { heuristic, ...settings } = view;
    const name = methodName({ ...settings, ...(heuristic && { heuristic }) }, lang);
    const parts = [paragraph(name, 18, PANE), boardDrawing(floodScene(view), PANE)];
    return column([...parts, paragraph(paneCaption(view).text, 16, PANE, "soft")], 6);
  });
  const lines = Array.from({ length: Math.ceil(panes.length / ACROSS) }, (_, index) =>
    row(panes.slice(index * ACROSS, (index + 1) * ACROSS), 24),
  );
  const facts = `${compareWords[lang].sides} · ${exportWords[lang].step(step)}`;
  return titled(titleOf(board, lang), facts, column([floodKey(views, lang), ...lines], 20), lang);
}

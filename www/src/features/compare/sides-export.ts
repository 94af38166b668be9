import { verdictOf } from "../../core/answer/verdict";
import type { Board } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { titleOf } from "../../kinds/grid/heading";
import { boardDrawing, column, type Picture, paragraph, row, titled } from "../../ui/picture/drawing";
import { exportWords } from "../../ui/picture/words";
import { floodKey } from "../search/picture/flood-export";
import { floodScene } from "../search/picture/flooded";
import type { SearchStep } from "../search/picture/step";
import { strategyName } from "../strategy/name";
import { compareWords } from "./words";

const PANE = 400;
const ACROSS = 3;

/** How far a search has got and, at its end, what it found. */
export function paneCaption({ board, frame, lang }: SearchStep): { kind: string; text: string } {
  const words = compareWords[lang];
  const effort = words.taken(frame.expanded);
  if (!frame.answer) return { kind: "searching", text: effort };
  const { kind, headline } = verdictOf(frame.answer, board, lang);
  return { kind, text: [effort, headline, kind === "proved" && words.proved].filter(Boolean).join(" · ") };
}

export function sidesPicture(board: Board, views: readonly SearchStep[], step: number, lang: Lang): Picture {
  const panes = views.map((view) => {
    const { heuristic, ...settings } = view;
    const name = strategyName({ ...settings, ...(heuristic && { heuristic }) }, lang);
    const parts = [paragraph(name, 18, PANE), boardDrawing(floodScene(view), PANE)];
    return column([...parts, paragraph(paneCaption(view).text, 16, PANE, "soft")], 6);
  });
  const lines = Array.from({ length: Math.ceil(panes.length / ACROSS) }, (_, index) =>
    row(panes.slice(index * ACROSS, (index + 1) * ACROSS), 24),
  );
  const facts = `${compareWords[lang].sides} · ${exportWords[lang].step(step)}`;
  return titled(titleOf(board, lang), facts, column([floodKey(views, lang), ...lines], 20), lang);
}

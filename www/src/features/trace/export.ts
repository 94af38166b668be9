import { html, nothing, type TemplateResult } from "lit";
import { verdict, verdictOf } from "../../core/answer/verdict";
import type { Strategy } from "../../engine/catalogue";
import type { Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { titleOf } from "../../kinds/grid/heading";
import { boardRows, MAZE_SIZE } from "../../kinds/grid/picture/board-rows";
import { still } from "../../kinds/grid/picture/scene";
import type { Picture } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { note } from "../../ui/status";
import { strategyName } from "../strategy/name";
import type { TraceTable } from "./rows";
import { namesRows, traceTable } from "./table";
import { traceWords } from "./words";

/** With more, a PNG's boards would be too small to read. */
const MOST_ROWS = 200;
/** This many rows are about twice as tall as the table is wide. */
const TALL_ROWS = 12;

/** The goal or, where the rows only name the cells of a maze, that maze. */
function reference(board: Board, lang: Lang): TemplateResult {
  const shown = namesRows(board)
    ? { scene: { ...still(board, board.start), coordinates: true }, size: MAZE_SIZE }
    : { scene: still(board, board.goal), size: 240, caption: commonWords[lang].goal };
  return boardRows([shown], lang);
}

/** The table of a search. A long one is cut into parts that stand side by side. */
export function tracePicture(board: Board, strategy: Strategy, table: TraceTable, lang: Lang): Picture {
  const words = traceWords[lang];
  const { answer } = table;
  const rows = table.rows.slice(0, MOST_ROWS);
  const across = Math.max(Math.ceil(Math.sqrt(rows.length / TALL_ROWS)), 1);
  const down = Math.ceil(rows.length / across);
  const parts = Array.from({ length: across }, (_, index) => rows.slice(index * down, (index + 1) * down));
  const body = html`<div class="picture-row">
    <div class="picture-column trace-notes">
      ${reference(board, lang)}${answer ? verdict(verdictOf(answer, board, lang)) : nothing}
      ${table.rows.length > MOST_ROWS ? note(exportWords[lang].firstRows(MOST_ROWS)) : nothing}
    </div>
    ${parts.map((part) => html`<div>${traceTable(board, part, strategy, lang)}</div>`)}
  </div>`;
  return {
    title: titleOf(board, lang),
    subtitle: `${words.name} · ${strategyName(strategy, lang)}`,
    sentence: answer ? words.whole(table.rows.length) : words.first(rows.length),
    body,
    width: "content",
    lang,
  };
}

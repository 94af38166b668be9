import { html, nothing, type TemplateResult } from "lit";
import { verdict, verdictOf } from "../../core/answer/verdict";
import type { Strategy } from "../../engine/catalogue";
import type { AnyBoard } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { gridOf } from "../../kinds";
import { boardRows, MAZE_SIZE } from "../../kinds/board-rows";
import { thumbnail } from "../../kinds/grid/picture/board";
import { still } from "../../kinds/grid/picture/scene";
import { givenTitle } from "../../kinds/heading";
import type { Picture, Words } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { note } from "../../ui/status";
import { strategyName } from "../strategy/name";
import type { TraceTable } from "./rows";
import { namedPicture, namesRows, traceTable } from "./table";
import { traceWords } from "./words";

/** With more rows than this, a PNG's boards would be too small to read. */
const MOST_ROWS = 200;
/** This many rows are about twice as tall as the table is wide. */
const TALL_ROWS = { boards: 12, names: 50 };

/** The goal or, where the rows only name places, the maze or the graph. */
function reference(board: AnyBoard, lang: Lang): TemplateResult {
  if (namesRows(board)) return boardRows([{ picture: namedPicture(board, ""), size: MAZE_SIZE }]);
  const grid = gridOf(board);
  return boardRows([
    { picture: thumbnail(still(grid, grid.goal), ""), size: 240, caption: commonWords[lang].goal },
  ]);
}

export function traceHeading(
  board: AnyBoard,
  strategy: Strategy,
  { rows, answer }: TraceTable,
  lang: Lang,
): Words {
  const words = traceWords[lang];
  return {
    title: givenTitle(board, lang),
    subtitle: `${words.name} · ${strategyName(strategy, lang)}`,
    sentence: words[answer ? "whole" : "first"](rows.length),
  };
}

/** The table of a search. A long one is cut into parts that stand side by side. */
export function tracePicture(board: AnyBoard, strategy: Strategy, table: TraceTable, lang: Lang): Picture {
  const { answer } = table;
  const rows = table.rows.slice(0, MOST_ROWS);
  const across = Math.max(
    Math.ceil(Math.sqrt(rows.length / TALL_ROWS[namesRows(board) ? "names" : "boards"])),
    1,
  );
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
    ...traceHeading(board, strategy, answer ? table : { ...table, rows }, lang),
    body,
    width: "content",
    lang,
  };
}

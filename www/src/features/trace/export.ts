import { summaryOf, verdictOf } from "../../core/answer/verdict";
import type { Strategy } from "../../engine/catalogue";
import type { Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { type Lang, number } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { titleOf } from "../../kinds/grid/heading";
import { still } from "../../kinds/grid/picture/scene";
import {
  boardDrawing,
  captioned,
  column,
  type Drawing,
  label,
  MAZE_SIZE,
  narrated,
  type Picture,
  paragraph,
  row,
  titled,
} from "../../ui/picture/drawing";
import { tableDrawing } from "../../ui/picture/table";
import { exportWords } from "../../ui/picture/words";
import { strategyName } from "../strategy/name";
import { columnsOf, type TraceRow, type TraceTable } from "./rows";
import { headings, squaresOf, valuesOf } from "./table";
import { traceWords } from "./words";

/** With more, a PNG's boards would be too small to read. */
const MOST_ROWS = 200;
/** This many rows are about twice as tall as the table is wide. */
const TALL_ROWS = 12;

/** The table of a search. A long one is cut into parts that stand side by side. */
export function tracePicture(board: Board, strategy: Strategy, table: TraceTable, lang: Lang): Picture {
  const words = traceWords[lang];
  const { answer } = table;
  const columns = columnsOf(strategy, lang);
  const cells = (one: TraceRow): Drawing[] => [
    label(number(one.step), 17),
    kindOf(board).namesPositions ? label(one.position, 17) : boardDrawing(still(board, squaresOf(one)), 84),
    ...valuesOf(one, columns).map((text) => label(text, 17)),
  ];
  const rows = table.rows.slice(0, MOST_ROWS).map(cells);
  const across = Math.max(Math.ceil(Math.sqrt(rows.length / TALL_ROWS)), 1);
  const down = Math.ceil(rows.length / across);
  const parts = Array.from({ length: across }, (_, index) =>
    tableDrawing(headings(columns, lang), rows.slice(index * down, (index + 1) * down)),
  );
  const goal = kindOf(board).namesPositions
    ? boardDrawing({ ...still(board, board.start), coordinates: true }, MAZE_SIZE)
    : captioned(still(board, board.goal), 130, commonWords[lang].goal);
  const body = row([goal, ...parts], 48);
  const notes = [
    ...(answer ? [summaryOf(verdictOf(answer, board, lang))] : []),
    ...(table.rows.length > MOST_ROWS ? [exportWords[lang].firstRows(MOST_ROWS)] : []),
  ];
  const told = column([...notes.map((note) => paragraph(note, 17, body.width)), body], 14);
  const sentence = answer ? words.whole(table.rows.length) : words.first(rows.length);
  return titled(
    titleOf(board, lang),
    `${words.name} · ${strategyName(strategy, lang)}`,
    narrated(sentence, told),
    lang,
  );
}

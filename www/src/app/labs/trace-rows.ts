/** The rows of a search's table, and the columns that its algorithm fills. */

import { type Choice, propertiesOf } from "../../engine/catalogue";
import { type ReplyOf, run } from "../../engine/client";
import type { Visit } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { traceWords } from "../../i18n/trace";
import type { Control } from "../../model/task";

export type TraceRow = ReplyOf<"table">["rows"][number] & { side?: Visit["side"] };

export interface TraceTable extends ReplyOf<"table"> {
  rows: TraceRow[];
}

/** A column that follows the step and the position. */
export interface Column {
  readonly heading: string;
  readonly of: (row: TraceRow) => string | number;
}

/** A side is kept for a whole layer, so the frame that ends each layer tells the side of all its rows. */
async function markSides(
  rows: TraceRow[],
  search: { puzzle: string; options: Choice },
  control: Control,
): Promise<void> {
  let marked = 0;
  while (marked < rows.length) {
    const request = { ...search, step: marked + 1, count: 1, finish: true };
    const [frame] = (await run("trace", request, control)).frames;
    if (!frame?.current || frame.step <= marked) return;
    for (const row of rows.slice(marked, frame.step)) row.side = frame.current.side;
    marked = frame.step;
  }
}

/** The first `steps` positions that a search takes. */
export async function tableOf(
  puzzle: string,
  options: Choice,
  steps: number,
  control: Control,
): Promise<TraceTable> {
  const table = await run("table", { puzzle, options, steps }, control);
  if (options.algorithm === "bidirectional") await markSides(table.rows, { puzzle, options }, control);
  return table;
}

export function columnsOf({ algorithm, weight = 1 }: Choice, lang: Lang): Column[] {
  const words = traceWords[lang];
  const { informed, weighted, family } = propertiesOf(algorithm);
  const side: Column = { heading: words.side, of: (row) => (row.side ? words.sides[row.side] : "") };
  const h: Column = { heading: "h", of: (row) => row.h };
  const f: Column = { heading: weight === 1 ? "g + h" : "f", of: (row) => row.f };
  return [
    ...(algorithm === "bidirectional" ? [side] : []),
    { heading: "g", of: (row) => row.g },
    ...(informed ? [h] : []),
    ...(weighted ? [f] : []),
    { heading: family === "depth-first" ? words.onPath : words.frontier, of: (row) => row.frontier },
  ];
}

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

function everyColumn(
  { algorithm, weight = 1 }: Choice,
  lang: Lang,
): Record<"side" | "g" | "h" | "f" | "frontier", Column> {
  const words = traceWords[lang];
  const isSum = weight === 1 && algorithm !== "best-first";
  return {
    side: { heading: words.side, of: (row) => (row.side ? words.sides[row.side] : "") },
    g: { heading: "g", of: (row) => row.g },
    h: { heading: "h", of: (row) => row.h },
    f: { heading: isSum ? "g + h" : "f", of: (row) => row.f },
    frontier: { heading: words.frontier, of: (row) => row.frontier },
  };
}

/** Those that the algorithm fills. */
export function columnsOf(choice: Choice, lang: Lang): Column[] {
  const { side, g, h, f, frontier } = everyColumn(choice, lang);
  const { informed, weighted, family } = propertiesOf(choice.algorithm);
  return [
    ...(choice.algorithm === "bidirectional" ? [side] : []),
    g,
    ...(informed ? [h] : []),
    ...(weighted ? [f] : []),
    family === "depth-first" ? { ...frontier, heading: traceWords[lang].onPath } : frontier,
  ];
}

/** Programs read the CSV, so its columns keep their places under every algorithm. */
export function savedColumnsOf(choice: Choice, lang: Lang): Column[] {
  const { side, g, h, f, frontier } = everyColumn(choice, lang);
  return [g, h, f, frontier, ...(choice.algorithm === "bidirectional" ? [side] : [])];
}

/** The rows of a search's table, and the columns that its algorithm fills. */

import { propertiesOf, type Strategy } from "../../engine/catalogue";
import { type ReplyOf, run } from "../../engine/client";
import type { Control } from "../../engine/task";
import type { Lang } from "../../i18n/table";
import { traceWords } from "./words";

export type TraceTable = ReplyOf<"table">;
export type TraceRow = TraceTable["rows"][number];

/** A column that follows the step and the position. */
export interface Column {
  readonly heading: string;
  readonly of: (row: TraceRow) => string | number;
}

/** The first `steps` positions that a search takes. */
export function tableOf(
  puzzle: string,
  options: Strategy,
  steps: number,
  control: Control,
): Promise<TraceTable> {
  return run("table", { puzzle, options, steps }, control);
}

function everyColumn(
  { algorithm, weight = 1 }: Strategy,
  lang: Lang,
): Record<"side" | "g" | "h" | "f" | "frontier", Column> {
  const words = traceWords[lang];
  const isSum = weight === 1 && algorithm !== "best-first";
  return {
    side: { heading: words.side, of: (row) => words.sides[row.side] },
    g: { heading: "g", of: (row) => row.g },
    h: { heading: "h", of: (row) => row.h },
    f: { heading: isSum ? "g + h" : "f", of: (row) => row.f },
    frontier: { heading: words.frontier, of: (row) => row.frontier },
  };
}

/** The columns that the algorithm fills. */
export function columnsOf(strategy: Strategy, lang: Lang): Column[] {
  const { side, g, h, f, frontier } = everyColumn(strategy, lang);
  const { informed, weighted, family } = propertiesOf(strategy.algorithm);
  return [
    ...(strategy.algorithm === "bidirectional" ? [side] : []),
    g,
    ...(informed ? [h] : []),
    ...(weighted ? [f] : []),
    family === "depth-first" ? { ...frontier, heading: traceWords[lang].onPath } : frontier,
  ];
}

/** Programs read the CSV, so its columns keep their places under every algorithm. */
export function savedColumnsOf(strategy: Strategy, lang: Lang): Column[] {
  const { side, g, h, f, frontier } = everyColumn(strategy, lang);
  return [g, h, f, frontier, ...(strategy.algorithm === "bidirectional" ? [side] : [])];
}

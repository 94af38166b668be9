/** The rows of a search's table, and the columns that its algorithm fills. */

import { propertiesOf, type Strategy } from "../../engine/catalogue";
import { type ReplyOf, run } from "../../engine/client";
import type { Control } from "../../engine/task";
import type { Lang } from "../../i18n/table";
import { traceWords } from "./words";

type Reply = ReplyOf<"table">;

/** A row has a bound only if its search deepens. */
export type TraceRow = Reply["rows"][number] & Partial<Reply["tests"][number]>;

export interface TraceTable extends Pick<Reply, "answer"> {
  readonly rows: readonly TraceRow[];
}

/** A column that follows the step and the position. */
export interface Column {
  readonly heading: string;
  readonly of: (row: TraceRow) => string | number;
}

/** The first `steps` positions that a search takes. */
export async function tableOf(
  puzzle: string,
  options: Strategy,
  steps: number,
  control: Control,
): Promise<TraceTable> {
  const { rows, tests, answer } = await run("table", { puzzle, options, steps }, control);
  return { rows: rows.map((row, index) => ({ ...row, ...tests[index] })), answer };
}

function everyColumn(
  { algorithm, weight = 1 }: Strategy,
  lang: Lang,
): Record<"side" | "g" | "h" | "f" | "bound" | "cut" | "frontier", Column> {
  const words = traceWords[lang];
  const isSum = weight === 1 && algorithm !== "best-first";
  return {
    side: { heading: words.side, of: (row) => words.sides[row.side] },
    g: { heading: "g", of: (row) => row.g },
    h: { heading: "h", of: (row) => row.h },
    f: { heading: isSum ? "g + h" : "f", of: (row) => row.f },
    bound: { heading: words.bound, of: (row) => row.bound ?? "" },
    cut: { heading: words.cut, of: (row) => (row.cut ? words.wasCut : "") },
    frontier: { heading: words.frontier, of: (row) => row.frontier },
  };
}

/** The columns that the algorithm fills. */
export function columnsOf(strategy: Strategy, lang: Lang): Column[] {
  const { side, g, h, f, bound, cut, frontier } = everyColumn(strategy, lang);
  const { informed, weighted, deepens, family } = propertiesOf(strategy.algorithm);
  return [
    ...(strategy.algorithm === "bidirectional" ? [side] : []),
    g,
    ...(informed ? [h] : []),
    ...(weighted ? [f] : []),
    ...(deepens ? [bound, cut] : []),
    family === "depth-first" ? { ...frontier, heading: traceWords[lang].onPath } : frontier,
  ];
}

/** Programs read the CSV, so its columns keep their places under every algorithm. */
export function savedColumnsOf(strategy: Strategy, lang: Lang): Column[] {
  const { side, g, h, f, bound, cut, frontier } = everyColumn(strategy, lang);
  const { algorithm } = strategy;
  return [
    g,
    h,
    f,
    frontier,
    ...(algorithm === "bidirectional" ? [side] : []),
    ...(propertiesOf(algorithm).deepens ? [bound, cut] : []),
  ];
}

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

/** A row writes out this many entries of its frontier. */
export const MOST_LISTED = 10;

/** A frontier is listed whole up to this length, which only a tree search can pass on a graph. */
export const WHOLE_FRONTIER = 200;

/** The first `steps` positions that a search takes. With `listed`, each row has that many of the nodes that wait after it. */
export async function tableOf(
  puzzle: string,
  options: Strategy,
  steps: number,
  control: Control,
  listed = 0,
): Promise<TraceTable> {
  const { rows, tests, answer } = await run(
    "table",
    { puzzle, options, steps, ...(listed > 0 && { listed }) },
    control,
  );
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

/** The columns that the algorithm fills. A frontier that `isListed` needs no count. */
export function columnsOf(strategy: Strategy, isListed: boolean, lang: Lang): Column[] {
  const { side, g, h, f, bound, cut, frontier } = everyColumn(strategy, lang);
  const { informed, weighted, deepens, family } = propertiesOf(strategy.algorithm);
  return [
    ...(strategy.algorithm === "bidirectional" ? [side] : []),
    g,
    ...(informed ? [h] : []),
    ...(weighted ? [f] : []),
    ...(deepens ? [bound, cut] : []),
    ...(isListed
      ? []
      : [family === "depth-first" ? { ...frontier, heading: traceWords[lang].onPath } : frontier]),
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

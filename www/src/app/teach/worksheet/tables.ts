import type { Table, TableColumn } from "./paper";
import { TEXT_WIDTH } from "./paper";

/** Fits a table to the page. A long and narrow one goes on beside itself, as a newspaper's columns do. */

/** A character of a table is about this wide, and a cell has this much padding. */
const CHARACTER = 1.75;
const PADDING = 3;

/** A heading is bold, and so this many times as wide. */
const BOLD = 1.1;

/** A student needs this much room for a number, and writes this many times as wide as print. */
const HANDWRITING = { least: 10, scale: 1.2 };

/** A table is folded only if it has more rows than `least`, and starts a new band after `most`, so that a band fits a page. */
const FOLD = { least: 12, most: 20 };

type Cells = readonly string[];

interface Contents {
  readonly headings: Cells;
  readonly rows: readonly Cells[];
  /** Whether the last column is running text, which takes all the room that is left. */
  readonly endsInText: boolean;
  /** In a table to fill in, the most characters that each column will have to hold. */
  readonly roomFor?: readonly number[];
}

/** A Chinese character is as wide as two letters. */
function lengthOf(text: string): number {
  return text.length + (text.match(/\p{Script=Han}/gu)?.length ?? 0);
}

function widthsOf({ headings, rows, roomFor }: Contents): number[] {
  return headings.map((heading, column) => {
    const printed = Math.max(BOLD * lengthOf(heading), ...rows.map((cells) => lengthOf(cells[column] ?? "")));
    const written = roomFor
      ? Math.max(HANDWRITING.scale * CHARACTER * (roomFor[column] ?? 0) + PADDING, HANDWRITING.least)
      : 0;
    return Math.max(CHARACTER * printed + PADDING, written);
  });
}

/** The rows in bands, each of which is read down its first part, then down the next. */
function folded(rows: readonly Cells[], across: number, empty: Cells): Cells[] {
  const band = rows.slice(0, across * FOLD.most);
  const down = Math.ceil(band.length / across);
  const lines = Array.from({ length: down }, (_, line) =>
    Array.from({ length: across }, (_, part) => band[part * down + line] ?? empty).flat(),
  );
  return band.length < rows.length ? [...lines, ...folded(rows.slice(band.length), across, empty)] : lines;
}

export function tableBlock(contents: Contents): Table {
  const { headings, rows, endsInText, roomFor } = contents;
  const widths = widthsOf(contents).slice(0, endsInText ? -1 : undefined);
  const taken = widths.reduce((sum, width) => sum + width, 0);
  const across = endsInText || rows.length <= FOLD.least ? 1 : Math.max(Math.floor(TEXT_WIDTH / taken), 1);
  const part = (index: number): TableColumn[] =>
    headings.map((heading, column) => ({
      heading,
      width: widths[column] ?? TEXT_WIDTH - taken,
      isText: column >= widths.length,
      restarts: index > 0 && column === 0,
    }));
  return {
    is: "table",
    columns: Array.from({ length: across }, (_, index) => part(index)).flat(),
    rows: folded(
      rows,
      across,
      headings.map(() => ""),
    ),
    isBlank: roomFor !== undefined,
  };
}

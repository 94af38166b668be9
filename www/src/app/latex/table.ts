/** A table that may run over several pages. */

export const TABLE_PREAMBLE = ["\\usepackage{array,longtable}"];

export interface LatexTable {
  /** Each column as `tabular` takes it: `c`, `l` or `p{6cm}`. */
  readonly columns: readonly string[];
  /** The cells are LaTeX already. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** The longest cell of each column that takes its width from its cells. */
function longestCells({ columns, rows }: LatexTable): string[] {
  const longer = (one: string, other: string): string => (other.length > one.length ? other : one);
  return columns.map((column, index) =>
    /^[lcr]$/.test(column) ? rows.map((row) => row[index] ?? "").reduce(longer, "") : "",
  );
}

/** Every cell is ruled, so that an empty one can be filled in by hand. The headings repeat on each page. */
export function latexTable(table: LatexTable): string {
  const { columns, headings, rows } = table;
  const line = (cells: readonly string[]): string => `${cells.join(" & ")} \\tabularnewline \\hline`;
  return [
    `\\begin{longtable}{|${columns.join("|")}|}`,
    // This row is measured and not printed. Without it, the headings line up only at LaTeX's second run.
    `${longestCells(table).join(" & ")} \\kill`,
    "\\hline",
    line(headings.map((heading) => `\\textbf{${heading}}`)),
    "\\endhead",
    ...rows.map(line),
    "\\end{longtable}",
  ].join("\n");
}

/** A table that may run over several pages. */

export const TABLE_PREAMBLE = ["\\usepackage{array,longtable}"];

export interface LatexTable {
  /** Each column as `tabular` takes it: `c`, `l` or `p{6cm}`. */
  readonly columns: readonly string[];
  /** The cells are LaTeX already. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** Every cell is ruled, so that an empty one can be filled in by hand. The headings repeat on each page. */
export function latexTable({ columns, headings, rows }: LatexTable): string {
  const line = (cells: readonly string[]): string => `${cells.join(" & ")} \\tabularnewline \\hline`;
  return [
    `\\begin{longtable}{|${columns.join("|")}|}`,
    "\\hline",
    line(headings.map((heading) => `\\textbf{${heading}}`)),
    "\\endhead",
    ...rows.map(line),
    "\\end{longtable}",
  ].join("\n");
}

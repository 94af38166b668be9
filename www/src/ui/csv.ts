/** Text that another program must find unchanged, such as an ID. It must be known not to begin as a formula does. */
export interface Verbatim {
  readonly verbatim: string;
}

/** A number is a value. A string is text, whatever it looks like. */
export type Field = string | number | Verbatim | null | undefined;

/** What no spreadsheet reads as a value: a bracket first, or words with no digit and no Chinese date. */
const PLAIN = /^(?:\[.*|\p{L}[^\p{N}月]*|\s*)$/su;

function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/**
 * A spreadsheet evaluates quoted text too: `=A1` as a formula, `1/2` or `Mar 1` as a date. A leading
 * apostrophe keeps it text.
 */
function field(value: Field): string {
  if (typeof value === "object" && value) return quoted(value.verbatim);
  if (typeof value !== "string") return `${value ?? ""}`;
  // A reader that splits at semicolons, tabs or line ends, heedless of quotes, starts a new cell there.
  const parts = value.split(/(?<=[;\t\r\n])/);
  return quoted(parts.map((part) => (PLAIN.test(part) ? part : `'${part}`)).join(""));
}

/** RFC 4180, after the byte order mark by which Excel knows UTF-8. */
export function csv(rows: readonly (readonly Field[])[]): Blob {
  const lines = rows.map((row) => `${row.map(field).join(",")}\r\n`);
  return new Blob(["\uFEFF", lines.join("")], { type: "text/csv;charset=utf-8" });
}

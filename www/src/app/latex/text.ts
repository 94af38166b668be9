/** Text as LaTeX source. Whatever a user has typed goes through `tex`, and so prints as it was typed. */

/** The characters that LaTeX acts on, and the symbols that its text fonts lack. */
const SPELLINGS: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "{": "\\{",
  "}": "\\}",
  "#": "\\#",
  $: "\\$",
  "%": "\\%",
  "&": "\\&",
  _: "\\_",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "`": "\\textasciigrave{}",
  '"': "\\textquotedbl{}",
  // At the start of a row or an item, these would be read as its option.
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  "→": "\\ensuremath{\\rightarrow}",
  "←": "\\ensuremath{\\leftarrow}",
  "↑": "\\ensuremath{\\uparrow}",
  "↓": "\\ensuremath{\\downarrow}",
  "↔": "\\ensuremath{\\leftrightarrow}",
  "≤": "\\ensuremath{\\le}",
  "≥": "\\ensuremath{\\ge}",
  "≠": "\\ensuremath{\\ne}",
  "≈": "\\ensuremath{\\approx}",
  "−": "\\ensuremath{-}",
  "∞": "\\ensuremath{\\infty}",
  "′": "\\ensuremath{'}",
};

/** Two of these would join into one sign: `--` into a dash, `<<` into a quotation mark. */
const LIGATURE = /([-<>,'])(?=\1)/g;

export function tex(text: string): string {
  const symbols = [
    ...text
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, " ")
      .replace(/\p{Cf}/gu, ""),
  ];
  return symbols
    .map((symbol) => SPELLINGS[symbol] ?? symbol)
    .join("")
    .replace(LIGATURE, "$1{}");
}

/** A length or a coordinate, short enough to read and to edit. */
export function decimal(value: number): string {
  return `${Number(value.toFixed(2))}`;
}

/** A whole LaTeX file, which compiles as it is. */

export interface LatexDocument {
  /** What follows `\documentclass`, such as `[a4paper]{article}`. */
  readonly documentClass: string;
  readonly preamble: readonly string[];
  readonly body: string;
}

/** Any character that pdflatex has no definition of. It has the letters of Europe's Latin alphabets, and their punctuation. */
const BEYOND_PDFLATEX = /[^\n -~¡-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žȘ-ț–—‘’“”…•€]/u;

const FONTS = {
  pdflatex: ["\\usepackage[T1]{fontenc}", "\\usepackage{lmodern}"],
  xelatex: [
    "\\usepackage{xeCJK}",
    // The Chinese font has Greek and Cyrillic letters too.
    '\\xeCJKDeclareCharClass{CJK}{"0370 -> "04FF}',
    // As Chinese punctuation, the middle dot and the en dash would swallow the space after them.
    '\\xeCJKDeclareCharClass{Default}{"00B7, "2013}',
  ],
};

/** The first line names the program that the text needs, in the form that TeX editors act on. */
export function latexDocument({ documentClass, preamble, body }: LatexDocument): string {
  const program = BEYOND_PDFLATEX.test([...preamble, body].join("")) ? "xelatex" : "pdflatex";
  return [
    `% !TeX program = ${program}`,
    `\\documentclass${documentClass}`,
    ...FONTS[program],
    ...preamble,
    "\\begin{document}",
    body,
    "\\end{document}",
    "",
  ].join("\n");
}

export function latexFile(source: string): Blob {
  return new Blob([source], { type: "application/x-tex;charset=utf-8" });
}

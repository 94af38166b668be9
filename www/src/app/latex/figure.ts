import type { Words } from "../../ui/picture/picture";
import { latexDocument } from "./document";
import { NODE_STYLES, TIKZ_PREAMBLE } from "./graph";
import type { LatexTable } from "./table";
import { latexTable, TABLE_PREAMBLE } from "./table";
import { tex } from "./text";

/** One picture or one table, under its words, as a whole LaTeX file. */

/** The words are given at least this width, in centimetres. */
const LEAST_WIDTH = 12;

/** A key to the marks that a search leaves on its nodes. */
export function tikzLegend(entries: readonly (readonly [style: string, text: string])[]): string {
  const swatch = "draw, circle, inner sep=0pt, minimum size=8pt";
  const keys = entries.map(
    ([style, text]) => `  \\mbox{\\tikz{\\node[${swatch}, ${style}] {};} ${tex(text)}}\\quad`,
  );
  return [`{\\footnotesize\\tikzset{${NODE_STYLES.join(", ")}}`, ...keys, "}"].join("\n");
}

function paragraphsOf({ title, subtitle, sentence }: Required<Words>): string[] {
  return [
    title && `{\\Large\\bfseries ${tex(title)}\\par}`,
    subtitle && `{\\small ${tex(subtitle)}\\par}`,
    tex(sentence),
  ].filter(Boolean);
}

const BETWEEN = "\n\n\\smallskip\n";

/** The page is cropped to the picture and its words. The picture is at most `width` centimetres wide. */
export function figureDocument(words: Required<Words>, picture: string, width: number, legend = ""): string {
  return latexDocument({
    documentClass: `[border=6pt, varwidth=${Math.ceil(Math.max(width + 2, LEAST_WIDTH))}cm]{standalone}`,
    preamble: TIKZ_PREAMBLE,
    body: [...paragraphsOf(words), picture, legend].filter(Boolean).join(BETWEEN),
  });
}

export function tableDocument(words: Required<Words>, table: LatexTable): string {
  return latexDocument({
    documentClass: "[a4paper]{article}",
    preamble: [
      "\\usepackage[margin=2cm]{geometry}",
      ...TABLE_PREAMBLE,
      "\\setlength{\\parindent}{0pt}",
      "\\renewcommand{\\arraystretch}{1.2}",
    ],
    body: [...paragraphsOf(words), latexTable(table)].join(BETWEEN),
  });
}

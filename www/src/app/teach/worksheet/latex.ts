import { boardTikz } from "../../latex/board";
import { latexDocument } from "../../latex/document";
import { graphTikz, TIKZ_PREAMBLE } from "../../latex/graph";
import { latexTable, TABLE_PREAMBLE } from "../../latex/table";
import { decimal, tex } from "../../latex/text";
import type { Block, Diagram, Item, Paper, PaperSize, Table, TableColumn } from "./paper";
import { GAP, hasRoomBeside, isHalfWide, TEXT_WIDTH, widthOfDiagrams } from "./paper";

/** Papers as one LaTeX file, which needs only the packages of a basic TeX installation, and TikZ. */

/** `\need` starts a new page if less than a length is left. `\room` is a ruled line to write on, and `\roomtwo` has a short second part. */
const MACROS = [
  "\\setlength{\\parindent}{0pt}",
  "\\setlength{\\parskip}{3pt}",
  "\\setlength{\\LTpre}{3pt}\\setlength{\\LTpost}{3pt}\\setlength{\\LTleft}{0pt}",
  "\\setlength{\\tabcolsep}{1mm}",
  "\\raggedright\\raggedbottom",
  "\\newcommand{\\need}[1]{\\par\\penalty0\\ifdim\\pagetotal<\\pagegoal\\ifdim\\dimexpr\\pagegoal-\\pagetotal\\relax<#1\\newpage\\fi\\fi}",
  "\\newcommand{\\room}[1]{\\par\\rule{0pt}{6mm}#1\\hrulefill\\par}",
  "\\newcommand{\\roomtwo}[2]{\\par\\rule{0pt}{6mm}#1\\hrulefill\\quad\\makebox[40mm]{#2\\hrulefill}\\par}",
];

const KEY_SWITCH = ["% Write \\keyfalse to leave out the answer key.", "\\newif\\ifkey\\keytrue"];

/** The padding and the rules that LaTeX adds to a column. */
const COLUMN_EDGES = 2.4;

const millimetres = (length: number): string => `${decimal(length)}mm`;

function minipage(width: string, contents: readonly string[]): string {
  return [
    `\\begin{minipage}[t]{${width}}\\vspace{0pt}\\raggedright\\setlength{\\parskip}{3pt}`,
    ...contents,
    "\\end{minipage}%",
  ].join("\n");
}

function picture({ scene, width, caption }: Diagram, lines: readonly string[] = []): string {
  const room = { width: width / 10, height: Number.POSITIVE_INFINITY };
  const drawing = "graph" in scene ? graphTikz(scene, room) : boardTikz(scene, room.width);
  const under = [
    ...(caption ? [`\\makebox[\\linewidth]{\\textbf{${tex(caption)}}}`] : []),
    ...lines.map(tex),
  ];
  const small = under.length > 0 ? [`\\par\\small\\setlength{\\parskip}{0pt}${under.join("\\par ")}`] : [];
  return minipage(millimetres(width), ["\\makebox[\\linewidth]{%", `${drawing}}`, ...small]);
}

function table({ columns, rows, isBlank }: Table): string {
  const format = ({ width, isText, restarts }: TableColumn): string =>
    `${restarts ? "|" : ""}>{${isText ? "\\raggedright" : "\\centering"}}p{${millimetres(width - COLUMN_EDGES)}}`;
  const body = latexTable({
    columns: columns.map(format),
    headings: columns.map(({ heading }) => tex(heading)),
    rows: rows.map((cells) => cells.map(cell)),
  });
  return `{\\footnotesize\\renewcommand{\\arraystretch}{${isBlank ? 1.9 : 1.2}}\n${body}}`;
}

function cell(text: string): string {
  return text.split("\u00a0").map(tex).join("~");
}

function codeLine(line: string): string {
  return `\\mbox{}\\hspace*{${line.search(/\S|$/) / 2}em}${tex(line.trim())}`;
}

function block(one: Block): string {
  switch (one.is) {
    case "text":
      return `${one.lead ? `\\textbf{${tex(one.lead)}} ` : ""}${tex(one.text)}\\par`;
    case "heading":
      return `\\need{22mm}\\smallskip\\textbf{${tex(one.text)}}\\par\\nopagebreak`;
    case "code":
      return `{\\small\\ttfamily\\setlength{\\parskip}{0pt}\n${one.source.trimEnd().split("\n").map(codeLine).join("\\par\n")}\\par}`;
    case "room":
      return one.lines
        .map(
          (labels) =>
            `${labels.length > 1 ? "\\roomtwo" : "\\room"}${labels.map((label) => `{${tex(label)}}`).join("")}`,
        )
        .join("\\nopagebreak\n");
    case "moves": {
      const word = (move: string, index: number): string =>
        one.isNumbered ? `\\mbox{{\\footnotesize ${index + 1}.}\\,${tex(move)}}\\quad` : tex(move);
      return `${one.words.map(word).join("\n")}\\par`;
    }
    case "cards":
      return `{\\setlength{\\lineskip}{2mm}\n${one.cards.map(({ diagram, lines }) => picture(diagram, lines)).join("\n\\hspace{3mm}%\n")}\n\\par}`;
    case "table":
      return table(one);
  }
}

function item(one: Item): string {
  const gap = `\\hspace{${millimetres(GAP)}}%`;
  const beside = one.beside.map(block);
  const head = [
    ...(one.heading ? [`\\textbf{${tex(one.heading)}}\\par`] : []),
    ...one.above.map(block),
    ...one.diagrams.flatMap((diagram) => [picture(diagram), gap]),
    ...(hasRoomBeside(one)
      ? [minipage(`\\dimexpr\\linewidth-${millimetres(widthOfDiagrams(one) + 1)}\\relax`, beside)]
      : ["\\par", ...beside]),
  ];
  if (isHalfWide(one))
    return `${minipage("0.485\\linewidth", [...head, "\\par\\vspace{1mm}"])}\n\\hspace{0.025\\linewidth}%`;
  return ["\\par\\medskip", minipage("\\linewidth", head), "\\par", ...one.below.map(block)].join("\n");
}

function paper({ title, version, signature, brief, goal, items }: Paper): string {
  const told = brief.map(block);
  const beside = (diagram: Diagram): string[] => [
    minipage(`\\dimexpr\\linewidth-${millimetres(diagram.width + GAP)}\\relax`, told),
    "\\hfill",
    picture(diagram),
  ];
  const under = goal ? [picture(goal)] : [];
  return [
    "\\clearpage\\setcounter{page}{1}",
    ...(signature.length > 0 ? [block({ is: "room", lines: [signature] }), "\\medskip"] : []),
    `{\\Large\\textbf{${tex(title)}}}\\hfill\\mbox{${tex(version ?? "")}}\\par`,
    ...(goal && goal.width < TEXT_WIDTH / 2 ? beside(goal) : [...told, ...under]),
    "\\par\\medskip\\hrule height 1pt\\medskip",
    ...items.map(item),
    "\\par",
  ].join("\n");
}

export function papersLatex(papers: readonly Paper[], size: PaperSize): string {
  const written = (isKey: boolean): string[] => papers.filter((one) => one.isKey === isKey).map(paper);
  const keys = written(true);
  return latexDocument({
    documentClass: `[10pt,${size.toLowerCase()}paper]{article}`,
    preamble: [
      "\\usepackage[margin=15mm,bottom=17mm,footskip=7mm]{geometry}",
      ...TIKZ_PREAMBLE,
      ...TABLE_PREAMBLE,
      ...MACROS,
      ...(keys.length > 0 ? KEY_SWITCH : []),
    ],
    body: [...written(false), ...(keys.length > 0 ? ["\\ifkey", ...keys, "\\fi"] : [])].join("\n\n"),
  });
}

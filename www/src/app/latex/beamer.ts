import type { Words } from "../../ui/picture/picture";
import { latexDocument } from "./document";
import { decimal, tex } from "./text";

/** A Beamer frame that steps through pictures. */

export interface Overlay extends Required<Words> {
  /** The PNG file, from the folder of the LaTeX file. */
  readonly path: string;
}

/** The heights of a frame's parts, as shares of the height of its text. */
const SHARES = { whole: 0.96, title: 0.14, subtitle: 0.05, line: 0.055 };
/** A line holds about this many letters, or half as many Chinese characters. */
const LINE_LENGTH = { title: 58, sentence: 88 };

function linesOf(texts: readonly string[], length: number): number {
  const widthOf = (text: string): number =>
    [...text].reduce((sum, symbol) => sum + (symbol > "\u2e7f" ? 2 : 1), 0);
  return Math.ceil(Math.max(...texts.map(widthOf)) / length);
}

function byOverlay(contents: readonly string[]): string[] {
  return contents.map((content, index) => `  \\only<${index + 1}>{${content}}%`);
}

/** A box that keeps its height on every overlay, so that the picture under it holds still. */
function textBox(texts: readonly string[], height: number, look: string): string[] {
  if (height === 0) return [];
  return [
    `\\parbox[t][${decimal(height)}\\textheight][t]{\\linewidth}{\\raggedright${look}`,
    ...byOverlay(texts.map(tex)),
    "}\\par",
  ];
}

/** The pictures have their words at the top, in `wordsHeight` pixels. The frame cuts those off, and has the words as text. */
export function beamerDocument(overlays: readonly Overlay[], wordsHeight: number): string {
  const title = overlays[0]?.title ?? "";
  const subtitles = overlays.map(({ subtitle }) => subtitle);
  const sentences = overlays.map(({ sentence }) => sentence);
  const heights = {
    title: SHARES.title * linesOf([title], LINE_LENGTH.title),
    subtitle: SHARES.subtitle * linesOf(subtitles, LINE_LENGTH.sentence),
    sentence: SHARES.line * linesOf(sentences, LINE_LENGTH.sentence),
  };
  const room = SHARES.whole - heights.title - heights.subtitle - heights.sentence;
  const trim = wordsHeight > 0 ? `trim=0 0 0 ${wordsHeight}, clip, ` : "";
  const size = `${trim}width=\\linewidth, height=${decimal(room)}\\textheight, keepaspectratio`;
  const body = [
    "% To use this frame in a talk of your own, copy it there, and put the folder png beside the talk.",
    `\\begin{frame}[${title ? "t" : "c"}]`,
    ...(title ? [`\\frametitle{${tex(title)}}`] : []),
    ...textBox(subtitles, heights.subtitle, "\\footnotesize\\color{black!65}%"),
    ...textBox(sentences, heights.sentence, "\\small"),
    `\\def\\stepPicture{\\includegraphics[${size}]}%`,
    "\\centering",
    ...byOverlay(overlays.map(({ path }) => `\\stepPicture{${path}}`)),
    "\\end{frame}",
  ];
  return latexDocument({
    documentClass: "[aspectratio=169]{beamer}",
    preamble: ["\\setbeamertemplate{navigation symbols}{}"],
    body: body.join("\n"),
  });
}

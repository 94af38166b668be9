/** HTML text as SVG text. SVG does not wrap, so each line that the browser has made becomes an element. */

import { colourOf, paint } from "./colour";
import { type Attributes, tag, xmlText } from "./tag";

/** How far the baseline lies below the middle of a line, as a share of the font's size. */
export const BASELINE_DROP = 0.35;

interface Line {
  text: string;
  left: number;
  right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Office programs know only two weights. */
export function fontOf(style: CSSStyleDeclaration, size: number): Attributes {
  return {
    "font-size": size,
    "font-weight": Number(style.fontWeight) > 500 ? "bold" : undefined,
    "font-family": style.fontFamily.includes("monospace")
      ? "Consolas, 'DejaVu Sans Mono', monospace"
      : undefined,
  };
}

/** The stretches of a text node that each lie on one line: all of it if it does not wrap, or else each character. */
function stretchesOf(node: Text): { text: string; box: DOMRect | undefined }[] {
  const range = new Range();
  range.selectNodeContents(node);
  const wraps = range.getClientRects().length > 1;
  const pattern = wraps ? /\s+|./gsu : /\s+|\S(.*\S)?/gsu;
  return [...node.data.matchAll(pattern)].map(({ 0: text, index }) => {
    if (text.trim() === "") return { text, box: undefined };
    range.setStart(node, index);
    range.setEnd(node, index + text.length);
    // Safari gives the first character of a line an empty box at the end of the line before, too.
    return { text, box: [...range.getClientRects()].at(-1) };
  });
}

function linesOf(nodes: readonly Text[]): Line[] {
  const lines: Line[] = [];
  for (const { text, box } of nodes.flatMap(stretchesOf)) {
    const line = lines.at(-1);
    if (box && (!line || box.top > (line.top + line.bottom) / 2)) {
      lines.push({ text, left: box.left, right: box.right, top: box.top, bottom: box.bottom });
    } else if (line) {
      line.text += text;
      line.left = Math.min(line.left, box?.left ?? line.left);
      line.right = Math.max(line.right, box?.right ?? line.right);
    }
  }
  return lines;
}

/** A line is held at the side that it is aligned to, so that it stays aligned in a program with other fonts. */
function anchorOf({ left, right }: Line, { textAlign }: CSSStyleDeclaration): Attributes {
  if (textAlign === "center") return { x: (left + right) / 2, "text-anchor": "middle" };
  return textAlign === "right" || textAlign === "end" ? { x: right, "text-anchor": "end" } : { x: left };
}

/** `nodes` follow one another in an element that has this style. */
export function textMarkup(nodes: readonly Text[], style: CSSStyleDeclaration): string {
  if (nodes.every(({ data }) => data.trim() === "")) return "";
  const size = Number.parseFloat(style.fontSize);
  const look = { ...fontOf(style, size), ...paint("fill", colourOf(style.color)) };
  // SVG runs spaces together, as HTML does unless it is told to keep them.
  const keepsSpaces = style.whiteSpace === "pre" || style.whiteSpace === "pre-wrap";
  const lines = linesOf(nodes).map((line, index, all) => {
    const text = index === all.length - 1 ? line.text.trimEnd() : line.text;
    const spaced = keepsSpaces ? text.replace(/ (?= )/g, "\u00a0") : text.replace(/[ \t\n]+/g, " ");
    const y = (line.top + line.bottom) / 2 + size * BASELINE_DROP;
    return tag("text", { ...anchorOf(line, style), y, ...look }, xmlText(spaced));
  });
  return lines.join("");
}

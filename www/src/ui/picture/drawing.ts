import { type SVGTemplateResult, svg } from "lit";
import type { Lang } from "../../i18n/table";
import type { Scene } from "../../kinds/grid/picture/scene";
import { boardShapes, extentOf } from "../../kinds/grid/picture/shapes";
import { iconCredit } from "./credit";

/** SVG content with its top left corner at the origin. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly content: SVGTemplateResult;
}

export interface Picture extends Drawing {
  readonly title: string;
}

export const FONT = "Arial, Helvetica, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
/** The longer side of a maze that is the whole of a picture. */
export const MAZE_SIZE = 720;
const MARGIN = 24;
/** The least width that a line of text is given. */
const NARROWEST = 360;

export function placed({ content }: Drawing, x: number, y: number): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y})">${content}</g>`;
}

function joined(parts: readonly Drawing[], gap: number, along: "width" | "height"): Drawing {
  let end = -gap;
  const content = parts.map((part) => {
    const start = end + gap;
    end = start + part[along];
    return along === "width" ? placed(part, start, 0) : placed(part, 0, start);
  });
  const most = (side: "width" | "height"): number => Math.max(...parts.map((part) => part[side]));
  return { width: most("width"), height: most("height"), [along]: end, content: svg`${content}` };
}

export const row = (parts: readonly Drawing[], gap: number): Drawing => joined(parts, gap, "width");
export const column = (parts: readonly Drawing[], gap: number): Drawing => joined(parts, gap, "height");

/** The parts in reading order, this many to a row. */
export function inRows(parts: readonly Drawing[], across: number, gap: number): Drawing[] {
  return Array.from({ length: Math.ceil(parts.length / across) }, (_, index) =>
    row(parts.slice(index * across, (index + 1) * across), gap),
  );
}

let ruler: CanvasRenderingContext2D | undefined;

function widthOf(text: string, size: number): number {
  ruler ??= pen(1, 1);
  ruler.font = `bold ${size}px ${FONT}`;
  return ruler.measureText(text).width;
}

/** One line of text, as wide as it needs to be. */
export function label(text: string, size: number, colour = "ink"): Drawing {
  const content = svg`<text class="prose ${colour}" y=${size * 0.65} font-size=${size}>${text}</text>`;
  return { width: Math.ceil(widthOf(text, size)), height: size * 1.3, content };
}

/** SVG text does not wrap by itself. Lines break between words, and inside one that is wider than a line. */
export function paragraph(text: string, size: number, width: number, colour = "ink"): Drawing {
  const fits = (line: string): boolean => widthOf(line.trimEnd(), size) <= width;
  const words = text.match(/(?:\p{sc=Han}|[^\s\p{sc=Han}]+)[，。：；）]*\s*/gu) ?? [];
  const lines = [""];
  for (const word of words.flatMap((whole) => (fits(whole) ? whole : [...whole]))) {
    if (fits(lines.at(-1) + word)) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  const content = svg`${lines.map(
    (line, index) =>
      svg`<text class="prose ${colour}" y=${size * (1.3 * index + 0.65)} font-size=${size}>${line}</text>`,
  )}`;
  return { width, height: lines.length * size * 1.3, content };
}

export function pen(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** A board whose longer side is `size`. */
export function boardDrawing(scene: Scene, size: number): Drawing {
  const { width, height } = extentOf(scene);
  const scale = size / Math.max(width, height);
  const content = svg`<g transform="scale(${scale})">${boardShapes(scene)}</g>`;
  return { width: width * scale, height: height * scale, content };
}

/** The same, with a caption under it. */
export function captioned(scene: Scene, size: number, caption: string): Drawing {
  const board = boardDrawing(scene, size);
  const width = Math.max(board.width, 130);
  const content = svg`${placed(board, (width - board.width) / 2, 0)}
    <text class="ink" x=${width / 2} y=${board.height + 18} font-size="18">${caption}</text>`;
  return { width, height: board.height + 30, content };
}

/** A body under the sentence that says what it shows. */
export function narrated(sentence: string, body: Drawing): Drawing {
  return column([paragraph(sentence, 21, Math.max(body.width, NARROWEST)), body], 18);
}

/** A body under its title and one more line, and over the credit for its icons, with a margin all round. */
export function titled(title: string, subtitle: string, body: Drawing, lang: Lang): Picture {
  const width = Math.max(body.width, NARROWEST);
  const heading = column([paragraph(title, 26, width), paragraph(subtitle, 17, width, "soft")], 2);
  const credit = iconCredit(body.content, lang);
  const whole = column([heading, body, ...(credit ? [paragraph(credit, 11, width, "soft")] : [])], 16);
  return {
    title,
    width: Math.ceil(whole.width + 2 * MARGIN),
    height: Math.ceil(whole.height + 2 * MARGIN),
    content: placed(whole, MARGIN, MARGIN),
  };
}

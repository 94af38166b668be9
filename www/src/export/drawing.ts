import { type SVGTemplateResult, svg } from "lit";
import { extentOf, picture } from "../render/picture";
import type { Scene } from "../render/scene";

/** SVG content with its top left corner at the origin. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly content: SVGTemplateResult;
}

export interface Figure extends Drawing {
  readonly title: string;
}

export const FONT = "Arial, Helvetica, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
const MARGIN = 24;

function placed({ content }: Drawing, x: number, y: number): SVGTemplateResult {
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

/** SVG text does not wrap by itself. Lines break between words, and inside one that is wider than a line. */
export function paragraph(text: string, size: number, width: number, colour = "ink"): Drawing {
  const ruler = pen(1, 1);
  ruler.font = `bold ${size}px ${FONT}`;
  const fits = (line: string): boolean => ruler.measureText(line.trimEnd()).width <= width;
  const words = text.match(/(?:\p{sc=Han}|[^\s\p{sc=Han}]+)[，。：；）]*\s*/gu) ?? [];
  const lines = [""];
  for (const word of words.flatMap((whole) => (fits(whole) ? whole : [...whole]))) {
    lines.push(fits(lines.at(-1) + word) ? lines.pop() + word : word);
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

/** A board whose longer side is `size`, with a caption under it. */
export function captioned(scene: Scene, size: number, caption: string): Drawing {
  const extent = extentOf(scene);
  const scale = size / Math.max(extent.width, extent.height);
  const [width, height] = [Math.max(extent.width * scale, 130), extent.height * scale];
  const content = svg`<g transform="translate(${(width - extent.width * scale) / 2} 0) scale(${scale})">${picture(scene)}</g>
    <text class="ink" x=${width / 2} y=${height + 18} font-size="18">${caption}</text>`;
  return { width, height: height + 30, content };
}

/** A body under its title and one more line, with a margin all round. */
export function titled(title: string, subtitle: string, body: Drawing): Figure {
  const width = Math.max(body.width, 360);
  const heading = column([paragraph(title, 26, width), paragraph(subtitle, 17, width, "soft")], 2);
  const whole = column([heading, body], 16);
  return {
    title,
    width: Math.ceil(whole.width + 2 * MARGIN),
    height: Math.ceil(whole.height + 2 * MARGIN),
    content: placed(whole, MARGIN, MARGIN),
  };
}

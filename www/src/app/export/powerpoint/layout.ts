import type { Words } from "../../../ui/picture/picture";

/** Where the words and the picture go. Every slide of a deck has the same places. Lengths are in inches, and type in points. */

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

export interface TextPlace extends Place {
  readonly field: keyof Words;
  readonly fontSize: number;
}

const SLIDE = { width: 13.333, height: 7.5, margin: 0.45, top: 0.3, bottom: 0.2 };
const WIDTH = SLIDE.width - 2 * SLIDE.margin;
const GAP = 0.08;
const POINTS_AN_INCH = 72;
const LINE_HEIGHT = 1.2;

/** From the top. A text takes the smaller size if it would wrap in the larger. */
const TYPE = [
  { field: "title", sizes: [28, 20] },
  { field: "subtitle", sizes: [16, 14] },
  { field: "sentence", sizes: [22, 20] },
] as const;

/** The font is not there to be measured, so a letter counts as a little over half an em, and a Chinese character as one. */
function linesOf(text: string, size: number): number {
  const ems = [...text].reduce((sum, symbol) => sum + (symbol > "\u2e7f" ? 1 : 0.54), 0);
  return Math.ceil((ems * size) / POINTS_AN_INCH / WIDTH);
}

/** Words that no slide has get no place, and the picture takes all that is left. */
export function slideLayout(
  slides: readonly Required<Words>[],
  aspect: number,
): { texts: TextPlace[]; picture: Place } {
  const texts: TextPlace[] = [];
  let { top } = SLIDE;
  for (const {
    field,
    sizes: [larger, smaller],
  } of TYPE) {
    const linesAt = (size: number): number => Math.max(...slides.map((slide) => linesOf(slide[field], size)));
    const fontSize = linesAt(larger) > 1 ? smaller : larger;
    const h = (linesAt(fontSize) * fontSize * LINE_HEIGHT) / POINTS_AN_INCH;
    if (h === 0) continue;
    texts.push({ field, fontSize, x: SLIDE.margin, y: top, w: WIDTH, h });
    top += h + GAP;
  }
  const room = SLIDE.height - SLIDE.bottom - top;
  const h = Math.min(room, WIDTH / aspect);
  const w = h * aspect;
  return { texts, picture: { x: (SLIDE.width - w) / 2, y: top + (room - h) / 2, w, h } };
}

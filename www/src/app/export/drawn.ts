/**
 * From a picture's templates to shapes that are ready to be saved.
 *
 * An export uses the templates that draw the screen, so the two cannot drift apart. `lay-out.ts` has the browser lay them out
 * unseen, `svg/` writes down the result as plain SVG, and `arrangement.ts` crops that to what it shows.
 */

import type { Picture, Series, Words } from "../../ui/picture/picture";
import type { Arrangement, Box } from "./arrangement";
import { arrange } from "./arrangement";
import { inkOf } from "./ink";
import { whileLaidOut } from "./lay-out";
import type { Parts } from "./parts";
import { shownWords } from "./parts";
import { snapped } from "./svg/box";
import { flatten } from "./svg/flatten";
import { tag } from "./svg/tag";
import type { Work } from "./work";
import { eachInTurn } from "./work";

/** The most characters of markup that are held in memory while the rest of a series is measured. */
const MOST_KEPT = 40e6;

export interface PlacedCanvas {
  readonly canvas: HTMLCanvasElement;
  readonly place: DOMRect;
}

export interface Drawn {
  /** What a screen reader calls the picture. */
  readonly name: string;
  /** All of the picture's words, even those that it was drawn without. */
  readonly words: Words;
  readonly width: number;
  readonly height: number;
  readonly fontFamily: string;
  /** Everything but the canvases, as SVG content. */
  readonly markup: string;
  /** These lie over the markup. */
  readonly canvases: readonly PlacedCanvas[];
}

/** A picture's words, its body or its credit, at the place in the window where it was laid out. */
interface Block extends Pick<Drawn, "markup" | "canvases"> {
  readonly corner: DOMRect;
  readonly ink: Box | undefined;
}

/** A picture whose blocks are drawn, but have no place in a file yet. */
interface Sketch extends Pick<Drawn, "name" | "words" | "fontFamily"> {
  readonly blocks: readonly Block[];
}

async function blockOf(element: Element, signal: AbortSignal | undefined): Promise<Block> {
  const placed = (canvas: HTMLCanvasElement): PlacedCanvas => ({
    canvas,
    place: snapped(canvas.getBoundingClientRect()),
  });
  return {
    corner: snapped(element.getBoundingClientRect()),
    ink: inkOf(element),
    canvases: [...element.querySelectorAll("canvas")].map(placed),
    markup: await flatten(element, signal),
  };
}

function sketchOf(picture: Picture, parts: Parts, signal: AbortSignal | undefined): Promise<Sketch> {
  return whileLaidOut(picture, parts, signal, async (root) => {
    const blocks: Block[] = [];
    for (const element of root.children) blocks.push(await blockOf(element, signal));
    const { title, subtitle, sentence } = picture;
    const shown = shownWords(picture, parts);
    return {
      name: shown.title || shown.subtitle,
      words: { title, subtitle, ...(sentence !== undefined && { sentence }) },
      fontFamily: getComputedStyle(root).fontFamily.replaceAll('"', "'"),
      blocks,
    };
  });
}

function arranged({ blocks, ...sketch }: Sketch, { width, height, left, tops }: Arrangement): Drawn {
  let markup = tag("rect", { width, height, fill: "#ffffff" });
  const canvases: PlacedCanvas[] = [];
  for (const [index, block] of blocks.entries()) {
    const across = left - block.corner.x;
    const down = (tops[index] ?? 0) - block.corner.y;
    markup += tag("g", { transform: `translate(${across} ${down})` }, block.markup);
    for (const { canvas, place } of block.canvases)
      canvases.push({
        canvas,
        place: new DOMRect(place.x + across, place.y + down, place.width, place.height),
      });
  }
  return { ...sketch, width, height, markup, canvases };
}

/** One picture, cropped to itself. */
export async function draw(picture: Picture, parts: Parts, signal?: AbortSignal): Promise<Drawn> {
  const sketch = await sketchOf(picture, parts, signal);
  return arranged(sketch, arrange([sketch.blocks.map(({ ink }) => ink)]));
}

/** A series whose pictures all have one size, with the puzzle at one place in them. */
export interface MeasuredSeries {
  readonly arrangement: Arrangement;
  drawAt(step: number): Promise<Drawn>;
}

/**
 * Finds the arrangement that the pictures of all these steps fit. Laying a picture out is the slowest part of an export,
 * so its sketch is kept. One that has a canvas is made again, because the next picture paints over that canvas.
 */
export async function measureSeries(
  { pictureAt }: Pick<Series, "pictureAt">,
  steps: readonly number[],
  parts: Parts,
  work: Work,
): Promise<MeasuredSeries> {
  const sketchAt = async (step: number): Promise<Sketch> =>
    sketchOf(await pictureAt(step), parts, work.control.signal);
  const kept = new Map<number, Sketch>();
  let characters = 0;
  const inks = await eachInTurn(steps, work, async (step) => {
    const sketch = await sketchAt(step);
    const { blocks } = sketch;
    for (const { markup } of blocks) characters += markup.length;
    if (characters <= MOST_KEPT && blocks.every(({ canvases }) => canvases.length === 0))
      kept.set(step, sketch);
    return blocks.map(({ ink }) => ink);
  });
  const arrangement = arrange(inks);
  return {
    arrangement,
    drawAt: async (step) => arranged(kept.get(step) ?? (await sketchAt(step)), arrangement),
  };
}

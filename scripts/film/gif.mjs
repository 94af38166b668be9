// Frames as a looping GIF, in which each holds only what has changed.

import gifenc from "gifenc";
import { SCREEN } from "./app.mjs";
import { indexerOf, paletteOf } from "./palette.mjs";

/** @typedef {import("@playwright/test").Page} Page */

/** The index past the palette's colours, for a pixel that the frame before has already drawn. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
/** One frame in this many goes to choosing the colours, and so does any that is held for long. */
const SAMPLE_EVERY = 12;
const LONG_MS = 500;

/** @type {(frame: import("./scenes.mjs").Frame, index: number) => boolean} */
const isSample = ({ milliseconds }, index) => index % SAMPLE_EVERY === 0 || milliseconds >= LONG_MS;

/** @type {(png: Buffer, page: Page) => Promise<Uint32Array>} */
async function pixelsOf(png, page) {
  const rgba = await page.evaluate(async (base64) => {
    const image = new Image();
    image.src = `data:image/png;base64,${base64}`;
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, image.width, image.height).data;
  }, png.toString("base64"));
  return new Uint32Array(rgba.slice().buffer);
}

/**
 * @param {import("./scenes.mjs").Frame[]} frames
 * @param {Page} page A blank one, to decode the PNGs.
 */
export async function gifOf(frames, page) {
  const samples = [];
  for (const { png } of frames.filter(isSample)) {
    samples.push(await pixelsOf(png, page));
  }
  const palette = paletteOf(samples, UNCHANGED);
  const indexOf = indexerOf(palette);
  const table = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);

  const gif = gifenc.GIFEncoder();
  /** @type {Uint8Array | undefined} */
  let before;
  for (const { png, milliseconds } of frames) {
    const indices = new Uint8Array((await pixelsOf(png, page)).map(indexOf));
    const changes = indices.map((colour, at) => (colour === before?.[at] ? UNCHANGED : colour));
    gif.writeFrame(changes, SCREEN.width, SCREEN.height, {
      palette: before ? undefined : table,
      delay: milliseconds,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = indices;
  }
  gif.finish();
  return gif.bytes();
}

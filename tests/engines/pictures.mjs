// Decodes exported pictures outside the browser that made them, and measures what they show.

// @ts-expect-error omggif ships no types.
import { GifReader } from "omggif";
import { PNG } from "pngjs";

/** @typedef {{ width: number, height: number, data: Uint8Array }} Picture Its data has four bytes a pixel. */
/** @typedef {(red: number, green: number, blue: number) => boolean} Colour */
/** @typedef {{ x: number, y: number }} Place Both are fractions of the picture's size. */

/** @type {(bytes: Buffer) => Picture} */
export const readPng = (bytes) => PNG.sync.read(bytes);

/**
 * The frames as a viewer shows them, each drawn over the one before.
 * @type {(bytes: Buffer) => Picture[]}
 */
export function readGif(bytes) {
  const gif = new GifReader(bytes);
  const screen = new Uint8Array(gif.width * gif.height * 4);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, screen);
    return { width: gif.width, height: gif.height, data: screen.slice() };
  });
}

/**
 * Text is grey or black, so it has neither of these colours.
 * @type {Record<"orange" | "blue", Colour>}
 */
export const COLOURS = {
  orange: (red, _, blue) => red >= 180 && blue <= 60,
  blue: (red, green, blue) => blue > red + 80 && blue > green + 40,
};

/**
 * The numbers of the opaque pixels that have a colour, in reading order.
 * @type {(picture: Picture, colour: Colour) => number[]}
 */
function pixelsOf({ data }, colour) {
  const pixels = [];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 255 && colour(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0))
      pixels.push(at / 4);
  }
  return pixels;
}

/** @type {(picture: Picture, colour: Colour) => Place[]} */
export function placesOf(picture, colour) {
  const { width, height } = picture;
  return pixelsOf(picture, colour).map((pixel) => ({
    x: (pixel % width) / width,
    y: Math.floor(pixel / width) / height,
  }));
}

/** @type {(places: Place[]) => Place} */
export const middleOf = (places) => ({
  x: places.reduce((sum, { x }) => sum + x, 0) / places.length,
  y: places.reduce((sum, { y }) => sum + y, 0) / places.length,
});

/**
 * Counts the separate patches of a colour. A picture of many dots has many, and a broken image's icon has few.
 * @type {(picture: Picture, colour: Colour) => number}
 */
export function patchesOf(picture, colour) {
  const unvisited = new Set(pixelsOf(picture, colour));
  let patches = 0;
  for (const first of unvisited) {
    patches++;
    const patch = [first];
    for (const pixel of patch) {
      const around = [pixel - 1, pixel + 1, pixel - picture.width, pixel + picture.width];
      patch.push(...around.filter((next) => unvisited.delete(next)));
    }
  }
  return patches;
}

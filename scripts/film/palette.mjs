// One palette for a whole film, so that no colour flickers.

import gifenc from "gifenc";

/** The commonest colours are kept exactly, since quantizing merges the page's several near-whites. */
const EXACT_COLOURS = 64;

/** @param {number} pixel Red in the lowest byte, as a canvas has it. */
const channelsOf = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/**
 * @param {Uint32Array[]} samples The pixels of a few frames.
 * @param {number} size
 */
export function paletteOf(samples, size) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const pixels of samples) {
    for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  const commonestFirst = [...counts].sort(([, one], [, other]) => other - one).map(([pixel]) => pixel);
  const exact = commonestFirst.slice(0, EXACT_COLOURS).map(channelsOf);
  const rest = new Uint8ClampedArray(Uint32Array.from(commonestFirst.slice(EXACT_COLOURS)).buffer);
  return [...exact, ...gifenc.quantize(rest, size - exact.length)];
}

/**
 * A function from a pixel to the index of its nearest colour.
 * @param {number[][]} palette
 */
export function indexerOf(palette) {
  /** @type {Map<number, number>} */
  const known = new Map();
  return (/** @type {number} */ pixel) => {
    const index = known.get(pixel) ?? gifenc.nearestColorIndex(palette, channelsOf(pixel));
    known.set(pixel, index);
    return index;
  };
}

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { measureSeries } from "./drawn";
import type { Film } from "./film";
import type { Parts } from "./parts";
import { newPen, paintPicture } from "./raster";
import type { Work } from "./work";
import { eachInTurn, giveWay, stageOf } from "./work";

/** The index past the palette's colours, for a pixel that the frame before has already drawn. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

function changesSince(before: Uint8Array, indices: Uint8Array): Uint8Array {
  const changes = indices.slice();
  for (let pixel = 0; pixel < changes.length; pixel++)
    if (changes[pixel] === before[pixel]) changes[pixel] = UNCHANGED;
  return changes;
}

/** A looping GIF. */
export async function gifOf(film: Film, parts: Parts, work: Work): Promise<Blob> {
  const { signal } = work.control;
  const { arrangement, drawAt } = await measureSeries(film, film.keyInstants, parts, stageOf(work, 0, 0.25));
  const pen = newPen(arrangement, 1);
  const { width, height } = pen.canvas;
  const pixelsAt = async (time: number): Promise<ImageData> => {
    await paintPicture(pen, await drawAt(time));
    const pixels = pen.getImageData(0, 0, width, height);
    await giveWay(signal);
    return pixels;
  };
  // The frames share one palette, so that no colour flickers.
  const samples = await eachInTurn(film.samples, stageOf(work, 0.25, 0.3), pixelsAt);
  const sampled = await new Blob(samples.map(({ data }) => data)).arrayBuffer();
  const palette = quantize(new Uint8ClampedArray(sampled), UNCHANGED);
  const table = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  await eachInTurn(film.instants, stageOf(work, 0.3, 1), async (time) => {
    const indices = applyPalette((await pixelsAt(time)).data, palette);
    gif.writeFrame(before ? changesSince(before, indices) : indices, width, height, {
      palette: before ? undefined : table,
      delay: film.delayAt(time),
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = indices;
  });
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

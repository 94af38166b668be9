import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { arrangementOf, draw } from "./drawn";
import type { Film } from "./film";
import type { Parts } from "./parts";
import { newPen, paintPicture } from "./raster";
import type { Work } from "./work";
import { eachInTurn, giveWay, stageOf } from "./work";

/** The index past the palette's colours, for a pixel that the frame before has already drawn. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** A looping GIF. */
export async function gifOf(film: Film, parts: Parts, work: Work): Promise<Blob> {
  const { signal } = work.control;
  const arrangement = await arrangementOf(film, film.keyInstants, parts, stageOf(work, 0, 0.25));
  const pen = newPen(arrangement, 1);
  const { width, height } = pen.canvas;
  const pixelsAt = async (time: number): Promise<ImageData> => {
    await paintPicture(pen, await draw(await film.pictureAt(time), parts, signal, arrangement));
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
    const changes = indices.map((colour, index) => (colour === before?.[index] ? UNCHANGED : colour));
    gif.writeFrame(changes, width, height, {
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

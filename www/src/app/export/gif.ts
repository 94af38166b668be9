import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Film } from "../../ui/picture/picture";
import { whileLaidOut } from "./lay-out";
import { newPen, paintPicture } from "./raster";
import { type Flattened, flatten } from "./svg/flatten";

/** The index past the palette's colours, for a pixel that the frame before has already drawn. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** A looping GIF. The page gets a turn between frames. */
export async function gifOf(film: Film, signal: AbortSignal, report: (part: number) => void): Promise<Blob> {
  const flattenedAt = (time: number): Flattened => whileLaidOut(film.pictureAt(time), flatten);
  const sizes = film.samples.map(flattenedAt);
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  // Safari limits the memory of all canvases together and is slow to free it, so every frame uses this one.
  const pen = newPen(width, height);
  const pixelsAt = async (time: number): Promise<ImageData> => {
    await paintPicture(pen, flattenedAt(time), 1);
    return pen.getImageData(0, 0, width, height);
  };
  // The frames share one palette, so that no colour flickers.
  const samples: ImageData[] = [];
  for (const time of film.samples) samples.push(await pixelsAt(time));
  const sampled = await new Blob(samples.map(({ data }) => data)).arrayBuffer();
  const palette = quantize(new Uint8ClampedArray(sampled), UNCHANGED);
  const table = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [frame, time] of film.instants.entries()) {
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    const { data } = await pixelsAt(time);
    const indices = applyPalette(data, palette);
    const changes = indices.map((colour, index) => (colour === before?.[index] ? UNCHANGED : colour));
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : table,
      delay: film.delayAt(time),
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = indices;
    report((frame + 1) / film.instants.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Picture } from "../../ui/picture/drawing";
import { painted } from "./svg";

/** How long a film rests on its first frame and its last. */
export const HOLD_MS = 1600;
/** The index past the palette's colours, for a pixel that the frame before has already drawn. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** A picture that changes with time, and keeps its size. */
export interface Film {
  /** Those that get a frame, in order. */
  readonly instants: readonly number[];
  /** A few that have all of its colours between them. */
  readonly samples: readonly number[];
  pictureAt(time: number): Picture;
  /** In milliseconds. */
  delayAt(time: number): number;
}

/** A looping GIF. The page gets a turn between frames. */
export async function gifOf(film: Film, signal: AbortSignal, report: (part: number) => void): Promise<Blob> {
  const pixelsAt = async (time: number): Promise<ImageData> => {
    const context = await painted(film.pictureAt(time), 1);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };
  // One palette, so that no colour flickers.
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
    const { data, width, height } = await pixelsAt(time);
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

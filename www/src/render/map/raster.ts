/** Smooth dots and lines, straight into pixels. A canvas takes many frames to draw 200,000 shapes of its own. */

import type { Point, Size } from "../../model/map/camera";
import { read } from "../../model/map/space";

/** A dot is placed to a quarter of a pixel. */
const SUBPIXELS = 4;
const OPAQUE = 256;

/** For each place within a pixel, the pixels that a dot covers: an offset and a coverage for each. */
export type Brush = readonly Int32Array[];

export class Raster {
  readonly image: ImageData;
  readonly pixels: Int32Array;
  /** The pixels in a row. */
  readonly #stride: number;

  /** The image reaches `margin` beyond the picture on every side, so a dot of that radius needs no clipping. */
  constructor(
    readonly size: Size,
    readonly margin: number,
  ) {
    this.#stride = size.width + 2 * margin;
    this.image = new ImageData(this.#stride, size.height + 2 * margin);
    this.pixels = new Int32Array(this.image.data.buffer);
  }

  brush(radius: number, opacity: number): Brush {
    const reach = Math.min(Math.ceil(radius + 0.5), this.margin);
    const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
    return Array.from({ length: SUBPIXELS ** 2 }, (_, place) => {
      const x = ((place % SUBPIXELS) + 0.5) / SUBPIXELS - 0.5;
      const y = (Math.floor(place / SUBPIXELS) + 0.5) / SUBPIXELS - 0.5;
      const covered = (down: number, right: number): number[] => {
        const coverage = Math.round(
          Math.min(radius + 0.5 - Math.hypot(right - x, down - y), 1) * opacity * OPAQUE,
        );
        return coverage > 8 ? [down * this.#stride + right, coverage] : [];
      };
      return Int32Array.from(offsets.flatMap((down) => offsets.flatMap((right) => covered(down, right))));
    });
  }

  dot(x: number, y: number, brush: Brush, colour: number): void {
    if (!this.#has(x, y)) return;
    const [column, row] = [(x * SUBPIXELS) | 0, (y * SUBPIXELS) | 0];
    const covered = brush[(row % SUBPIXELS) * SUBPIXELS + (column % SUBPIXELS)] as Int32Array;
    const centre = this.#indexOf(x | 0, y | 0);
    for (let at = 0; at < covered.length; at += 2)
      this.#blend(centre + read(covered, at), colour, read(covered, at + 1));
  }

  /** A hairline, shared between the two pixels that it passes between. */
  line(from: Point, to: Point, colour: number, opacity: number): void {
    const [right, down] = [to.x - from.x, to.y - from.y];
    const steps = Math.max(Math.abs(right), Math.abs(down));
    const isSteep = Math.abs(down) > Math.abs(right);
    const [enters, leaves] = this.#visiblePart(from, right, down);
    for (let step = enters * steps + 0.5; step < leaves * steps; step++) {
      const x = from.x + (right * step) / steps + (isSteep ? 0.5 : 0);
      const y = from.y + (down * step) / steps + (isSteep ? 0 : 0.5);
      const share = (isSteep ? x : y) % 1;
      const index = this.#indexOf(x | 0, y | 0);
      this.#blend(index, colour, (share * opacity * OPAQUE) | 0);
      this.#blend(index - (isSteep ? 1 : this.#stride), colour, ((1 - share) * opacity * OPAQUE) | 0);
    }
  }

  /** The shares of a line's length at which it enters the picture and leaves it. */
  #visiblePart({ x, y }: Point, right: number, down: number): [number, number] {
    if (this.#has(x, y) && this.#has(x + right, y + down)) return [0, 1];
    const across = [-x / right, (this.size.width - x) / right];
    const along = [-y / down, (this.size.height - y) / down];
    return [
      Math.max(0, Math.min(...across), Math.min(...along)),
      Math.min(1, Math.max(...across), Math.max(...along)),
    ];
  }

  #has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.size.width && y < this.size.height;
  }

  #indexOf(column: number, row: number): number {
    return (row + this.margin) * this.#stride + column + this.margin;
  }

  /** Red and blue lie far enough apart to be mixed in one multiplication. */
  #blend(index: number, colour: number, coverage: number): void {
    const under = read(this.pixels, index);
    const rest = OPAQUE - coverage;
    const redAndBlue =
      ((Math.imul(colour & 0xff00ff, coverage) + Math.imul(under & 0xff00ff, rest)) >>> 8) & 0xff00ff;
    const green = (((colour & 0xff00) * coverage + (under & 0xff00) * rest) >>> 8) & 0xff00;
    this.pixels[index] = 0xff000000 | redAndBlue | green;
  }
}

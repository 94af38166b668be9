/** Smooth dots and lines, straight into pixels. A canvas takes many frames to draw 200,000 shapes of its own. */

import type { Point, Projection, Size } from "../camera";
import type { Places } from "../layout";

/** A dot is placed to a quarter of a pixel. */
const SUBPIXELS = 4;
/** A smaller dot is one pixel. */
const LEAST_ROUND = 0.65;
const OPAQUE = 256;

/** Where the dots fall: for each, its pixel or −1 outside the picture, and its place within that. */
export interface Spots {
  readonly pixels: Int32Array;
  readonly within: Uint8Array;
  /** How many are inside. */
  readonly inView: number;
}

/** Red and blue lie far enough apart to be mixed in one multiplication. */
function blend(pixels: Int32Array, index: number, colour: number, coverage: number): void {
  const under = pixels[index] ?? 0;
  const rest = OPAQUE - coverage;
  const redAndBlue =
    ((Math.imul(colour & 0xff00ff, coverage) + Math.imul(under & 0xff00ff, rest)) >> 8) & 0xff00ff;
  const green = (((colour & 0xff00) * coverage + (under & 0xff00) * rest) >> 8) & 0xff00;
  pixels[index] = 0xff000000 | redAndBlue | green;
}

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

  spots({ x, y }: Places, { origin, scale }: Projection): Spots {
    const pixels = new Int32Array(x.length);
    const within = new Uint8Array(x.length);
    let inView = 0;
    for (let dot = 0; dot < x.length; dot++) {
      const across = origin.x + (x[dot] ?? 0) * scale;
      const down = origin.y + (y[dot] ?? 0) * scale;
      const isInView = this.#has(across, down);
      if (isInView) inView += 1;
      pixels[dot] = isInView ? this.#indexOf(across | 0, down | 0) : -1;
      within[dot] =
        ((down * SUBPIXELS) & (SUBPIXELS - 1)) * SUBPIXELS + ((across * SUBPIXELS) & (SUBPIXELS - 1));
    }
    return { pixels, within, inView };
  }

  /** Paints each dot in the colour of its shade, unless that colour is 0. The first dots end up on top. */
  stamp(spots: Spots, shades: Uint8Array, colours: Int32Array, radius: number, opacity = 1): void {
    const { pixels } = this;
    const { pixels: centres, within } = spots;
    const isSolidPixel = radius < LEAST_ROUND && opacity === 1;
    const brush = this.#brush(radius, opacity);
    for (let dot = centres.length - 1; dot >= 0; dot--) {
      const colour = colours[shades[dot] ?? 0] ?? 0;
      const centre = colour === 0 ? -1 : (centres[dot] ?? -1);
      if (centre < 0) continue;
      if (isSolidPixel) pixels[centre] = colour;
      else {
        const covered = brush[within[dot] ?? 0] as Int32Array;
        for (let at = 0; at < covered.length; at += 2)
          blend(pixels, centre + (covered[at] ?? 0), colour, covered[at + 1] ?? 0);
      }
    }
  }

  /** A hairline, shared between the two pixels that it passes between. */
  line(from: Point, to: Point, colour: number, opacity: number): void {
    const right = to.x - from.x;
    const down = to.y - from.y;
    const steps = Math.max(Math.abs(right), Math.abs(down));
    const isSteep = Math.abs(down) > Math.abs(right);
    const [enters, leaves] = this.#visiblePart(from, right, down);
    for (let step = enters * steps + 0.5; step < leaves * steps; step++) {
      const x = from.x + (right * step) / steps + (isSteep ? 0.5 : 0);
      const y = from.y + (down * step) / steps + (isSteep ? 0 : 0.5);
      const share = (isSteep ? x : y) % 1;
      const index = this.#indexOf(x | 0, y | 0);
      blend(this.pixels, index, colour, (share * opacity * OPAQUE) | 0);
      blend(this.pixels, index - (isSteep ? 1 : this.#stride), colour, ((1 - share) * opacity * OPAQUE) | 0);
    }
  }

  /** For each place within a pixel, the pixels that a dot there covers: an offset and a coverage for each. */
  #brush(radius: number, opacity: number): Int32Array[] {
    const reach = Math.min(Math.ceil(radius + 0.5), this.margin);
    const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
    return Array.from({ length: SUBPIXELS ** 2 }, (_, place) => {
      if (radius < LEAST_ROUND) return Int32Array.of(0, opacity * OPAQUE);
      const x = ((place % SUBPIXELS) + 0.5) / SUBPIXELS - 0.5;
      const y = (Math.floor(place / SUBPIXELS) + 0.5) / SUBPIXELS - 0.5;
      const covered = (down: number, right: number): number[] => {
        const coverage = Math.round(
          Math.min(radius + 0.5 - Math.hypot(right - x, down - y), 1) * opacity * OPAQUE,
        );
        return coverage > OPAQUE / 16 ? [down * this.#stride + right, coverage] : [];
      };
      return Int32Array.from(offsets.flatMap((down) => offsets.flatMap((right) => covered(down, right))));
    });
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
}

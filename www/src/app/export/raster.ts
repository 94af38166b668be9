import type { Drawn } from "./drawn";
import { imageOf } from "./image";
import { svgFile } from "./svg/file";
import { giveWay } from "./work";

/** Pictures as pixels. */

/** The largest canvas that a phone allows is 16 million pixels. */
const MOST_PIXELS = 16e6;

interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * A canvas with `scale` pixels to each of the picture's, or as many as are allowed.
 * Safari limits the memory of all canvases together and is slow to free it, so the pictures of one file share a pen.
 */
export function newPen({ width, height }: Size, scale: number): CanvasRenderingContext2D {
  const allowed = Math.min(scale, Math.sqrt(MOST_PIXELS / (width * height)));
  const pixels = { width: Math.round(width * allowed), height: Math.round(height * allowed) };
  const canvas = Object.assign(document.createElement("canvas"), pixels);
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.scale(pixels.width / width, pixels.height / height);
  return pen;
}

export async function paintPicture(pen: CanvasRenderingContext2D, drawn: Drawn): Promise<void> {
  const image = await imageOf(svgFile(drawn));
  await giveWay();
  pen.drawImage(image, 0, 0, drawn.width, drawn.height);
  // WebKit often leaves out an image that is nested in an SVG, so the canvases are painted directly.
  for (const { canvas, place } of drawn.canvases)
    pen.drawImage(canvas, place.x, place.y, place.width, place.height);
}

export async function pngOf(drawn: Drawn, pen = newPen(drawn, 2)): Promise<Blob> {
  await paintPicture(pen, drawn);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG")))),
  );
}

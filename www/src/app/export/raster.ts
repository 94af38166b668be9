/** Pictures as pixels. */

import type { Picture } from "../../ui/picture/picture";
import { imageOf } from "./image";
import { whileLaidOut } from "./lay-out";
import { svgFile } from "./svg/file";
import { type Flattened, flatten } from "./svg/flatten";

/** The largest canvas that a phone allows is 16 million pixels. */
const MOST_PIXELS = 16e6;

export function newPen(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Covers the pen's whole canvas with white, and paints the picture in its top left corner. */
export async function paintPicture(
  pen: CanvasRenderingContext2D,
  flattened: Flattened,
  scale: number,
): Promise<void> {
  const image = await imageOf(svgFile(flattened));
  pen.fillStyle = "#ffffff";
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.drawImage(image, 0, 0, flattened.width * scale, flattened.height * scale);
  // WebKit often leaves out an image that is nested in an SVG, so the canvases are painted directly.
  for (const { canvas, place } of flattened.canvases) {
    pen.drawImage(canvas, place.x * scale, place.y * scale, place.width * scale, place.height * scale);
  }
}

export async function pngOf(picture: Picture): Promise<Blob> {
  const flattened = whileLaidOut(picture, flatten);
  const { width, height } = flattened;
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  const pen = newPen(Math.round(width * scale), Math.round(height * scale));
  await paintPicture(pen, flattened, scale);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG")))),
  );
}

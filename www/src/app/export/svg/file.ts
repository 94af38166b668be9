import type { Drawn, PlacedCanvas } from "../drawn";
import { tag, xmlText } from "./tag";

/** An SVG file of the markup alone, without the canvases. */
export function svgFile({ width, height, fontFamily, markup }: Drawn): Blob {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": fontFamily,
  };
  return new Blob(['<?xml version="1.0" encoding="UTF-8"?>\n', tag("svg", attributes, markup)], {
    type: "image/svg+xml",
  });
}

/** Some office programs read only the older `xlink:href`. */
function embedded({ canvas, place: { x, y, width, height } }: PlacedCanvas): string {
  const source = { "xmlns:xlink": "http://www.w3.org/1999/xlink", "xlink:href": canvas.toDataURL() };
  return tag("image", { x, y, width, height, ...source });
}

/** An SVG file that stands alone. It has no style sheet, and holds each canvas as an image. */
export function svgOf(drawn: Drawn): Blob {
  const title = drawn.name && tag("title", {}, xmlText(drawn.name));
  return svgFile({ ...drawn, markup: [title, drawn.markup, ...drawn.canvases.map(embedded)].join("") });
}

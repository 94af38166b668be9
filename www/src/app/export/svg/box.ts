/** The background and the borders of an HTML element, as SVG shapes. */

import { colourOf, hexOf, mixed, paint } from "./colour";
import { type Attributes, rounded, tag } from "./tag";

const SIDES = ["top", "right", "bottom", "left"] as const;
type Side = (typeof SIDES)[number];
const CORNERS = ["top-left", "top-right", "bottom-right", "bottom-left"] as const;

/** A box with round corners, drawn `inset` inside its edge. */
function outline(box: DOMRect, style: CSSStyleDeclaration, inset: number, attributes: Attributes): string {
  const x = box.x + inset;
  const y = box.y + inset;
  const width = box.width - 2 * inset;
  const height = box.height - 2 * inset;
  const shorter = Math.min(width, height);
  const radii = CORNERS.map((corner) => {
    const radius = style.getPropertyValue(`border-${corner}-radius`);
    const length = Number.parseFloat(radius) * (radius.endsWith("%") ? shorter / 100 : 1);
    return rounded(Math.max(Math.min(length - inset, shorter / 2), 0));
  });
  if (new Set(radii).size === 1)
    return tag("rect", { x, y, width, height, rx: radii[0] || undefined, ...attributes });

  const [topLeft = 0, topRight = 0, bottomRight = 0, bottomLeft = 0] = radii;
  const turn = (radius: number, right: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${down * radius}`;
  const path = [
    `M${rounded(x)} ${rounded(y + topLeft)}${turn(topLeft, 1, -1)}`,
    `H${rounded(x + width - topRight)}${turn(topRight, 1, 1)}`,
    `V${rounded(y + height - bottomRight)}${turn(bottomRight, -1, 1)}`,
    `H${rounded(x + bottomLeft)}${turn(bottomLeft, -1, -1)}Z`,
  ];
  return tag("path", { d: path.join(""), ...attributes });
}

/** A gradient is taken to run from left to right, with its colours evenly spaced, as those of a legend do. */
function gradient(box: DOMRect, style: CSSStyleDeclaration): string {
  const stops = (style.backgroundImage.match(/(rgba?|color)\([^)]*\)/g) ?? []).map(colourOf);
  const [first, second] = stops;
  if (!first || !second) return "";
  // Where a browser lacks `color-mix()`, the build mixes two colours with a gradient far longer than its box.
  const end = /(\d{3,})%\)$/.exec(style.backgroundImage)?.[1];
  if (Number(end) > 100)
    return outline(box, style, 0, paint("fill", mixed(first, second, Number(end) / 10_000)));

  const id = `ramp-${Math.round(box.x)}-${Math.round(box.y)}`;
  const ramp = stops.map((stop, index) =>
    tag("stop", { offset: index / (stops.length - 1), "stop-color": hexOf(stop) }),
  );
  return (
    tag("defs", {}, tag("linearGradient", { id }, ramp.join(""))) +
    outline(box, style, 0, { fill: `url(#${id})` })
  );
}

function background(box: DOMRect, style: CSSStyleDeclaration): string {
  if (style.backgroundImage !== "none") return gradient(box, style);
  const colour = colourOf(style.backgroundColor);
  return colour.alpha > 0 ? outline(box, style, 0, paint("fill", colour)) : "";
}

/** The line along the middle of one side's border. A dotted border is a row of round dots, and any other is solid. */
function edge(box: DOMRect, side: Side, width: number, isDotted: boolean): Attributes {
  const half = width / 2;
  const middle = {
    top: box.top + half,
    right: box.right - half,
    bottom: box.bottom - half,
    left: box.left + half,
  }[side];
  const ends =
    side === "top" || side === "bottom"
      ? { x1: box.left, y1: middle, x2: box.right, y2: middle }
      : { x1: middle, y1: box.top, x2: middle, y2: box.bottom };
  return isDotted ? { ...ends, "stroke-dasharray": `0 ${2 * width}`, "stroke-linecap": "round" } : ends;
}

/** A border on all four sides is drawn as its top is, and follows the box's round corners. */
function borders(box: DOMRect, style: CSSStyleDeclaration): string {
  const border = (side: Side, part: string): string => style.getPropertyValue(`border-${side}-${part}`);
  const widthOf = (side: Side): number => Number.parseFloat(border(side, "width"));
  const strokeOf = (side: Side): Attributes => ({
    ...paint("stroke", colourOf(border(side, "color"))),
    "stroke-width": widthOf(side),
  });
  const drawn = SIDES.filter((side) => widthOf(side) > 0);
  if (drawn.length === SIDES.length)
    return outline(box, style, widthOf("top") / 2, { fill: "none", ...strokeOf("top") });
  const lines = drawn.map((side) =>
    tag("line", { ...edge(box, side, widthOf(side), border(side, "style") === "dotted"), ...strokeOf(side) }),
  );
  return lines.join("");
}

/** Browsers paint a box on whole pixels, which keeps thin lines sharp and leaves no seam between neighbours. */
export function snapped({ left, top, right, bottom }: DOMRect): DOMRect {
  const x = Math.round(left);
  const y = Math.round(top);
  return new DOMRect(x, y, Math.round(right) - x, Math.round(bottom) - y);
}

export function boxMarkup(element: Element, style: CSSStyleDeclaration): string {
  const boxes = [...element.getClientRects()]
    .map(snapped)
    .filter(({ width, height }) => width > 0 && height > 0);
  return boxes.map((box) => background(box, style) + borders(box, style)).join("");
}

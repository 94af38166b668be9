/** The page's own SVG, with its styles written out as attributes and every length as a plain number. */

import { giveWay } from "../work";
import { colourOf, paint } from "./colour";
import { type Attributes, rounded, tag, xmlText } from "./tag";
import { BASELINE_DROP, fontOf } from "./text";

const GEOMETRY = new Set("d points transform x y x1 y1 x2 y2 cx cy r rx ry width height".split(" "));

/** The browser resolves a length in percent or em, which other programs would misplace. */
function lengthOf(element: Element, name: string): number {
  const { baseVal } = Reflect.get(element, name) as SVGAnimatedLength | SVGAnimatedLengthList;
  if (baseVal instanceof SVGLength) return baseVal.value;
  return baseVal.numberOfItems > 0 ? baseVal.getItem(0).value : 0;
}

function geometryOf(element: Element): Attributes {
  const geometry: Attributes = {};
  for (const name of element.getAttributeNames().filter((one) => GEOMETRY.has(one))) {
    const value = element.getAttribute(name) ?? "";
    geometry[name] = /(%|em)$/.test(value.slice(-2)) ? lengthOf(element, name) : value;
  }
  return geometry;
}

/** Office programs ignore `dominant-baseline`, so the baseline is worked out here. */
function letteringOf(text: Element, style: CSSStyleDeclaration): Attributes {
  const size = Number.parseFloat(style.fontSize) * (Number(style.scale) || 1);
  const drop = style.dominantBaseline === "central" ? size * BASELINE_DROP : 0;
  const place = (axis: "x" | "y"): number =>
    [axis, `d${axis}`].reduce((sum, name) => sum + (text.hasAttribute(name) ? lengthOf(text, name) : 0), 0);
  return { x: place("x"), y: place("y") + drop, "text-anchor": style.textAnchor, ...fontOf(style, size) };
}

function strokeOf(style: CSSStyleDeclaration): Attributes {
  return {
    ...paint("stroke", colourOf(style.stroke), Number(style.strokeOpacity)),
    "stroke-width": style.strokeWidth.replace("px", ""),
    "stroke-dasharray": style.strokeDasharray.replaceAll("px", ""),
    "stroke-linejoin": style.strokeLinejoin,
    "stroke-linecap": style.strokeLinecap,
  };
}

function leafMarkup(element: Element, style: CSSStyleDeclaration): string {
  const isText = element.localName === "text";
  const content = isText ? xmlText(element.textContent ?? "") : "";
  const filled = {
    ...geometryOf(element),
    ...(isText && letteringOf(element, style)),
    ...paint("fill", colourOf(style.fill), Number(style.fillOpacity)),
    opacity: style.opacity === "1" ? undefined : style.opacity,
  };
  if (style.stroke === "none") return tag(element.localName, filled, content);
  const stroked = tag(element.localName, { ...filled, ...strokeOf(style) }, content);
  // Office programs ignore `paint-order`, so a fill that covers its stroke is drawn a second time.
  return style.paintOrder.startsWith("stroke") ? stroked + tag(element.localName, filled, content) : stroked;
}

async function childrenMarkup(parent: Element, signal?: AbortSignal): Promise<string> {
  await giveWay(signal);
  let markup = "";
  for (const child of parent.children) markup += await shapeMarkup(child, signal);
  return markup;
}

async function shapeMarkup(element: Element, signal?: AbortSignal): Promise<string> {
  if (element.localName === "title") return "";
  const style = getComputedStyle(element);
  if (style.display === "none") return "";
  if (element instanceof SVGSVGElement) {
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => lengthOf(element, name));
    return svgMarkup(element, new DOMRect(x, y, width, height), signal);
  }
  if (element.localName !== "g") return leafMarkup(element, style);
  const opacity = style.opacity === "1" ? undefined : style.opacity;
  return tag("g", { ...geometryOf(element), opacity }, await childrenMarkup(element, signal));
}

/** The transform that fits an `<svg>`'s view box into its place: stretched if it says so, or else centred. */
function fitting(svg: SVGSVGElement, place: DOMRect): string {
  const view = svg.hasAttribute("viewBox")
    ? svg.viewBox.baseVal
    : new DOMRect(0, 0, place.width, place.height);
  const stretches = svg.getAttribute("preserveAspectRatio") === "none";
  const fits = { across: place.width / view.width, down: place.height / view.height };
  const across = stretches ? fits.across : Math.min(fits.across, fits.down);
  const down = stretches ? fits.down : across;
  const x = place.x + place.width / 2 - (view.x + view.width / 2) * across;
  const y = place.y + place.height / 2 - (view.y + view.height / 2) * down;
  return `translate(${rounded(x)} ${rounded(y)}) scale(${+across.toPrecision(5)} ${+down.toPrecision(5)})`;
}

/** An `<svg>` becomes a group, since office programs misplace one inside another. Nothing is clipped to it. */
export async function svgMarkup(svg: SVGSVGElement, place: DOMRect, signal?: AbortSignal): Promise<string> {
  if (place.width === 0 || place.height === 0) return "";
  return tag("g", { transform: fitting(svg, place) }, await childrenMarkup(svg, signal));
}

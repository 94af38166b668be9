/**
 * From laid-out HTML to plain SVG, since most programs other than browsers read little CSS.
 * Elements are drawn in the order of the document. Shadows, filters, CSS transforms and pseudo-elements are left out.
 */

import { boxMarkup, snapped } from "./box";
import { svgMarkup } from "./shapes";
import { tag } from "./tag";
import { textMarkup } from "./text";

export interface PlacedCanvas {
  readonly canvas: HTMLCanvasElement;
  readonly place: DOMRect;
}

export interface Flattened {
  readonly width: number;
  readonly height: number;
  readonly fontFamily: string;
  /** Everything but the canvases, as SVG content. */
  readonly markup: string;
  /** These lie over the markup. */
  readonly canvases: readonly PlacedCanvas[];
}

/** The page hides by clipping what only a screen reader is meant to find. */
function isHidden({ display, visibility, clipPath }: CSSStyleDeclaration): boolean {
  return display === "none" || visibility === "hidden" || clipPath !== "none";
}

/** A template splits a sentence into several text nodes, which are joined again here. */
function contentMarkup(parent: Element, style: CSSStyleDeclaration): string {
  let markup = "";
  let run: Text[] = [];
  for (const node of parent.childNodes) {
    if (node instanceof Text) run.push(node);
    if (!(node instanceof Element)) continue;
    markup += textMarkup(run, style) + elementMarkup(node);
    run = [];
  }
  return markup + textMarkup(run, style);
}

function elementMarkup(element: Element): string {
  const style = getComputedStyle(element);
  if (isHidden(style)) return "";
  const content =
    element instanceof SVGSVGElement
      ? svgMarkup(element, element.getBoundingClientRect())
      : contentMarkup(element, style);
  const markup = boxMarkup(element, style) + content;
  return style.opacity === "1" ? markup : tag("g", { opacity: style.opacity }, markup);
}

export function flatten(root: HTMLElement): Flattened {
  const { x, y, width, height } = snapped(root.getBoundingClientRect());
  // Every place is measured from the window's corner, which moves when a phone's page is zoomed.
  const markup = tag("g", { transform: `translate(${-x} ${-y})` }, elementMarkup(root));
  const canvases = [...root.querySelectorAll("canvas")].map((canvas) => {
    const box = snapped(canvas.getBoundingClientRect());
    return { canvas, place: new DOMRect(box.x - x, box.y - y, box.width, box.height) };
  });
  const fontFamily = getComputedStyle(root).fontFamily.replaceAll('"', "'");
  return { width, height, fontFamily, markup, canvases };
}

/**
 * From laid-out HTML to plain SVG, since most programs other than browsers read little CSS. Elements are drawn in the
 * order of the document. Shadows, filters, CSS transforms and pseudo-elements are left out.
 * Nothing is clipped, so text that the screen cuts short needs a rule under `.exported` that lets it wrap.
 */

import { giveWay } from "../work";
import { boxMarkup } from "./box";
import { svgMarkup } from "./shapes";
import { tag } from "./tag";
import { textMarkup } from "./text";

/** The page hides by clipping what only a screen reader is meant to find. */
export function isHidden({ display, visibility, clipPath }: CSSStyleDeclaration): boolean {
  return display === "none" || visibility === "hidden" || clipPath !== "none";
}

/** A template splits a sentence into several text nodes, which are joined again here. */
async function contentMarkup(
  parent: Element,
  style: CSSStyleDeclaration,
  signal?: AbortSignal,
): Promise<string> {
  let markup = "";
  let run: Text[] = [];
  for (const node of parent.childNodes) {
    if (node instanceof Text) run.push(node);
    if (!(node instanceof Element)) continue;
    markup += textMarkup(run, style) + (await flatten(node, signal));
    run = [];
  }
  return markup + textMarkup(run, style);
}

/** An element as SVG content, at its place in the window. Its canvases are left out. */
export async function flatten(element: Element, signal?: AbortSignal): Promise<string> {
  await giveWay(signal);
  const style = getComputedStyle(element);
  if (isHidden(style)) return "";
  const content =
    element instanceof SVGSVGElement
      ? await svgMarkup(element, element.getBoundingClientRect(), signal)
      : await contentMarkup(element, style, signal);
  const markup = boxMarkup(element, style) + content;
  return style.opacity === "1" ? markup : tag("g", { opacity: style.opacity }, markup);
}

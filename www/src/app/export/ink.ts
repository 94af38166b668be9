/** Where a laid-out element shows anything, which is often less than the room that it has. */

import type { Box } from "./arrangement";
import { boxRound } from "./arrangement";
import { boxMarkup } from "./svg/box";
import { isHidden } from "./svg/flatten";

function textBox(text: Text): DOMRect {
  const range = new Range();
  range.selectNodeContents(text);
  return range.getBoundingClientRect();
}

function boxesOf(node: Node): DOMRect[] {
  if (node instanceof Text) return node.data.trim() ? [textBox(node)] : [];
  if (!(node instanceof Element)) return [];
  const style = getComputedStyle(node);
  if (isHidden(style)) return [];
  if (node instanceof SVGSVGElement) return [...node.children].map((shape) => shape.getBoundingClientRect());
  const isPainted = node instanceof HTMLCanvasElement || boxMarkup(node, style) !== "";
  return [...(isPainted ? [node.getBoundingClientRect()] : []), ...[...node.childNodes].flatMap(boxesOf)];
}

/** The box round all that an element shows, measured from the element's own corner. */
export function inkOf(element: Element): Box | undefined {
  const { x, y } = element.getBoundingClientRect();
  const shown = boxesOf(element).filter(({ width, height }) => width > 0 || height > 0);
  return boxRound(
    shown.map(({ left, top, right, bottom }) => ({
      left: left - x,
      top: top - y,
      right: right - x,
      bottom: bottom - y,
    })),
  );
}

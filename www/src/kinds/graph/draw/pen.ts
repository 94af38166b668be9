/**
 * What the pointer and the keys do to a graph that is being drawn. A tap on the sheet makes a node. A drag from a
 * node makes an edge if it ends on another node, and otherwise moves it.
 */

import { nothing, type SVGTemplateResult, svg } from "lit";
import { consume, isTyping } from "../../../ui/events";
import { hasEstimates, nameOf, nodeNamed } from "../graph";
import { type Drawing, sheetOf } from "../picture/drawing";
import { outline } from "../picture/picture";
import { curveBetween, distance, offset, type Point, pathOf } from "../picture/shapes";
import { edgeNear, focusNode, type GraphInput, nodeNear, pointOf, type Stop, stopOf } from "../picture/stops";
import { moveNode } from "./edits";
import { beginsNumber, focusNumber, focusSheet, numberFieldNear } from "./focus";
import type { Selection } from "./selection";

/** Shift and an arrow move a node this far. */
const NUDGES: Readonly<Record<string, Point>> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};

/** One press of the pointer. */
interface Press {
  readonly from: Point;
  readonly node: number | undefined;
  /** Where the pointer is, once it has gone too far for a tap, and the other node that it is over. */
  to?: Point;
  over?: number | undefined;
}

export class Pen implements GraphInput {
  readonly draws = true;
  #press: Press | undefined;
  #tappedNumber = false;

  constructor(private readonly selection: Selection) {}

  get cursor(): number | undefined {
    const { node, edge, canvas } = this.selection;
    return node?.index ?? nodeNamed(canvas.board, edge?.from);
  }

  get #drawing(): Drawing {
    return sheetOf(this.selection.canvas.board);
  }

  /** What letting go would do: an edge to the node under the pointer, or else the node at its new place. */
  get ghost(): SVGTemplateResult | typeof nothing {
    const { nodes, radius } = this.#drawing;
    const { node, to, over } = this.#press ?? {};
    const source = nodes[node ?? -1];
    if (!source || !to) return nothing;
    const target = nodes[over ?? -1];
    const end = target ?? { at: to, radius, halfWidth: radius };
    const grow = target ? 0.25 * radius : 0;
    return svg`<g class="ghost ${target ? "joins" : ""}"><path d=${pathOf(curveBetween(source, end, 0))} />
      ${outline(end, "halo", grow, 3)}</g>`;
  }

  press({ node, arc }: Stop): void {
    const { selection } = this;
    const { board } = selection.canvas;
    if (arc) selection.pickEdge(board.edges[arc.edge]);
    else selection.pickNode(nameOf(board, node));
  }

  handleEvent(event: Event): void {
    if (isTyping(event)) return;
    if (event instanceof KeyboardEvent) this.#key(event);
    else if (event.type === "pointerdown") this.#begin(event as PointerEvent);
    else if (event.type === "click") this.#click(event);
    else if (!this.#press) return;
    else if (event.type === "pointermove") this.#drag(event as PointerEvent, this.#press);
    else this.#end(event as PointerEvent, this.#press);
  }

  #begin(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const picture = event.currentTarget as HTMLElement;
    // Taking the focus commits a number that was being typed, before anything else is picked.
    focusSheet(picture);
    picture.setPointerCapture(event.pointerId);
    const { point, reach } = pointOf(event, this.#drawing);
    this.#press = { from: point, node: nodeNear(this.#drawing, point, reach) };
  }

  #drag(event: PointerEvent, press: Press): void {
    const { point, reach } = pointOf(event, this.#drawing);
    if (!press.to && distance(point, press.from) < reach / 2) return;
    const near = nodeNear(this.#drawing, point, reach + this.#drawing.radius / 2);
    press.to = point;
    press.over = near === press.node ? undefined : near;
    this.selection.canvas.changed();
  }

  #end(event: PointerEvent, { from, node, to, over }: Press): void {
    const { selection } = this;
    this.#press = undefined;
    selection.canvas.changed();
    if (event.type === "pointercancel") return;
    // A mouse has put the focus on the node where it went down, and a typed cost would become that node's h.
    focusSheet(event.currentTarget as Element);
    const name = nameOf(selection.canvas.board, node ?? -1);
    if (!to) {
      const picture = event.currentTarget as Element;
      this.#tap(event, from, node);
      // A browser may send no click for a tap that closely follows a drag.
      if (this.#tappedNumber) queueMicrotask(() => focusNumber(picture));
    } else if (node !== undefined && over !== undefined) selection.join(node, over);
    else if (node !== undefined) {
      const at = offset(this.#drawing.nodes[node]?.at ?? from, [to[0] - from[0], to[1] - from[1]]);
      selection.edit((graph) => moveNode(graph, name, at));
    }
  }

  /** A tap on a number begins typing it. */
  #tap(event: PointerEvent, point: Point, node: number | undefined): void {
    const { selection } = this;
    const { board } = selection.canvas;
    const drawing = this.#drawing;
    this.#tappedNumber = node === undefined && isOverField(event);
    if (this.#tappedNumber) return;
    const isOn = (label: Point | undefined): boolean =>
      label !== undefined && distance(label, point) < drawing.labelType;
    const tagged = hasEstimates(board) && !drawing.isDense ? drawing.tags.findIndex(isOn) : -1;
    const edge = edgeNear(drawing, point, pointOf(event, drawing).reach);
    this.#tappedNumber =
      node === undefined && (tagged >= 0 || (edge !== undefined && isOn(drawing.costs[edge])));
    if (node !== undefined || tagged >= 0) selection.pickNode(nameOf(board, node ?? tagged));
    else if (edge !== undefined) selection.pickEdge(board.edges[edge]);
    else selection.addNodeAt(point);
  }

  /** A finger's click takes the focus from the field. Giving it back there also brings up a phone's keyboard. */
  #click({ currentTarget }: Event): void {
    if (this.#tappedNumber) focusNumber(currentTarget as Element);
    this.#tappedNumber = false;
  }

  #key(event: KeyboardEvent): void {
    const { selection } = this;
    const picture = event.currentTarget as HTMLElement;
    const stop = stopOf(event, { graph: selection.canvas.board });
    const nudge = event.shiftKey ? NUDGES[event.key] : undefined;
    const isDeleting = event.key === "Delete" || event.key === "Backspace";
    const isDigit = beginsNumber(event);
    if (stop && (nudge || isDeleting || isDigit)) this.press(stop);
    const { node } = selection;
    if (isDigit) {
      // The digit itself goes to the field, which is drawn before the browser types it.
      queueMicrotask(() => focusNumber(picture));
      event.stopPropagation();
      return;
    }
    if (nudge && node) {
      const at = offset(this.#drawing.nodes[node.index]?.at ?? [0, 0], nudge);
      selection.edit((graph) => moveNode(graph, node.name, at), `move ${node.name}`);
    } else if (isDeleting) {
      focusSheet(picture);
      selection.remove();
    } else if (event.key === "Escape" && (node || selection.edge)) selection.pickNode(undefined);
    else if (!stop && (event.key === "ArrowDown" || event.key === "ArrowUp"))
      focusNode(picture, this.cursor ?? 0);
    else return;
    consume(event);
  }
}

/** The field lets the pointer through, so that a node under it can still be dragged. */
function isOverField({ currentTarget, clientX: x, clientY: y }: PointerEvent): boolean {
  const box = numberFieldNear(currentTarget as Element)?.getBoundingClientRect();
  return box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

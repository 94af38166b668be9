/** Reading pointers, the wheel and keys on a map. Points are in CSS pixels from its top left corner. */

import { ARROWS } from "../../kinds/grid/cursor";
import { consume } from "../../ui/events";
import type { Point } from "./camera";

export interface Surface {
  readonly isZoomed: boolean;
  /** Whether the wheel alone zooms. If not, it scrolls the page, and zooms only with Ctrl held. */
  readonly takesWheel: boolean;
  readonly middle: Point;
  /** Magnifies by `factor`, and takes what is at `from` to `to`. */
  move(from: Point, to: Point, factor?: number): void;
  point(at: Point | undefined): void;
  /** The nearest dot within `reach`, or else none. */
  pick(at: Point, reach: number): void;
}

/** A press that moves less than this is a click. */
const SLOP = 5;
export const REACH = { mouse: 10, finger: 22 };
const KEY_STRIDE = 48;
export const ZOOM_STEP = 1.6;
const ZOOM_KEYS: Readonly<Record<string, number>> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
  "0": 0,
};

function pointOf({ offsetX: x, offsetY: y }: MouseEvent): Point {
  return { x, y };
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function between(one: Point, other: Point): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

export class Gestures {
  /** Where each pointer that is down was last. */
  readonly #pointers = new Map<number, Point>();
  /** Where the press began, for as long as it may still be a click. */
  #press: Point | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly surface: Surface,
  ) {
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    element.addEventListener("pointerleave", () => surface.point(undefined));
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    element.addEventListener("keydown", (event) => this.#key(event) && consume(event));
  }

  #down(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.element.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, pointOf(event));
    this.#press = this.#pointers.size === 1 ? pointOf(event) : undefined;
  }

  #move(event: PointerEvent): void {
    const from = this.#pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from) {
      this.surface.point(to);
      return;
    }
    if (this.#press && distance(this.#press, to) < SLOP) return;
    this.#press = undefined;
    const [, other] = [...this.#pointers].find(([id]) => id !== event.pointerId) ?? [];
    this.#pointers.set(event.pointerId, to);
    if (other)
      this.surface.move(
        between(from, other),
        between(to, other),
        distance(to, other) / (distance(from, other) || 1),
      );
    else this.surface.move(from, to);
  }

  #up(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId) || !this.#press) return;
    this.surface.pick(this.#press, REACH[event.pointerType === "touch" ? "finger" : "mouse"]);
  }

  /** With the whole map in view, turning the wheel further out scrolls the page. */
  #wheel(event: WheelEvent): void {
    const canZoom = event.deltaY < 0 || this.surface.isZoomed;
    if (!event.ctrlKey && !(this.surface.takesWheel && canZoom)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as a wheel with Ctrl held, in small steps.
    this.surface.move(pointOf(event), pointOf(event), Math.exp(-pixels / (event.ctrlKey ? 100 : 300)));
  }

  /** With the whole map in view, the arrows are left to step the search. */
  #key({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const { surface } = this;
    const { middle } = surface;
    const way = surface.isZoomed && ARROWS[key];
    const factor = ZOOM_KEYS[key];
    if (ctrlKey || metaKey || altKey) return false;
    if (way) surface.move({ x: middle.x + way[1] * KEY_STRIDE, y: middle.y + way[0] * KEY_STRIDE }, middle);
    else if (factor !== undefined) surface.move(middle, middle, factor);
    else if (key === "Enter") surface.pick(middle, Infinity);
    else return false;
    return true;
  }
}

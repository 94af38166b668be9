import { mdiFitToScreenOutline, mdiMinus, mdiPlus } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { mapWords } from "../../i18n/map";
import type { Lang } from "../../i18n/table";
import {
  type Camera,
  MOST_ZOOM,
  moved,
  nearestDot,
  type Point,
  projectionOf,
  type Size,
} from "../../model/map/camera";
import { button } from "../../render/controls";
import { MapPainter, type MapScene } from "../../render/map/painter";
import { DARK, LIGHT } from "../../render/map/palette";
import { Gestures, REACH, type Surface, ZOOM_STEP } from "./gestures";

/** Finer than this is not seen, and takes longer to paint. */
const MOST_RATIO = 2;

interface Listener {
  /** The reader has panned or zoomed. */
  look(camera: Camera): void;
  changed(): void;
  picked?(dot: number | undefined): void;
}

/** A map on the page: its canvas, and the dots that the reader points at and picks on it. */
export class MapPane implements Surface {
  hovered: number | undefined;
  picked: number | undefined;
  readonly #canvas = Object.assign(document.createElement("canvas"), { tabIndex: 0 });
  readonly #resizing = new ResizeObserver(() => this.#paint());
  readonly #scheme = matchMedia("(prefers-color-scheme: dark)");
  readonly #disposal = new AbortController();
  #scene: MapScene | undefined;
  #painter: MapPainter | undefined;
  #frame: number | undefined;

  constructor(private readonly listener: Listener) {
    this.#canvas.setAttribute("role", "img");
    this.#resizing.observe(this.#canvas);
    this.#scheme.addEventListener("change", () => this.#paintSoon(), { signal: this.#disposal.signal });
    new Gestures(this.#canvas, this);
  }

  /** The dot whose board is wanted, if the reader has chosen one. */
  get pointed(): number | undefined {
    return this.hovered ?? this.picked;
  }

  get isZoomed(): boolean {
    return (this.#scene?.camera.zoom ?? 1) > 1;
  }

  get middle(): Point {
    return { x: this.#size.width / 2, y: this.#size.height / 2 };
  }

  get #size(): Size {
    return { width: this.#canvas.clientWidth, height: this.#canvas.clientHeight };
  }

  /** `description` is for those who can't see it. */
  show(scene: MapScene, description: string): void {
    // A search's own tree numbers its dots in its own way.
    if (scene.chart.space.count !== this.#scene?.chart.space.count) {
      this.hovered = undefined;
      this.picked = undefined;
    }
    this.#scene = scene;
    this.#canvas.setAttribute("aria-label", description);
    this.#paintSoon();
  }

  move(from: Point, to: Point, factor?: number): void {
    if (!this.#scene) return;
    const camera = moved(this.#scene.camera, this.#scene.chart.places, this.#size, from, to, factor);
    this.#scene = { ...this.#scene, camera };
    this.listener.look(camera);
    this.listener.changed();
  }

  point(at: Point | undefined): void {
    const hovered = at && this.#dotNear(at, REACH.mouse);
    if (hovered === this.hovered) return;
    this.hovered = hovered;
    this.listener.changed();
  }

  pick(at: Point, reach: number): void {
    this.picked = this.#dotNear(at, reach);
    this.listener.picked?.(this.picked);
    this.listener.changed();
  }

  dispose(): void {
    cancelAnimationFrame(this.#frame ?? 0);
    this.#resizing.disconnect();
    this.#disposal.abort();
  }

  /** A small pane has no buttons, and is zoomed by gestures and keys alone. */
  render(lang: Lang, isSmall = false): TemplateResult {
    const words = mapWords[lang];
    const zoom = (icon: string, label: string, factor: number, disabled: boolean): TemplateResult =>
      button({
        kind: "bare",
        icon,
        label,
        disabled,
        action: () => this.move(this.middle, this.middle, factor),
      });
    const buttons = html`<div class="map-zoom">
      ${zoom(mdiPlus, words.zoomIn, ZOOM_STEP, this.#scene?.camera.zoom === MOST_ZOOM)}
      ${zoom(mdiMinus, words.zoomOut, 1 / ZOOM_STEP, !this.isZoomed)}
      ${zoom(mdiFitToScreenOutline, words.fit, 0, !this.isZoomed)}
    </div>`;
    return html`<div class="map ${isSmall ? "" : "zoomable"} ${this.isZoomed ? "zoomed" : ""} ${this.hovered === undefined ? "" : "pointing"}">
      ${this.#canvas}<p class="map-keys">${words.keys}</p>${isSmall ? nothing : buttons}
    </div>`;
  }

  /** Among crowded dots, those that the search has touched come first. */
  #dotNear(at: Point, reach: number): number | undefined {
    if (!this.#scene) return undefined;
    const { chart, camera, flood } = this.#scene;
    const projection = projectionOf(camera, chart.places, this.#size);
    const touched =
      flood && nearestDot(projection, chart.places, at, REACH.mouse / 2, (dot) => Boolean(flood.marks[dot]));
    return touched ?? nearestDot(projection, chart.places, at, reach);
  }

  #paintSoon(): void {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#paint();
    });
  }

  #paint(): void {
    const canvas = this.#canvas;
    const ratio = Math.min(devicePixelRatio, MOST_RATIO);
    const [width, height] = [Math.round(canvas.clientWidth * ratio), Math.round(canvas.clientHeight * ratio)];
    const pen = canvas.getContext("2d", { alpha: false });
    if (!this.#scene || !pen || width === 0 || height === 0) return;
    if (!this.#painter || canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#painter = new MapPainter({ width, height }, ratio);
    }
    // The style sheet says which theme is in force by making the canvas's colour black or white.
    const palette = getComputedStyle(canvas).color === "rgb(255, 255, 255)" ? DARK : LIGHT;
    this.#painter.paint(pen, { ...this.#scene, pointed: this.pointed }, palette);
    canvas.dataset.painted = "";
  }
}

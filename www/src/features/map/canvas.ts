import { html, type TemplateResult } from "lit";
import type { Scope } from "../../engine/scope";
import type { Lang } from "../../i18n/table";
import { MapPainter, type MapScene } from "./picture/painter";
import { DARK, LIGHT } from "./picture/palette";

/** More pixels to a CSS pixel than this are not seen, and take longer to paint. */
const MOST_RATIO = 2;

/** A map on the page, kept painted at its size and in its theme. */
export class MapCanvas {
  protected readonly canvas = document.createElement("canvas");
  protected scene: MapScene | undefined;
  readonly #resizing = new ResizeObserver(() => this.#paint());
  readonly #scheme = matchMedia("(prefers-color-scheme: dark)");
  #painter: MapPainter | undefined;
  #frame: number | undefined;

  constructor(scope: Scope) {
    this.canvas.setAttribute("role", "img");
    this.#resizing.observe(this.canvas);
    this.#scheme.addEventListener("change", () => this.#paintSoon(), { signal: scope.signal });
    scope.onClose(() => {
      cancelAnimationFrame(this.#frame ?? 0);
      this.#resizing.disconnect();
    });
  }

  /** The dot whose board is wanted, if the reader has chosen one. */
  get pointed(): number | undefined {
    return undefined;
  }

  /** `description` is for those who can't see it. */
  show(scene: MapScene, description: string): void {
    this.scene = scene;
    this.canvas.setAttribute("aria-label", description);
    this.#paintSoon();
  }

  render(_lang: Lang): TemplateResult {
    return html`<div class="map">${this.canvas}</div>`;
  }

  #paintSoon(): void {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#paint();
    });
  }

  #paint(): void {
    const { canvas } = this;
    const ratio = Math.min(devicePixelRatio, MOST_RATIO);
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    const pen = canvas.getContext("2d", { alpha: false });
    if (!this.scene || !pen || width === 0 || height === 0) return;
    if (!this.#painter || canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#painter = new MapPainter({ width, height }, ratio);
    }
    // The style sheet says which theme is in force by making the canvas's colour black or white.
    const palette = getComputedStyle(canvas).color === "rgb(255, 255, 255)" ? DARK : LIGHT;
    this.#painter.paint(pen, { ...this.scene, pointed: this.pointed }, palette);
    canvas.dataset.painted = "";
  }
}

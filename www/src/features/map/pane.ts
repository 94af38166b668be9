import { mdiFitToScreenOutline, mdiMinus, mdiPlus } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Context } from "../../core/view";
import type { Scope } from "../../engine/scope";
import type { Lang } from "../../i18n/table";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { type Camera, MOST_ZOOM, moved, nearestDot, type Point, projectionOf, type Size } from "./camera";
import { MapCanvas } from "./canvas";
import { Gestures, REACH, type Surface, ZOOM_STEP } from "./gestures";
import { dotCard } from "./picture/card";
import type { MapScene } from "./picture/painter";
import { mappingOf } from "./shared";
import { mapWords } from "./words";

interface Listener {
  /** The reader has panned or zoomed. */
  look(camera: Camera): void;
  picked?(dot: number | undefined): void;
}

/** A map that the reader can pan and zoom, and whose dots they point at and pick. */
export class MapPane extends MapCanvas implements Surface {
  hovered: number | undefined;
  picked: number | undefined;

  constructor(
    private readonly context: Context,
    scope: Scope,
    private readonly listener: Listener,
  ) {
    super(scope);
    this.canvas.tabIndex = 0;
    new Gestures(this.canvas, this);
  }

  override get pointed(): number | undefined {
    return this.hovered ?? this.picked;
  }

  get isZoomed(): boolean {
    return (this.scene?.camera.zoom ?? 1) > 1;
  }

  get takesWheel(): boolean {
    return this.context.fillsPage || this.canvas.matches(":focus");
  }

  get middle(): Point {
    return { x: this.#size.width / 2, y: this.#size.height / 2 };
  }

  get #size(): Size {
    return { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  override show(scene: MapScene, description: string): void {
    // A search's own tree numbers its dots in its own way.
    if (scene.chart.space.count !== this.scene?.chart.space.count) {
      this.hovered = undefined;
      this.picked = undefined;
    }
    super.show(scene, description);
  }

  move(from: Point, to: Point, factor?: number): void {
    if (!this.scene) return;
    const camera = moved(this.scene.camera, this.scene.chart.places, this.#size, from, to, factor);
    this.scene = { ...this.scene, camera };
    this.listener.look(camera);
    this.context.changed();
  }

  point(at: Point | undefined): void {
    const hovered = at && this.#dotNear(at, REACH.mouse);
    if (hovered === this.hovered) return;
    this.hovered = hovered;
    this.context.changed();
  }

  pick(at: Point, reach: number): void {
    this.picked = this.#dotNear(at, reach);
    this.listener.picked?.(this.picked);
    this.context.changed();
  }

  /** A small pane has no buttons, and is zoomed by gestures and keys alone. */
  override render(lang: Lang, isSmall = false): TemplateResult {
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
      ${zoom(mdiPlus, words.zoomIn, ZOOM_STEP, this.scene?.camera.zoom === MOST_ZOOM)}
      ${zoom(mdiMinus, words.zoomOut, 1 / ZOOM_STEP, !this.isZoomed)}
      ${zoom(mdiFitToScreenOutline, words.fit, 0, !this.isZoomed)}
    </div>`;
    return html`<div class="map ${isSmall ? "" : "zoomable"} ${this.isZoomed ? "zoomed" : ""} ${this.hovered === undefined ? "" : "pointing"}">
      ${this.canvas}<p class="map-keys">${words.keys}</p>${isSmall ? nothing : buttons}
    </div>`;
  }

  /** The board of the dot that the reader has chosen. It lies over the half of the pane that the dot is not in. */
  card(lang: Lang): Content {
    const { scene, pointed } = this;
    if (!scene || pointed === undefined) return nothing;
    const { space, places } = scene.chart;
    const isDotHigh = (places.y[pointed] ?? 0) < scene.camera.y;
    const card = dotCard(this.context.puzzle, space, pointed, mapWords[lang].chosen, lang);
    return html`<div class="card-over-map ${isDotHigh ? "low" : ""}">${card}</div>`;
  }

  /** The pane and that board together, as a figure shows them. */
  withCard(lang: Lang): TemplateResult {
    return html`<div class="dot-holder">${this.render(lang)}${this.card(lang)}</div>`;
  }

  /** Among crowded dots, those that the search has touched come first. */
  #dotNear(at: Point, reach: number): number | undefined {
    if (!this.scene) return undefined;
    const { chart, camera, flood } = this.scene;
    const projection = projectionOf(camera, chart.places, this.#size);
    const touched =
      flood && nearestDot(projection, chart.places, at, REACH.mouse / 2, (dot) => Boolean(flood.marks[dot]));
    return touched ?? nearestDot(projection, chart.places, at, reach);
  }
}

/** A pane that pans and zooms with every other on the map of the board on show. */
export function paneOnMapping(context: Context, scope: Scope, picked?: Listener["picked"]): MapPane {
  const look = (camera: Camera): void => {
    mappingOf(context).camera = camera;
  };
  return new MapPane(context, scope, { look, picked });
}

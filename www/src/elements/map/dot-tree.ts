import { html, nothing } from "lit";
import type { Choice } from "../../engine/catalogue";
import { mapWords } from "../../i18n/map";
import { searchWords } from "../../i18n/search";
import { WHOLE_VIEW } from "../../model/map/camera";
import { inksOf, type MapView, mapLegend, mapScene, mapSentence } from "../../render/map/scene";
import type { Content, Context, Inset } from "../mode";
import { MapCanvas } from "./canvas";
import { LoggedSearch } from "./logged-search";
import { mapStatus } from "./shared";

/** A search's tree as dots. */
export class DotTree implements Inset<number> {
  protected camera = WHOLE_VIEW;
  readonly #search: LoggedSearch;
  /** Most searches are never seen this way, so it is made when it is first needed. */
  #canvas: MapCanvas | undefined;
  #view: MapView | undefined;

  constructor(
    protected readonly context: Context,
    choice: Choice,
  ) {
    this.#search = new LoggedSearch(context, choice, true);
  }

  sync(step: number): void {
    this.#search.need();
    this.#canvas ??= this.createCanvas();
    this.#view = this.#search.viewAt(step, undefined);
    if (this.#view) this.#canvas.show(mapScene(this.#view, this.camera), mapSentence(this.#view));
  }

  dispose(): void {
    this.#search.task.reset();
    this.#canvas?.dispose();
  }

  render(): Content {
    const lang = this.context.language;
    const view = this.#view;
    const canvas = this.#canvas;
    if (!view || !canvas) return mapStatus(this.context, [this.#search.task]);
    const logged = view.log?.length ?? 0;
    return html`<div class="chart dot-tree">
      <p class="caption">${view.step > logged ? mapWords[lang].treeUpTo(logged) : searchWords[lang].tree} ${mapLegend(inksOf([view]), lang)}</p>
      <div class="dot-holder">${canvas.render(lang)}${canvas.pointed === undefined ? nothing : this.card(view, canvas.pointed)}</div>
    </div>`;
  }

  protected createCanvas(): MapCanvas {
    return new MapCanvas();
  }

  protected card(_view: MapView, _dot: number): Content {
    return nothing;
  }
}

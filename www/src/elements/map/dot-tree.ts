import { html, nothing } from "lit";
import type { Choice } from "../../engine/catalogue";
import { mapWords } from "../../i18n/map";
import { searchWords } from "../../i18n/search";
import { WHOLE_VIEW } from "../../model/map/camera";
import { dotCard } from "../../render/map/card";
import { inksOf, type MapView, mapLegend, mapScene, mapSentence } from "../../render/map/scene";
import type { Content, Context, Inset } from "../mode";
import { LoggedSearch } from "./logged-search";
import { MapPane } from "./pane";
import { mapStatus } from "./shared";

/** A search's tree as dots, each of which opens into its board. */
export class DotTree implements Inset<number> {
  readonly #search: LoggedSearch;
  /** Most searches are never seen this way, so it is made when it is first needed. */
  #pane: MapPane | undefined;
  #camera = WHOLE_VIEW;
  #view: MapView | undefined;

  constructor(
    private readonly context: Context,
    choice: Choice,
  ) {
    this.#search = new LoggedSearch(context, choice, true);
  }

  sync(step: number): void {
    this.#search.need();
    this.#pane ??= new MapPane({
      changed: () => this.context.changed(),
      look: (camera) => {
        this.#camera = camera;
      },
    });
    this.#view = this.#search.viewAt(step, undefined);
    if (this.#view) this.#pane.show(mapScene(this.#view, this.#camera), mapSentence(this.#view));
  }

  dispose(): void {
    this.#search.task.reset();
    this.#pane?.dispose();
  }

  render(): Content {
    const { puzzle, language: lang } = this.context;
    const [view, pane] = [this.#view, this.#pane];
    if (!view || !pane) return mapStatus(this.context, [this.#search.task]);
    const words = mapWords[lang];
    const logged = view.log?.length ?? 0;
    return html`<div class="chart dot-tree">
      <p class="caption">${view.step > logged ? words.treeUpTo(logged) : searchWords[lang].tree} ${mapLegend(inksOf([view]), lang)}</p>
      <div class="dot-holder">${pane.render(lang)}
        ${pane.pointed === undefined ? nothing : dotCard(puzzle, view.chart.space, pane.pointed, words.chosen, lang)}</div>
    </div>`;
  }
}

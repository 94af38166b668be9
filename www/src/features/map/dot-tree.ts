import { html } from "lit";
import type { Context } from "../../core/view";
import type { Strategy } from "../../engine/catalogue";
import type { Scope } from "../../engine/scope";
import type { Content } from "../../ui/controls";
import { type Camera, WHOLE_VIEW } from "./camera";
import { LoggedSearch } from "./logged-search";
import { MapPane } from "./pane";
import { dotChart } from "./picture/dot-chart";
import { type MapStep, mapScene, mapSentence } from "./picture/scene";
import { mapStatus } from "./shared";

/** A search's tree as dots, which can be panned and zoomed. Each dot opens into its board. */
export class DotTree {
  #camera = WHOLE_VIEW;
  readonly #search: LoggedSearch;
  /** Most searches are never seen this way, so it is made when it is first needed. */
  #pane: MapPane | undefined;
  #view: MapStep | undefined;

  constructor(
    private readonly context: Context,
    private readonly scope: Scope,
    strategy: Strategy,
  ) {
    this.#search = new LoggedSearch(context, scope, strategy, true);
  }

  sync(step: number): void {
    this.#search.need();
    this.#pane ??= this.#createPane();
    this.#view = this.#search.viewAt(step, undefined);
    if (this.#view) this.#pane.show(mapScene(this.#view, this.#camera), mapSentence(this.#view));
  }

  render(): Content {
    const lang = this.context.language;
    const view = this.#view;
    const pane = this.#pane;
    if (!view || !pane) return mapStatus(this.context, [this.#search.task]);
    return dotChart(view, html`${pane.render(lang)}${pane.card(lang)}`);
  }

  #createPane(): MapPane {
    const look = (camera: Camera): void => {
      this.#camera = camera;
    };
    return new MapPane(this.context, this.scope, { look });
  }
}

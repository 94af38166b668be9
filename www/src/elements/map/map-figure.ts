import { html, nothing } from "lit";
import type { Choice } from "../../engine/catalogue";
import { mapWords } from "../../i18n/map";
import { WHOLE_VIEW } from "../../model/map/camera";
import {
  floodOf,
  hasEnded,
  inksOf,
  type MapView,
  mapLegend,
  mapScene,
  mapSentence,
} from "../../render/map/scene";
import { methodName } from "../../render/method-name";
import { briefTransport } from "../../render/transport";
import { namedMethod } from "../../state/methods";
import { type Context, EMPTY_LAYOUT, type FigureParts, type Layout, type Mode } from "../mode";
import { MapCanvas } from "./canvas";
import { LogPlayer } from "./log-player";
import { LoggedSearch } from "./logged-search";
import { mappingOf, mapStatus, releaseMapping } from "./shared";

/** One search flooding its map, as a figure. It takes no gestures, so the page scrolls past it. */
export class MapFigure extends LogPlayer implements Mode {
  readonly #search: LoggedSearch;
  readonly #canvas = new MapCanvas();
  #told: number | undefined;

  constructor(context: Context, choice: Choice) {
    super(context);
    this.#search = new LoggedSearch(context, choice);
  }

  get #view(): MapView | undefined {
    return this.#search.viewAt(this.timeline.shown, mappingOf(this.context).task.value);
  }

  sync(): void {
    const mapping = mappingOf(this.context);
    mapping.need();
    if (mapping.task.state.is === "done") this.#search.need();
    this.follow(this.#search.task.value?.length);
    const view = this.#view;
    if (!view) return;
    this.#canvas.show(mapScene(view, WHOLE_VIEW), `${mapWords[view.lang].name}. ${mapSentence(view)}`);
    if (!view.log || this.#told === view.step || (this.stepper.playing && !hasEnded(view))) return;
    if (this.#told !== undefined) this.context.announce(mapSentence(view));
    this.#told = view.step;
  }

  dispose(): void {
    this.pause();
    this.#canvas.dispose();
    this.#search.task.reset();
    releaseMapping(this.context);
  }

  render(): Layout {
    return EMPTY_LAYOUT;
  }

  figure(): FigureParts {
    const { context } = this;
    const lang = context.language;
    const view = this.#view;
    const status = mapStatus(context, [mappingOf(context).task, this.#search.task]);
    const isOwnTree = view && !view.chart.space.whole;
    const isOfSearch = (view && floodOf(view)) || namedMethod(context.state, "search").algorithm;
    return {
      picture: this.#canvas.render(lang),
      key: html`${isOwnTree ? mapWords[lang].ownTree : nothing}${view ? mapLegend(inksOf([view]), lang) : nothing}`,
      method: isOfSearch ? methodName(this.#search.choice, lang) : undefined,
      sentence: view && status === nothing ? mapSentence(view, mapWords[lang].theSearch) : status,
      isNarrated: true,
      outcome: view && floodOf(view) && hasEnded(view) ? view.log?.answer?.status : undefined,
      controls: briefTransport(this.stepper, lang),
    };
  }
}

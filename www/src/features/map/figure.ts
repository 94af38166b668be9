import { html, nothing } from "lit";
import { briefTransport } from "../../core/playhead/transport";
import { EMPTY_LAYOUT, type FigureParts, type Layout, type View } from "../../core/view";
import { strategyName } from "../strategy/name";
import { namedMethod } from "../strategy/state";
import { BaseMapView } from "./base-view";
import { paneOnMapping } from "./pane";
import { floodOf, inksOf, mapLegend, mapSentence } from "./picture/scene";
import { mappingOf } from "./shared";
import { mapWords } from "./words";

/** One search flooding its map, as a figure. */
export class MapFigure extends BaseMapView implements View {
  protected readonly canvas = paneOnMapping(this.context);
  #told: number | undefined;

  sync(): void {
    this.fetch();
    this.follow(this.search.task.value?.length);
    const { view } = this;
    if (!view) return;
    this.paint(view, mappingOf(this.context).camera);
    if (!view.log || this.#told === view.step || !this.restsAt(view)) return;
    if (this.#told !== undefined) this.context.announce(mapSentence(view));
    this.#told = view.step;
  }

  /** It is only ever shown as a figure. */
  render(): Layout {
    return EMPTY_LAYOUT;
  }

  figure(): FigureParts {
    const { context, view, status } = this;
    const lang = context.language;
    const isOwnTree = view && !view.chart.space.whole;
    const isOfSearch = (view && floodOf(view)) || namedMethod(context.state, "search").algorithm;
    return {
      picture: html`<div class="dot-holder">${this.canvas.render(lang)}${this.canvas.card(lang)}</div>`,
      key: html`${isOwnTree ? mapWords[lang].ownTree : nothing}${view ? mapLegend(inksOf([view]), lang) : nothing}`,
      method: isOfSearch ? strategyName(this.search.strategy, lang) : undefined,
      sentence: view && status === nothing ? mapSentence(view, mapWords[lang].theSearch) : status,
      isNarrated: true,
      outcome: this.outcome,
      controls: briefTransport(this.player, lang),
    };
  }
}

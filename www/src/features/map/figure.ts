import { html, nothing } from "lit";
import { briefTransport } from "../../core/playhead/transport";
import { EMPTY_LAYOUT, type FigureParts, type Layout, type View } from "../../core/view";
import { strategyName } from "../strategy/name";
import { namedMethod } from "../strategy/state";
import { BaseMapView } from "./base-view";
import { paneOnMapping } from "./pane";
import { floodOf, inksOf, mapLegend, mapSentence } from "./picture/scene";
import { mapWords } from "./words";

/** One search flooding its map, as a figure. */
export class MapFigure extends BaseMapView implements View {
  protected readonly canvas = paneOnMapping(this.context, this.scope);

  /** This view is only ever shown as a figure. */
  render(): Layout {
    return EMPTY_LAYOUT;
  }

  figure(): FigureParts {
    const { context, step, status } = this;
    const lang = context.language;
    const isOwnTree = step && !step.chart.space.whole;
    const isOfSearch = (step && floodOf(step)) || namedMethod(context.state, "search").algorithm;
    return {
      picture: this.canvas.withCard(lang),
      key: html`${isOwnTree ? mapWords[lang].ownTree : nothing}${step ? mapLegend(inksOf([step]), lang) : nothing}`,
      method: isOfSearch ? strategyName(this.search.strategy, lang) : undefined,
      sentence: step && status === nothing ? mapSentence(step, mapWords[lang].theSearch) : status,
      isNarrated: true,
      outcome: this.outcome,
      controls: briefTransport(context.playhead, lang),
    };
  }
}

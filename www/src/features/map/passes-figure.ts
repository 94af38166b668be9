import { nothing } from "lit";
import { type Context, EMPTY_LAYOUT, type FigureParts, type Layout, type View } from "../../core/view";
import { remembered } from "../../engine/remembered";
import type { Scope } from "../../engine/scope";
import { narrowPasses } from "./narrow-passes";
import { type MapPane, paneOnMapping } from "./pane";
import { endsOf, mapLegend } from "./picture/scene";
import { mappingOf, mapStatus, useMapping } from "./shared";
import { mapWords } from "./words";

const passesOf = remembered(narrowPasses);

/** A whole space with its narrow passes marked, as a lesson's figure. */
export class PassesFigure implements View {
  readonly #pane: MapPane;

  constructor(
    private readonly context: Context,
    scope: Scope,
  ) {
    useMapping(context, scope);
    this.#pane = paneOnMapping(context, scope);
  }

  sync(): void {
    const mapping = mappingOf(this.context);
    mapping.need();
    const chart = mapping.task.value;
    if (!chart) return;
    const lang = this.context.language;
    const marked = passesOf(chart.space);
    const scene = { chart, camera: mapping.camera, ends: endsOf(chart, lang), marked };
    this.#pane.show(scene, `${mapWords[lang].name}. ${mapWords[lang].passes(marked.length)}`);
  }

  /** This view is only ever shown as a figure. */
  render(): Layout {
    return EMPTY_LAYOUT;
  }

  figure(): FigureParts {
    const { context } = this;
    const lang = context.language;
    const { task } = mappingOf(context);
    return {
      picture: this.#pane.withCard(lang),
      key: mapLegend(["distance"], lang),
      sentence: task.value
        ? mapWords[lang].passes(passesOf(task.value.space).length)
        : mapStatus(context, [task]),
      controls: nothing,
    };
  }
}

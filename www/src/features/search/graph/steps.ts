import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { betterRoute } from "../../../core/answer/better-route-note";
import type { Route } from "../../../core/answer/routes";
import { choicesOf } from "../../../core/choosing";
import type { FigureKind } from "../../../core/state";
import type { Context } from "../../../core/view";
import { propertiesOf, variantOf } from "../../../engine/catalogue";
import { say } from "../../../i18n/messages";
import { graphPicture } from "../../../kinds/graph/picture/stops";
import { graphWords } from "../../../kinds/graph/words";
import { note } from "../../../ui/status";
import { strategyName } from "../../strategy/name";
import type { BoardEditor } from "../board-editor";
import { listing } from "../picture/listing";
import { gauge } from "../picture/passes";
import type { GraphStep } from "../picture/step";
import type { Panels } from "../state";
import type { StepFigure, StepParts } from "../step-parts";
import { asTree } from "../step-parts";
import type { TracedSearch } from "../traced-search";
import { expandedList, graphFrontier } from "./lists";
import { graphLegend, graphSearchScene } from "./scene";
import { graphTree } from "./tree";

/** What stands beside a graph at one step of its search. `better` is a route that beats the search's own. */
export function graphPanel(
  view: GraphStep,
  { code }: Panels,
  showsTree: boolean,
  better: Route | undefined,
): TemplateResult {
  const { board, algorithm, frame, lang } = view;
  // The notes of an answer say why it is not proved.
  const doubts = better ? [] : (frame.answer?.notes ?? []);
  return html`${better ? betterRoute(board, better, lang) : nothing}${doubts.map((doubt) => note(say(doubt, lang)))}
    ${propertiesOf(algorithm).deepens ? gauge(view) : nothing}${graphFrontier(view)}${expandedList(view)}
    ${code ? listing(view) : nothing}${showsTree ? graphTree(view) : nothing}`;
}

/** The pictures of a search of a graph. */
export class GraphSteps {
  constructor(
    private readonly context: Context,
    private readonly search: TracedSearch,
    private readonly editor: BoardEditor,
  ) {}

  parts(step: GraphStep): StepParts {
    const { state } = this.context;
    const { tools } = this.editor;
    const { better } = this.search;
    const isPlain = step.weight === 1 && !step.ties && !variantOf(step);
    return {
      stage: tools?.picture(graphSearchScene(step, better), graphWords[step.lang].graph) ?? this.#graph(step),
      heading: html`<p class="heading method ${isPlain ? "implied" : ""}">${strategyName(step, step.lang)}</p>`,
      panel: html`${graphPanel(step, choicesOf(state, "panels"), !tools && asTree(state, step), better)}${this.editor.render()}`,
      flooded: true,
    };
  }

  figure(step: GraphStep, kind: FigureKind): StepFigure {
    const { better } = this.search;
    if (kind === "tree") return { picture: graphTree(step, this.context.pictureAspect) };
    if (kind === "chart")
      return { picture: html`<div class="written">${graphFrontier(step)}${expandedList(step)}</div>` };
    return {
      picture: this.#graph(step),
      key: better
        ? betterRoute(step.board, better, step.lang)
        : graphLegend(step.lang, propertiesOf(step.algorithm).deepens),
    };
  }

  #graph(step: GraphStep): TemplateResult {
    return graphPicture(graphSearchScene(step, this.search.better), graphWords[step.lang].graph, step.lang);
  }
}

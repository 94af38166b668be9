import { mdiAutoFix, mdiBackspaceOutline, mdiDeleteOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { core } from "../../../engine/core";
import type { Graph, Measure } from "../../../engine/types";
import type { Lang } from "../../../i18n/table";
import { type Button, button } from "../../../ui/controls";
import type { Canvas } from "../../canvas";
import { editWords } from "../../grid/draw-words";
import type { Editor, SearchEditor } from "../../kind";
import { endsOf, hasEstimates, moveAlong } from "../graph";
import { sheetOf } from "../picture/drawing";
import type { GraphScene } from "../picture/scene";
import { graphPicture } from "../picture/stops";
import { graphWords } from "../words";
import { FRESH_GRAPH, withoutEstimates, withoutPlaces } from "./edits";
import { ExamForm } from "./exam-form";
import { Pen } from "./pen";
import { Selection } from "./selection";
import { graphPalette, numberField } from "./tools";
import { graphDrawWords } from "./words";

/** Draws on a graph's picture, whatever else that shows. */
export class GraphSearchEditor implements SearchEditor {
  protected readonly selection: Selection;
  readonly #pen: Pen;

  constructor(protected readonly canvas: Canvas<Graph>) {
    this.selection = new Selection(canvas);
    this.#pen = new Pen(this.selection);
  }

  wordsIn(lang: Lang): { edit: string; hint: string } {
    return { edit: graphDrawWords[lang].edit, hint: graphDrawWords[lang].hints.none };
  }

  palette(): TemplateResult {
    return graphPalette(this.selection);
  }

  picture(scene: GraphScene): TemplateResult {
    const { board: graph, language } = this.canvas;
    const { node, edge } = this.selection;
    const marks = new Map(scene.marks);
    if (node) marks.set(node.index, { kind: `${marks.get(node.index)?.kind ?? ""} chosen` });
    const [from = 0, to = 0] = endsOf(graph)[edge?.index ?? -1] ?? [];
    const chosen = { moves: edge ? [moveAlong({ from, to })] : [], kind: "chosen" } as const;
    return graphPicture(
      { graph, marks, ways: [chosen, ...(scene.ways ?? [])], showsH: true },
      graphWords[language].graph,
      language,
      {
        input: this.#pen,
        drawing: sheetOf(graph),
        shapes: this.#pen.ghost,
        controls: numberField(this.selection),
      },
    );
  }
}

export class GraphEditor extends GraphSearchEditor implements Editor {
  readonly isOneGrid = true;
  readonly #exam = new ExamForm(this.selection);

  stage(): TemplateResult {
    const { board, language } = this.canvas;
    const { node, edge } = this.selection;
    const { hints } = graphDrawWords[language];
    const lacking =
      board.start === undefined ? hints.needsStart : board.goals.length === 0 && hints.needsGoal;
    const hint = lacking || (node ? hints.node : edge ? hints.edge : hints.none);
    return html`${this.palette()}<div class="one-grid">${this.picture({ graph: board })}</div>
      <p class="balance ${lacking ? "mismatch" : "muted"}" role="status">${hint}</p>`;
  }

  settings(): TemplateResult {
    const words = graphDrawWords[this.canvas.language];
    const filler = (measure: Measure): TemplateResult =>
      button({
        label: words.measures[measure],
        hint: words.measureHints[measure],
        action: () => this.selection.edit((graph) => core.withEstimates(graph, measure)),
      });
    return html`<div class="field wide" role="group" aria-label=${words.fill}><span aria-hidden="true">${words.fill}</span>
      <div class="row">${filler("true-cost")}${filler("straight-line")}</div></div>${this.#exam.render()}`;
  }

  rules(): typeof nothing {
    return nothing;
  }

  switcher(): typeof nothing {
    return nothing;
  }

  commands(): Button[] {
    const { board, language } = this.canvas;
    const words = graphDrawWords[language];
    const command = (icon: string, label: string, change: (graph: Graph) => Graph): Button => ({
      icon,
      label,
      action: () => this.selection.edit(change),
    });
    return [
      command(mdiAutoFix, words.layOut, withoutPlaces),
      ...(hasEstimates(board) ? [command(mdiBackspaceOutline, words.dropEstimates, withoutEstimates)] : []),
      command(mdiDeleteOutline, editWords[language].clear, ({ title }) => ({ ...FRESH_GRAPH, title })),
    ];
  }
}

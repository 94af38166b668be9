import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Track } from "../../core/playhead/track";
import { briefTransport, transport } from "../../core/playhead/transport";
import type { FigureKind } from "../../core/state";
import type { Context, FigureParts, Layout, View } from "../../core/view";
import { EMPTY_LAYOUT } from "../../core/view";
import type { Strategy } from "../../engine/catalogue";
import type { Scope } from "../../engine/scope";
import { kindOf } from "../../kinds";
import { taskStatus } from "../../ui/status";
import { withWholeSums } from "../../ui/sums";
import { strategyName } from "../strategy/name";
import type { BoardEditor } from "./board-editor";
import { GraphSteps } from "./graph/steps";
import { GridSteps } from "./grid-steps";
import { sentence } from "./picture/sentence";
import type { AnyStep } from "./picture/step";
import { byPicture } from "./picture/step";
import { rarerControls, searchJumps } from "./step-controls";
import { spokenStep } from "./step-facts";
import type { StepFigure, StepParts } from "./step-parts";
import { asTree } from "./step-parts";
import { TracedSearch } from "./traced-search";
import { searchTrack } from "./tracing";

/** One search, step by step. For an algorithm that is no search, it shows why the engine can't trace it. */
export class Steps implements View {
  readonly search: TracedSearch;
  readonly #onGrid: GridSteps;
  readonly #onGraph: GraphSteps;

  constructor(
    private readonly context: Context,
    scope: Scope,
    strategy: Strategy,
    editor: BoardEditor,
  ) {
    this.search = new TracedSearch(context, scope, strategy, editor.takeEdited());
    this.#onGrid = new GridSteps(context, scope, this.search, editor);
    this.#onGraph = new GraphSteps(context, this.search, editor);
  }

  get track(): Track {
    return searchTrack([this.search.tracing], this.context.puzzle.board);
  }

  /** The controls come before the first frame, or the menu would vanish each time the weight in it was changed. */
  get hasControls(): boolean {
    return this.search.step !== undefined || this.search.tracing.status !== "failed";
  }

  sync(): void {
    const { search } = this;
    search.sync();
    const { step } = search;
    this.#onGrid.sync();
    if (step && search.tracing.frame)
      this.context.announcer.follow(this, step.frame.step, () => spokenStep(step));
  }

  render(): Layout {
    const { step, outcome, tracing } = this.search;
    const status = taskStatus(tracing.fetching, this.context.language);
    const bar = this.hasControls ? this.#controls(step) : nothing;
    if (!step) return { ...EMPTY_LAYOUT, lead: status, bar };
    return {
      lead:
        status === nothing
          ? html`<p class="sentence ${outcome ?? ""}">${withWholeSums(sentence(step))}</p>`
          : status,
      ...this.#parts(step),
      bar,
    };
  }

  figure(kind: FigureKind): FigureParts {
    const { language, playhead } = this.context;
    const { step, outcome, tracing, strategy } = this.search;
    const status = taskStatus(tracing.fetching, language);
    return {
      picture: nothing,
      method: kind === "state" ? undefined : strategyName(strategy, language),
      sentence: step ? html`${withWholeSums(sentence(step))}` : "",
      isNarrated: true,
      outcome,
      ...(step && this.#figureParts(step, kind)),
      ...(status !== nothing && { sentence: status }),
      controls: this.hasControls ? briefTransport(playhead, language) : nothing,
    };
  }

  #parts(step: AnyStep): StepParts {
    return byPicture(
      step,
      (onGrid) => this.#onGrid.parts(onGrid),
      (onGraph) => this.#onGraph.parts(onGraph),
    );
  }

  #figureParts(step: AnyStep, kind: FigureKind): StepFigure {
    return byPicture(
      step,
      (onGrid) => this.#onGrid.figure(onGrid, kind),
      (onGraph) => this.#onGraph.figure(onGraph, kind),
    );
  }

  #controls(step: AnyStep | undefined): TemplateResult {
    const { context } = this;
    const { playhead, language } = context;
    const { tracing, strategy } = this.search;
    const finish = (): void => {
      playhead.pause();
      tracing.finishRound((last) => playhead.seek(last));
    };
    const canFinish = step !== undefined && playhead.step < playhead.last;
    const isTree = step && kindOf(step.board).tree !== "never" ? asTree(context.state, step) : undefined;
    return transport(playhead, language, {
      jumps: searchJumps(context, strategy, canFinish, finish),
      more: rarerControls(context, strategy, isTree),
    });
  }
}

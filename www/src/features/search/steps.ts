import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { betterRoute } from "../../core/answer/better-route-note";
import { choicesOf } from "../../core/choosing";
import type { Track } from "../../core/playhead/track";
import { briefTransport, transport } from "../../core/playhead/transport";
import { authorSettings } from "../../core/shown";
import type { FigureKind } from "../../core/state";
import type { Context, FigureParts, Layout, View } from "../../core/view";
import { EMPTY_LAYOUT } from "../../core/view";
import type { Strategy } from "../../engine/catalogue";
import type { Scope } from "../../engine/scope";
import { kindOf } from "../../kinds";
import type { Content } from "../../ui/controls";
import { taskStatus } from "../../ui/status";
import { withWholeSums } from "../../ui/sums";
import { DotTree } from "../map/dot-tree";
import { strategyName } from "../strategy/name";
import type { BoardEditor } from "./board-editor";
import { Inspector } from "./inspector";
import { cellFacts } from "./picture/cell-facts";
import { floodKey, floodScene } from "./picture/flooded";
import { currentScene, searchChart } from "./picture/panel";
import { isFlat, searchDetail, searchStage, showsTree, withFrontier } from "./picture/parts";
import { sentence } from "./picture/sentence";
import { shareSum } from "./picture/shares";
import type { SearchStep } from "./picture/step";
import { searchTree } from "./picture/tree";
import { Position } from "./position";
import { rarerControls, searchJumps } from "./step-controls";
import { spokenStep, stepFacts } from "./step-facts";
import { TracedSearch } from "./traced-search";
import { searchTrack } from "./tracing";

/** One search, step by step. For an algorithm that is no search, it shows why the engine can't trace it. */
export class Steps implements View {
  readonly search: TracedSearch;
  readonly #position: Position;
  readonly #inspector: Inspector;
  /** The tree, once it is too large to draw as boards. */
  readonly #dots: DotTree;

  constructor(
    private readonly context: Context,
    scope: Scope,
    strategy: Strategy,
    private readonly editor: BoardEditor,
  ) {
    this.search = new TracedSearch(context, scope, strategy, editor.takeEdited());
    this.#position = new Position(context);
    this.#inspector = new Inspector(context, () => this.search.step);
    this.#dots = new DotTree(context, scope, strategy);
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
    if (step && this.#hasOutgrownTree(step)) this.#dots.sync(step.frame.step);
    if (step && search.tracing.frame)
      this.context.announcer.follow(this, step.frame.step, () => spokenStep(step));
  }

  render(): Layout {
    const { step, better, outcome, tracing } = this.search;
    const status = taskStatus(tracing.fetching, this.context.language);
    const bar = this.hasControls ? this.#controls(step) : nothing;
    if (!step) return { ...EMPTY_LAYOUT, lead: status, bar };
    const { board, frame, lang } = step;
    return {
      lead:
        status === nothing
          ? html`<p class="sentence ${outcome ?? ""}">${withWholeSums(sentence(step))}</p>`
          : status,
      stage: this.#stage(step),
      heading: stepFacts(step),
      panel: html`${better ? betterRoute(board, better, lang) : nothing}${this.#position.panels(step)}${this.#picture(step)}${frame.flood ? this.editor.render() : nothing}`,
      bar,
      flooded: Boolean(frame.flood),
      kind: isFlat(step) ? "flat" : "",
    };
  }

  figure(kind: FigureKind): FigureParts {
    const { language, playhead } = this.context;
    const { step, outcome, tracing, strategy } = this.search;
    const status = taskStatus(tracing.fetching, language);
    return {
      picture: nothing,
      ...(step && this.#figurePicture(step, kind)),
      method: strategyName(strategy, language),
      sentence: step && status === nothing ? sentence(step) : status,
      isNarrated: true,
      outcome,
      controls: this.hasControls ? briefTransport(playhead, language) : nothing,
    };
  }

  #figurePicture(step: SearchStep, kind: FigureKind): Pick<FigureParts, "picture" | "key"> {
    const { better, plain } = this.search;
    if (kind === "tree")
      return { picture: searchTree(step, this.context.pictureAspect) ?? this.#dots.render() };
    if (kind === "chart") return { picture: searchChart(step, plain) };
    if (step.frame.flood) {
      const key = better ? betterRoute(step.board, better, step.lang) : floodKey(step);
      return { picture: this.#position.board(floodScene(step, { better })), key };
    }
    const { bits } = choicesOf(this.context.state, "panels");
    const key = bits ? this.#position.panels(step) : step.heuristic && shareSum(step);
    return { picture: this.#position.board(currentScene(step)), key };
  }

  #stage(step: SearchStep): TemplateResult {
    if (!step.frame.flood) return searchStage(step, this.#position.board(currentScene(step)));
    const { input } = this.editor;
    const inspected = input ? undefined : this.#inspector.cell;
    const scene = floodScene(step, { better: this.search.better, inspected });
    const board = this.#position.board(scene, input ?? this.#inspector);
    return searchStage(step, board, inspected && cellFacts(step, inspected));
  }

  #picture(step: SearchStep): Content {
    if (this.#hasOutgrownTree(step)) return withFrontier(step, this.#dots.render());
    return searchDetail(step, this.search.plain, this.#asTree(step));
  }

  #hasOutgrownTree(step: SearchStep): boolean {
    return this.#asTree(step) && !step.frame.tree;
  }

  #asTree(step: SearchStep): boolean {
    const { state } = this.context;
    const { figure } = authorSettings(state);
    return figure ? figure === "tree" : showsTree(step, choicesOf(state, "panels"));
  }

  #controls(step: SearchStep | undefined): TemplateResult {
    const { context } = this;
    const { playhead, language } = context;
    const { tracing, strategy } = this.search;
    const finish = (): void => {
      playhead.pause();
      tracing.finishRound((last) => playhead.seek(last));
    };
    const canFinish = step !== undefined && playhead.step < playhead.last;
    const asTree = step && kindOf(step.board).tree !== "never" ? this.#asTree(step) : undefined;
    return transport(playhead, language, {
      jumps: searchJumps(context, strategy, canFinish, finish),
      more: rarerControls(context, strategy, asTree),
    });
  }
}

import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { betterRoute } from "../../core/answer/better-route-note";
import { choicesOf } from "../../core/choosing";
import type { FigureKind } from "../../core/state";
import type { Context } from "../../core/view";
import type { Scope } from "../../engine/scope";
import type { Content } from "../../ui/controls";
import { DotTree } from "../map/dot-tree";
import { searchWords } from "../strategy/words";
import type { BoardEditor } from "./board-editor";
import { Inspector } from "./inspector";
import { cellFacts } from "./picture/cell-facts";
import { floodKey, floodScene } from "./picture/flooded";
import { stateCaption, stateScene } from "./picture/lone-state";
import { currentScene, searchChart } from "./picture/panel";
import { isFlat, searchDetail, searchStage, withFrontier } from "./picture/parts";
import { shareSum } from "./picture/shares";
import type { SearchStep } from "./picture/step";
import { byPicture } from "./picture/step";
import { searchTree } from "./picture/tree";
import { Position } from "./position";
import { stepFacts } from "./step-facts";
import type { StepFigure, StepParts } from "./step-parts";
import { asTree } from "./step-parts";
import type { TracedSearch } from "./traced-search";

/** The pictures of a search of a board or a maze. */
export class GridSteps {
  readonly #position: Position;
  readonly #inspector: Inspector;
  /** The tree, once it is too large to draw as boards. */
  readonly #dots: DotTree;

  constructor(
    private readonly context: Context,
    scope: Scope,
    private readonly search: TracedSearch,
    private readonly editor: BoardEditor,
  ) {
    this.#position = new Position(context);
    this.#inspector = new Inspector(context, () => this.#step);
    this.#dots = new DotTree(context, scope, search.strategy);
  }

  get #step(): SearchStep | undefined {
    const { step } = this.search;
    return (
      step &&
      byPicture<SearchStep | undefined>(
        step,
        (onGrid) => onGrid,
        () => undefined,
      )
    );
  }

  sync(): void {
    const step = this.#step;
    if (step && this.#hasOutgrownTree(step)) this.#dots.sync(step.frame.step);
  }

  parts(step: SearchStep): StepParts {
    const { board, frame, lang } = step;
    const { better } = this.search;
    return {
      stage: this.#stage(step),
      heading: stepFacts(step),
      panel: html`${better ? betterRoute(board, better, lang) : nothing}${this.#position.panels(step)}${this.#picture(step)}${frame.flood ? this.editor.render() : nothing}`,
      flooded: Boolean(frame.flood),
      kind: isFlat(step) ? "flat" : "",
    };
  }

  figure(step: SearchStep, kind: FigureKind): StepFigure {
    const { better, plain } = this.search;
    if (kind === "tree")
      return { picture: searchTree(step, this.context.pictureAspect) ?? this.#dots.render() };
    if (kind === "chart") return { picture: searchChart(step, plain) };
    if (step.frame.flood) {
      const key = better ? betterRoute(step.board, better, step.lang) : floodKey(step);
      return { picture: this.#position.board(floodScene(step, { better })), key };
    }
    const { bits } = choicesOf(this.context.state, "panels");
    const panel = bits ? this.#position.panels(step) : undefined;
    if (kind === "state")
      return {
        picture: this.#position.board(stateScene(step, Boolean(bits))),
        key: panel,
        ...stateCaption(step),
      };
    const key = panel ?? (step.heuristic && shareSum(step));
    return { picture: this.#position.board(currentScene(step)), key };
  }

  #stage(step: SearchStep): TemplateResult {
    if (!step.frame.flood) return searchStage(step, this.#position.board(currentScene(step)));
    const { tools } = this.editor;
    const inspected = tools ? undefined : this.#inspector.cell;
    const scene = floodScene(step, { better: this.search.better, inspected });
    const board =
      tools?.picture(scene, searchWords[step.lang].current) ?? this.#position.board(scene, this.#inspector);
    return searchStage(step, board, inspected && cellFacts(step, inspected));
  }

  #picture(step: SearchStep): Content {
    if (this.#hasOutgrownTree(step)) return withFrontier(step, this.#dots.render());
    return searchDetail(step, this.search.plain, asTree(this.context.state, step));
  }

  #hasOutgrownTree(step: SearchStep): boolean {
    return asTree(this.context.state, step) && !step.frame.tree;
  }
}

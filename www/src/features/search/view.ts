import { html, nothing, type TemplateResult } from "lit";
import { playsByItself } from "../../core/answer/secrecy";
import { authorSettings } from "../../core/shown";
import { Slot, viewOrProblem } from "../../core/slot";
import type { FigureKind } from "../../core/state";
import type { Context, Lab, LabFigure, Layout, View } from "../../core/view";
import { parseStrategy, propertiesOf, type UncheckedStrategy, variantOf } from "../../engine/catalogue";
import { OWN } from "../../engine/own-function";
import type { Scope } from "../../engine/scope";
import type { Methods } from "../../engine/types";
import { hasGrid } from "../../kinds";
import { MapFigure } from "../map/figure";
import { methodsOf, offeredHeuristics } from "../strategy/heuristics";
import { ownHeuristicOf } from "../strategy/own";
import { algorithmPicker, heuristicPicker } from "../strategy/pickers";
import { pickSearch } from "../strategy/search-step";
import { STRATEGY_PARTS } from "../strategy/state";
import { variantSwitches } from "../strategy/variants";
import { weightField } from "../strategy/weight";
import { BoardEditor } from "./board-editor";
import { Duel } from "./duel";
import { labOf, openLab, strategyIn } from "./state";
import { Steps } from "./steps";
import { labsOn, viewMenu } from "./view-menu";

/** The figures that labs draw. Unlike the labs themselves, they are part of every element. */
export type LabFigures = { readonly [Kind in FigureKind]?: LabFigure };

/** Search mode: the choice of algorithm, and the view that shows it at work. */
export class SearchView extends Slot {
  readonly #editor: BoardEditor;
  #playsWhenShown = false;

  constructor(
    context: Context,
    scope: Scope,
    private readonly figures: LabFigures,
  ) {
    super(context, scope);
    this.#editor = new BoardEditor(context, () =>
      this.inner instanceof Steps ? this.inner.search.frame : undefined,
    );
  }

  get #figure(): FigureKind | undefined {
    return authorSettings(this.context.state).figure;
  }

  /** Of the figures, only a chart or a map's passes can be a lab's. */
  get #lab(): Lab | undefined {
    if (this.#figure && this.#figure !== "chart" && this.#figure !== "passes") return undefined;
    return labsOn(this.context).find(({ id }) => id === labOf(this.context.state));
  }

  get #strategy(): UncheckedStrategy {
    return strategyIn(this.context.state, this.#lab);
  }

  get #methods(): Methods {
    return methodsOf(this.context.puzzle);
  }

  override sync(): void {
    const { context } = this;
    const strategy = this.#strategy;
    const lab = this.#lab;
    if (!context.isAwake) return;
    const { race } = authorSettings(context.state);
    const maker = (this.#figure && this.figures[this.#figure]) ?? lab;
    const parts = (maker?.uses ?? STRATEGY_PARTS).map((name) => strategy[name]);
    const create = (scope: Scope): View =>
      viewOrProblem(context, () => maker?.create(context, scope, strategy) ?? this.#stepsOf(scope, strategy));
    const isNew = this.show([context.puzzle.text, lab, this.#figure, race, ...parts], create);
    this.#editor.sync();
    super.sync();
    this.#playsWhenShown ||= isNew && playsByItself(context.state);
    if (this.#playsWhenShown && context.seen) this.play();
  }

  override play(): void {
    this.#playsWhenShown = !this.inner;
    super.play();
  }

  override pause(): void {
    this.#playsWhenShown = false;
    super.pause();
  }

  override render(): Layout {
    return { ...super.render(), tools: this.#pickers() };
  }

  #stepsOf(scope: Scope, unchecked: UncheckedStrategy): View {
    const { context } = this;
    const figure = this.#figure;
    const strategy = parseStrategy(unchecked);
    const { algorithm } = strategy;
    if (figure === "map") return new MapFigure(context, scope, strategy);
    const paired =
      propertiesOf(algorithm).family === "pairing" && this.#methods.algorithms.includes(algorithm);
    if (paired && !figure) return new Duel(context);
    if (paired && figure === "board")
      return new Duel(context, algorithm === "matching" ? "optimal" : "greedy");
    return new Steps(context, scope, strategy, this.#editor);
  }

  #pickers(): TemplateResult {
    const { context } = this;
    const strategy = this.#strategy;
    const lab = this.#lab;
    const { language } = context;
    const { algorithms } = this.#methods;
    const editor = hasGrid(context.puzzle.board) ? context.labs.find(({ editsOwn }) => editsOwn) : undefined;
    const heuristics = [...offeredHeuristics(context.puzzle), ...(editor ? ([OWN] as const) : [])];
    // A function has to be written before it can be used.
    const choose = (heuristic: string): void => {
      const isUnwritten = heuristic === OWN && ownHeuristicOf(context.state).code === undefined;
      context.dispatch(pickSearch({ heuristic }), ...(isUnwritten ? [openLab(editor?.id)] : []));
    };
    const offered = (name: keyof UncheckedStrategy): boolean => lab?.uses.includes(name) ?? true;
    // A view with controls has a place of its own for the rarer settings.
    const hasMenu = lab !== undefined || (this.inner instanceof Steps && this.inner.hasControls);
    return html`<div class="row pickers search-pickers">
      ${
        offered("algorithm")
          ? algorithmPicker(algorithms, strategy.algorithm, language, (algorithm) =>
              context.dispatch(pickSearch({ algorithm })),
            )
          : nothing
      }
      ${
        offered("heuristic") && strategy.heuristic
          ? heuristicPicker(heuristics, strategy.heuristic, language, choose)
          : nothing
      }
      ${hasMenu ? nothing : weightField(context, strategy)}
      ${!hasMenu && variantOf(strategy) ? variantSwitches(context, strategy) : nothing}
      ${context.labs.length > 0 ? viewMenu(context, lab) : nothing}
    </div>`;
  }
}

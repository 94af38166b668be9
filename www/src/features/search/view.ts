import { html, nothing, type TemplateResult } from "lit";
import { pickSearch } from "../../core/choosing";
import { authorSettings } from "../../core/shown";
import { Slot } from "../../core/slot";
import type { FigureKind } from "../../core/state";
import { type Context, type Lab, type Layout, SETTINGS, type View } from "../../core/view";
import { viewOrProblem } from "../../element/gates";
import {
  parseStrategy,
  propertiesOf,
  shownStrategy,
  type UncheckedStrategy,
  variantOf,
} from "../../engine/catalogue";
import { OWN } from "../../engine/own-function";
import type { Methods } from "../../engine/types";
import { button } from "../../ui/controls";
import { DotTree } from "../map/dot-tree";
import { MapFigure } from "../map/figure";
import { algorithmPicker, heuristicPicker } from "../strategy/pickers";
import { methodsOf, offeredHeuristics, pickedMethod } from "../strategy/state";
import { variantSwitches } from "../strategy/variants";
import { weightField } from "../strategy/weight";
import { searchWords } from "../strategy/words";
import { Duel } from "./duel";
import { MazeEditor } from "./maze-editor";
import { Steps } from "./steps";

/** Search mode: the choice of algorithm, and the view that shows it at work. */
export class SearchView extends Slot {
  readonly #editor: MazeEditor;
  #playWhenShown = false;

  constructor(private readonly context: Context) {
    super();
    this.#editor = new MazeEditor(context, () =>
      this.inner instanceof Steps ? this.inner.frame : undefined,
    );
  }

  get #figure(): FigureKind | undefined {
    return authorSettings(this.context.state).figure;
  }

  /** Of the figures, only a chart can be a lab's. */
  get #lab(): Lab | undefined {
    if (this.#figure && this.#figure !== "chart") return undefined;
    return this.context.labs.find(({ id }) => id === this.context.state.picks.search.lab);
  }

  get #strategy(): UncheckedStrategy {
    const method = pickedMethod(this.context.state, "search");
    const strategy = shownStrategy(method);
    // A lab that is about the heuristic alone has one whatever the algorithm.
    if (this.#lab?.uses.join() !== "heuristic") return strategy;
    return { ...strategy, heuristic: method.heuristic };
  }

  get #methods(): Methods {
    return methodsOf(this.context.puzzle);
  }

  override sync(): void {
    const { context } = this;
    const strategy = this.#strategy;
    const lab = this.#lab;
    if (!context.seen) return;
    const settings = (lab?.uses ?? SETTINGS).map((name) => strategy[name]);
    const create = (): View => lab?.create(context, strategy) ?? this.#stepsOf(strategy);
    this.show([context.puzzle.text, lab, this.#figure, ...settings], () => viewOrProblem(context, create));
    if (this.#playWhenShown) this.play();
    super.sync();
  }

  play(): void {
    this.#playWhenShown = !this.inner;
    this.inner?.play?.();
  }

  override pause(): void {
    this.#playWhenShown = false;
    super.pause();
  }

  override render(): Layout {
    return { ...super.render(), tools: this.#tools() };
  }

  #stepsOf(unchecked: UncheckedStrategy): View {
    const { context } = this;
    const figure = this.#figure;
    const strategy = parseStrategy(unchecked);
    const { algorithm } = strategy;
    if (figure === "map") return new MapFigure(context, strategy);
    const paired =
      propertiesOf(algorithm).family === "pairing" && this.#methods.algorithms.includes(algorithm);
    if (paired && !figure) return new Duel(context);
    if (paired && figure === "board")
      return new Duel(context, algorithm === "matching" ? "optimal" : "greedy");
    return new Steps(context, strategy, this.#editor, new DotTree(context, strategy));
  }

  #pickers(): TemplateResult {
    const { context } = this;
    const strategy = this.#strategy;
    const lab = this.#lab;
    const { language } = context;
    const { algorithms } = this.#methods;
    const editor = context.labs.find(({ editsOwn }) => editsOwn);
    const heuristics = [...offeredHeuristics(context.puzzle), ...(editor ? ([OWN] as const) : [])];
    // A function has to be written before it can be used.
    const choose = (heuristic: string): void => {
      const isUnwritten = heuristic === OWN && context.state.picks.own.source === undefined;
      context.dispatch(pickSearch({ heuristic, ...(isUnwritten && { lab: editor?.id }) }));
    };
    const offered = (name: keyof UncheckedStrategy): boolean => lab?.uses.includes(name) ?? true;
    // A view with controls has a place of its own for the rarer settings.
    const hasMenu = lab !== undefined || (this.inner instanceof Steps && this.inner.hasControls);
    return html`<div class="row pickers">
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
    </div>`;
  }

  #tools(): TemplateResult {
    const { context } = this;
    const { labs } = context;
    const lab = this.#lab;
    const words = searchWords[context.language];
    const tab = (id: string | undefined, label: string): TemplateResult =>
      button({
        kind: "quiet",
        label,
        pressed: id === lab?.id,
        action: () => context.dispatch(pickSearch({ lab: id })),
      });
    return html`${this.#pickers()}
    ${
      labs.length > 0
        ? html`<div class="labs" role="group" aria-label=${words.views}>
            ${tab(undefined, words.steps)}${labs.map(({ id, name }) => tab(id, name[context.language]))}</div>`
        : nothing
    }`;
  }
}

import { mdiClose, mdiPlus } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { choicesOf, choose } from "../../core/choosing";
import type { Context } from "../../core/view";
import { isSearch, type Strategy, strategyOf } from "../../engine/catalogue";
import type { Algorithm, AnyBoard } from "../../engine/types";
import { button, select } from "../../ui/controls";
import { menuGroup } from "../../ui/menu-group";
import { note } from "../../ui/status";
import { methodsOf, offeredHeuristics, strategyOn, tailoredHeuristic } from "../strategy/heuristics";
import { strategyName } from "../strategy/name";
import { resetButton } from "../strategy/reset";
import { namedMethod, withOwn, withSource } from "../strategy/state";
import { searchWords } from "../strategy/words";
import { fits, keyOf, usualEntrants } from "./race";
import type { Entrant } from "./state";
import { compareWords } from "./words";

const WEIGHTS = [1, 1.5, 2, 3, 5];
/** More would be too small to read. */
const MOST_PANES = 6;

/** Who is compared, and the controls that add to them. */
export class Lineup {
  #draft: Strategy;

  /** `usual` are those of a board until the reader changes them. */
  constructor(
    private readonly context: Context,
    private readonly usual: (board: AnyBoard) => Entrant[] = usualEntrants,
  ) {
    this.#draft = {
      algorithm: "astar",
      heuristic: tailoredHeuristic(context.puzzle) ?? "distance",
      weight: 1,
    };
  }

  /** The entrants that fit this board. Of any that run alike on it, only one is listed. */
  get entrants(): Entrant[] {
    const { puzzle, state } = this.context;
    const methods = { ...methodsOf(puzzle), heuristics: withOwn(state, methodsOf(puzzle).heuristics) };
    const entrants = new Map<string, Entrant>();
    for (const entrant of this.#all.map((one) => this.#onBoard(one))) {
      const isIn = entrants.get(keyOf(entrant))?.ticked;
      if (!isIn && fits(entrant.strategy, methods)) entrants.set(keyOf(entrant), entrant);
    }
    return [...entrants.values()];
  }

  /** The ticked entrants that take one position at a time. */
  get searches(): Entrant[] {
    return this.entrants.filter(({ ticked, strategy }) => ticked && isSearch(strategy.algorithm));
  }

  /** As many of the searches as can be shown at once. */
  get sideBySide(): Entrant[] {
    return this.searches.slice(0, MOST_PANES);
  }

  get #all(): readonly Entrant[] {
    return choicesOf(this.context.state, "compare").entrants ?? this.usual(this.context.puzzle.board);
  }

  get #drafted(): Strategy {
    return strategyOn(this.context.puzzle, strategyOf(this.#draft.algorithm, this.#draft));
  }

  /** Entrants that an author has named. One that does not fit the board stays, so that its pane can say why. */
  asked(entrants: readonly Entrant[]): Entrant[] {
    return entrants.slice(0, MOST_PANES).map((one) => this.#onBoard(one));
  }

  tick(entrant: Entrant, ticked: boolean): void {
    const entrants = this.#all.map((other) =>
      keyOf(this.#onBoard(other)) === keyOf(entrant) ? { ...other, ticked } : other,
    );
    this.context.dispatch(choose("compare", { entrants }));
  }

  /** The groups of a menu that take a pane out, and add one. */
  paneControls(): TemplateResult {
    const lang = this.context.language;
    const words = compareWords[lang];
    const remover = (entrant: Entrant): TemplateResult =>
      button({
        kind: "quiet",
        icon: mdiClose,
        label: words.remove(strategyName(entrant.strategy, lang)),
        action: () => this.tick(entrant, false),
      });
    const most = this.searches.length > MOST_PANES ? note(words.most(MOST_PANES)) : nothing;
    return html`${menuGroup(words.shown, html`${this.sideBySide.map(remover)}${most}`)}${this.adder(isSearch)}`;
  }

  adder(offers: (algorithm: Algorithm) => boolean = () => true): TemplateResult {
    const { puzzle, state, language: lang } = this.context;
    const words = searchWords[lang];
    const { algorithm, heuristic, weight } = this.#drafted;
    const amend = (change: Partial<Strategy>): void => {
      this.#draft = { ...this.#draft, ...change };
      this.context.changed();
    };
    const algorithms = methodsOf(puzzle)
      .algorithms.filter(offers)
      .map((name) => [name, words.algorithms[name]] as const);
    const heuristics = withOwn(state, offeredHeuristics(puzzle)).map(
      (name) => [name, words.heuristics[name]] as const,
    );
    const weights = WEIGHTS.map((value) => [`${value}`, `w = ${value}`] as const);
    const fields = html`<div class="row pickers adder">
      ${select(words.algorithm, algorithms, algorithm, (name) => amend({ algorithm: name }))}
      ${heuristic ? select(words.heuristic, heuristics, heuristic, (name) => amend({ heuristic: name })) : nothing}
      ${weight ? select(words.weight, weights, `${weight}`, (value) => amend({ weight: +value })) : nothing}
      ${button({ icon: mdiPlus, label: compareWords[lang].add, action: () => this.#add(this.#drafted) })}
      ${resetButton(this.context)}
    </div>`;
    return menuGroup(compareWords[lang].addHint, fields);
  }

  /** The lineup goes on to other boards, so it keeps the names that it was given. All break ties as Search does. */
  #onBoard(entrant: Entrant): Entrant {
    const { state, puzzle } = this.context;
    const { ties } = namedMethod(state, "search");
    const strategy = strategyOf(entrant.strategy.algorithm, { ...entrant.strategy, ties });
    return { ...entrant, strategy: withSource(state, strategyOn(puzzle, strategy)) };
  }

  /** The newcomer goes on top, where it is seen without scrolling. */
  #add(strategy: Strategy): void {
    const entrant = { strategy, ticked: true };
    if (this.entrants.some((other) => keyOf(other) === keyOf(entrant))) this.tick(entrant, true);
    else this.context.dispatch(choose("compare", { entrants: [entrant, ...this.#all] }));
  }
}

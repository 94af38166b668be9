import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { puzzleOf } from "../../../core/shown";
import type { Method, State } from "../../../core/state";
import { strategyOf } from "../../../engine/catalogue";
import { OWN } from "../../../engine/own-function";
import type { Description, HeuristicName } from "../../../engine/types";
import {
  heuristicOn,
  methodsOf,
  offeredHeuristics,
  taughtHeuristic,
} from "../../../features/strategy/heuristics";
import { ownHeuristicOf } from "../../../features/strategy/own";
import { heuristicPicker } from "../../../features/strategy/pickers";
import { withOwn } from "../../../features/strategy/state";
import { switchButtons, tiesPicker } from "../../../features/strategy/variants";
import { searchWords } from "../../../features/strategy/words";
import type { Lang } from "../../../i18n/table";
import { hasGrid, kindOf } from "../../../kinds/index";
import { button, toggle } from "../../../ui/controls";
import { countField } from "../fields";
import type { Ask, AskedSearch } from "./ask";
import { ASKED_SEARCHES, estimateOf, MOST_STEPS } from "./ask";
import { questionWords, questionWordsOn } from "./words";

/** The fields in which a teacher chooses what to ask. */

const KINDS = ["solve", "order", "table", "audit"] as const;

/** Nobody can work out by hand what a pattern table holds. */
const NOT_BY_HAND: HeuristicName = "patterns";

/** Whatever the teacher has not chosen follows the board. */
interface Choice extends Method {
  readonly kinds?: readonly Ask["kind"][];
  readonly searches?: readonly AskedSearch[];
  readonly steps?: number | undefined;
}

function toggled<Item>(all: readonly Item[], chosen: readonly Item[], item: Item): Item[] {
  return all.filter((one) => chosen.includes(one) !== (one === item));
}

export class AskForm {
  #choice: Choice = {};

  constructor(private readonly changed: () => void) {}

  /** The steps that the teacher has typed, if any. */
  get steps(): number | undefined {
    return this.#choice.steps;
  }

  /** The asks, in the order of the form. Their steps are still to be fitted to the boards. */
  asksOn(state: State): Ask[] {
    const puzzle = puzzleOf(state);
    const heuristic = this.#heuristic(state);
    const code = heuristic === OWN ? ownHeuristicOf(state).code : undefined;
    const options = { ...this.#choice, ties: this.#ties(puzzle), heuristic, code };
    return this.#kinds(puzzle).flatMap((kind): Ask[] => {
      if (kind === "solve") return [{ kind }];
      if (kind === "audit") return [{ kind, heuristic, code }];
      return this.#searches(puzzle).map((search) => ({
        kind,
        search: strategyOf(search, options),
        steps: MOST_STEPS,
      }));
    });
  }

  /** What must still be chosen, if anything. */
  lackOn(puzzle: Description, lang: Lang): string | undefined {
    if (this.#kinds(puzzle).length === 0) return questionWords[lang].nothingAsked;
    return this.#isSearched(puzzle) && this.#searches(puzzle).length === 0
      ? questionWords[lang].noSearch
      : undefined;
  }

  render(state: State, lang: Lang): TemplateResult {
    const puzzle = puzzleOf(state);
    const words = questionWordsOn(puzzle.board, lang);
    const kinds = this.#kinds(puzzle);
    const tick = (kind: Ask["kind"]): TemplateResult =>
      toggle(words.kinds[kind], kinds.includes(kind), () =>
        this.#set({ kinds: toggled(KINDS, kinds, kind) }),
      );
    return html`<fieldset class="ticks"><legend>${words.ask}</legend>${KINDS.map(tick)}</fieldset>
      ${this.renderSettings(state, lang)}`;
  }

  /** The searches, their heuristic and their conventions, as far as the asks depend on them. */
  renderSettings(state: State, lang: Lang): TemplateResult {
    const puzzle = puzzleOf(state);
    const words = questionWords[lang];
    const names = searchWords[lang];
    const searches = this.#searches(puzzle);
    const isSearched = this.#isSearched(puzzle);
    const isEstimated = this.asksOn(state).some((ask) => estimateOf(ask).heuristic);
    const search = (name: AskedSearch): TemplateResult =>
      button({
        label: names.algorithms[name],
        pressed: searches.includes(name),
        action: () => this.#set({ searches: toggled(ASKED_SEARCHES, searches, name) }),
      });
    const heuristic = heuristicPicker(this.#heuristics(state), this.#heuristic(state), lang, (name) =>
      this.#set({ heuristic: name }),
    );
    if (!isSearched)
      return html`${isEstimated ? html`<div class="teach-fields">${heuristic}</div>` : nothing}`;
    const steps = { label: words.steps, most: MOST_STEPS, value: this.steps, whenEmpty: words.automatic };
    return html`<fieldset class="row"><legend>${words.searches}</legend>${ASKED_SEARCHES.map(search)}</fieldset>
      <div class="teach-fields">
        ${isEstimated ? heuristic : nothing}
        ${tiesPicker({ puzzle, language: lang }, this.#ties(puzzle), (ties) => this.#set({ ties }))}
        ${countField(steps, (count) => this.#set({ steps: count }))}
      </div>
      <div class="row">${switchButtons(searches, this.#choice, lang, (change) => this.#set(change))}</div>`;
  }

  /** A graph is usually set to tell searches apart, and a board to be solved. */
  #kinds({ board }: Description): readonly Ask["kind"][] {
    return this.#choice.kinds ?? [hasGrid(board) ? "solve" : "order"];
  }

  #isSearched(puzzle: Description): boolean {
    return this.#kinds(puzzle).some((kind) => kind === "order" || kind === "table");
  }

  #searches({ board }: Description): readonly AskedSearch[] {
    const compared = kindOf(board)
      .searchesToCompare(board)
      .usual.map(({ algorithm }) => algorithm);
    const usual = hasGrid(board)
      ? ["astar" as const]
      : ASKED_SEARCHES.filter((name) => compared.includes(name));
    return this.#choice.searches ?? usual;
  }

  #heuristics(state: State): HeuristicName[] {
    return withOwn(state, offeredHeuristics(puzzleOf(state))).filter((name) => name !== NOT_BY_HAND);
  }

  /** A pick counts only on the boards that it fits. */
  #heuristic(state: State): HeuristicName {
    const puzzle = puzzleOf(state);
    const picked = this.#heuristics(state).find((name) => name === this.#choice.heuristic);
    return picked ?? heuristicOn(puzzle, taughtHeuristic(puzzle));
  }

  #ties(puzzle: Description): string | undefined {
    return methodsOf(puzzle).ties.find((rule) => rule === this.#choice.ties);
  }

  #set(change: Choice): void {
    this.#choice = { ...this.#choice, ...change };
    this.changed();
  }
}

import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Method } from "../../../core/state";
import type { Sourced } from "../../../engine/catalogue";
import { strategyOf } from "../../../engine/catalogue";
import { OWN } from "../../../engine/own-function";
import type { Description, HeuristicName } from "../../../engine/types";
import {
  heuristicOn,
  methodsOf,
  offeredHeuristics,
  taughtHeuristic,
} from "../../../features/strategy/heuristics";
import { heuristicPicker } from "../../../features/strategy/pickers";
import { switchButtons, tiesPicker } from "../../../features/strategy/variants";
import { searchWords } from "../../../features/strategy/words";
import type { Lang } from "../../../i18n/table";
import { hasGrid, kindOf } from "../../../kinds/index";
import { button, toggle } from "../../../ui/controls";
import { countField } from "../fields";
import type { Ask, AskedSearch } from "./ask";
import { ASKED_SEARCHES, estimateOf, MOST_STEPS, NOT_BY_HAND } from "./ask";
import { questionWords, questionWordsOn } from "./words";

/** The fields in which a teacher chooses what to ask. */

const KINDS = ["solve", "order", "table", "audit"] as const;

/** Whatever the teacher has not chosen follows the board. */
export interface Choice extends Method {
  readonly kinds?: readonly Ask["kind"][];
  readonly searches?: readonly AskedSearch[];
  readonly steps?: number | undefined;
}

/** The puzzle that is asked about, with the code of the teacher's own heuristic if that may be used. */
export interface Subject extends Sourced {
  readonly puzzle: Description;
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

  choose(change: Choice): void {
    this.#choice = { ...this.#choice, ...change };
    this.changed();
  }

  /** The asks, in the order of the form. Their steps are still to be fitted to the boards. */
  asksOn(subject: Subject): Ask[] {
    const { puzzle } = subject;
    const heuristic = this.#heuristic(subject);
    const code = heuristic === OWN ? subject.code : undefined;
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

  render(subject: Subject, lang: Lang): TemplateResult {
    const { puzzle } = subject;
    const words = questionWordsOn(puzzle.board, lang);
    const kinds = this.#kinds(puzzle);
    const tick = (kind: Ask["kind"]): TemplateResult =>
      toggle(words.kinds[kind], kinds.includes(kind), () =>
        this.choose({ kinds: toggled(KINDS, kinds, kind) }),
      );
    const searches = this.#searches(puzzle);
    const search = (name: AskedSearch): TemplateResult =>
      button({
        label: searchWords[lang].algorithms[name],
        pressed: searches.includes(name),
        action: () => this.choose({ searches: toggled(ASKED_SEARCHES, searches, name) }),
      });
    return html`<fieldset class="ticks"><legend>${words.ask}</legend>${KINDS.map(tick)}</fieldset>
      ${this.#isSearched(puzzle) ? html`<fieldset class="row"><legend>${words.searches}</legend>${ASKED_SEARCHES.map(search)}</fieldset>` : nothing}
      ${this.renderSettings(subject, lang)}`;
  }

  /** The heuristic and the conventions, as far as the asks depend on them. */
  renderSettings(subject: Subject, lang: Lang): TemplateResult {
    const { puzzle } = subject;
    const words = questionWords[lang];

    const searches = this.#searches(puzzle);
    const isSearched = this.#isSearched(puzzle);
    const isEstimated = this.asksOn(subject).some((ask) => estimateOf(ask).heuristic);
    const heuristic = heuristicPicker(this.#heuristics(subject), this.#heuristic(subject), lang, (name) =>
      this.choose({ heuristic: name }),
    );
    if (!isSearched)
      return html`${isEstimated ? html`<div class="teach-fields">${heuristic}</div>` : nothing}`;
    const steps = { label: words.steps, most: MOST_STEPS, value: this.steps, whenEmpty: words.automatic };
    return html`<div class="teach-fields">
        ${isEstimated ? heuristic : nothing}
        ${tiesPicker({ puzzle, language: lang }, this.#ties(puzzle), (ties) => this.choose({ ties }))}
        ${countField(steps, (count) => this.choose({ steps: count }))}
      </div>
      <div class="row">${switchButtons(searches, this.#choice, lang, (change) => this.choose(change))}</div>`;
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

  #heuristics({ puzzle, code }: Subject): HeuristicName[] {
    const builtIn = offeredHeuristics(puzzle).filter((name) => name !== NOT_BY_HAND);
    return code !== undefined && hasGrid(puzzle.board) ? [...builtIn, OWN] : builtIn;
  }

  /** A pick counts only on the boards that it fits. */
  #heuristic(subject: Subject): HeuristicName {
    const { puzzle } = subject;
    const picked = this.#heuristics(subject).find((name) => name === this.#choice.heuristic);
    return picked ?? heuristicOn(puzzle, taughtHeuristic(puzzle));
  }

  #ties(puzzle: Description): string | undefined {
    return methodsOf(puzzle).ties.find((rule) => rule === this.#choice.ties);
  }
}

import { mdiPlus, mdiReplay } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Context, Layout, Mode } from "../../elements/mode";
import { type Choice, choiceOf } from "../../engine/catalogue";
import type { Figure } from "../../export/drawing";
import type { Pictured } from "../../export/pictured";
import { commonWords } from "../../i18n/common";
import { compareWords } from "../../i18n/compare";
import { searchWords } from "../../i18n/search";
import type { Lang } from "../../i18n/table";
import { captionedThumbnail } from "../../render/board";
import { button, select } from "../../render/controls";
import { still } from "../../render/scene";
import { choiceOn, methodsOf, offeredHeuristics } from "../../state/methods";
import { pick } from "../../state/picking";
import type { Entrant } from "../../state/state";
import { raceFigure } from "./compare-picture";
import { fits, keyOf, Race, usualEntrants } from "./compare-race";
import { raceSummary, raceTable } from "./compare-table";

const BUDGETS = [1, 2, 5, 10, 30];
const WEIGHTS = [1, 1.5, 2, 3, 5];

/** The race, and the controls that set it up. */
export class Racing implements Mode, Pictured {
  readonly #race: Race;
  #draft: Required<Choice> = { algorithm: "astar", heuristic: "distance", weight: 1 };
  #wasRunning = false;

  /** The time that the results on show were allowed. */
  #allowed: number | undefined;

  constructor(private readonly context: Context) {
    this.#race = new Race(context.puzzle.text, () => context.changed());
  }

  get #lineup(): readonly Entrant[] {
    return this.context.state.picks.compare.entrants ?? usualEntrants();
  }

  /** Those of the lineup that fit this board, and only one of any that run alike on it. */
  get #entrants(): Entrant[] {
    const entrants = new Map<string, Entrant>();
    for (const entrant of this.#lineup.map((one) => this.#onBoard(one))) {
      const isIn = entrants.get(keyOf(entrant))?.ticked;
      if (!isIn && fits(entrant.choice, methodsOf(this.context.puzzle)))
        entrants.set(keyOf(entrant), entrant);
    }
    return [...entrants.values()];
  }

  /** The lineup goes on to other boards, so it keeps the names that it was given. */
  #onBoard(entrant: Entrant): Entrant {
    return { ...entrant, choice: choiceOn(this.context.puzzle, entrant.choice) };
  }

  get #seconds(): number {
    return this.context.state.picks.compare.seconds ?? 1;
  }

  get #drafted(): Choice {
    return choiceOn(this.context.puzzle, choiceOf(this.#draft.algorithm, this.#draft));
  }

  sync(): void {
    const entrants = this.#entrants;
    if (this.#allowed !== this.#seconds) this.#race.clear();
    this.#allowed = this.#seconds;
    this.#race.hold(
      entrants.filter(({ ticked }) => ticked),
      this.#seconds,
      entrants.length,
    );
    const { running } = this.#race;
    if (this.#wasRunning && !running)
      this.context.announce(raceSummary(this.#entrants, this.#race, this.context.language));
    this.#wasRunning = running;
  }

  dispose(): void {
    this.#race.cancel();
  }

  picture(lang: Lang): Figure {
    return raceFigure(this.context.puzzle.board, this.#entrants, this.#race, this.#seconds, lang);
  }

  render(): Layout {
    const { puzzle, language: lang } = this.context;
    const words = compareWords[lang];
    const common = commonWords[lang];
    const side = (name: "start" | "goal"): TemplateResult =>
      captionedThumbnail(still(puzzle.board, puzzle.board[name]), common[name]);
    const budgets = BUDGETS.map((seconds) => [`${seconds}`, words.seconds(seconds)] as const);
    const allow = (seconds: string): void => this.context.dispatch(pick("compare", { seconds: +seconds }));
    return {
      wide: true,
      heading: nothing,
      panel: nothing,
      lead: html`<p class="sentence">${raceSummary(this.#entrants, this.#race, lang)}</p>`,
      stage: html`<div class="racing">
        <div class="race-ends">${side("start")}${side("goal")}<small class="muted">${words.scale}</small></div>
        <div class="race-rows">${raceTable(this.#entrants, this.#race, lang, (entrant) => this.#tick(entrant, !entrant.ticked))}</div>
      </div>`,
      bar: html`${this.#adder()}<div class="row race-budget">
        ${select(words.budget, budgets, `${this.#seconds}`, allow)}
        ${button(
          this.#race.running
            ? { label: common.cancel, action: () => this.#race.cancel() }
            : {
                kind: "primary",
                icon: mdiReplay,
                label: words.again,
                disabled: this.#race.tasks.length === 0,
                action: () => this.#race.clear(),
              },
        )}
      </div>`,
    };
  }

  #adder(): TemplateResult {
    const lang = this.context.language;
    const words = searchWords[lang];
    const { algorithm, heuristic, weight } = this.#drafted;
    const amend = (change: Partial<Choice>): void => {
      this.#draft = { ...this.#draft, ...change };
      this.context.changed();
    };
    const methods = methodsOf(this.context.puzzle);
    const algorithms = methods.algorithms.map((name) => [name, words.algorithms[name]] as const);
    const heuristics = offeredHeuristics(this.context.puzzle).map(
      (name) => [name, words.heuristics[name]] as const,
    );
    const weights = WEIGHTS.map((value) => [`${value}`, `× ${value}`] as const);
    return html`<div class="row pickers" role="group" aria-label=${compareWords[lang].addHint}>
      ${select(words.algorithm, algorithms, algorithm, (name) => amend({ algorithm: name }))}
      ${heuristic ? select(words.heuristic, heuristics, heuristic, (name) => amend({ heuristic: name })) : nothing}
      ${weight ? select(words.weight, weights, `${weight}`, (value) => amend({ weight: +value })) : nothing}
      ${button({ icon: mdiPlus, label: compareWords[lang].add, action: () => this.#add(this.#drafted) })}
    </div>`;
  }

  /** The newcomer goes on top, where it is seen without scrolling. */
  #add(choice: Choice): void {
    const entrant = { choice, ticked: true };
    if (this.#entrants.some((other) => keyOf(other) === keyOf(entrant))) this.#tick(entrant, true);
    else this.context.dispatch(pick("compare", { entrants: [entrant, ...this.#lineup] }));
  }

  #tick(entrant: Entrant, ticked: boolean): void {
    const entrants = this.#lineup.map((other) =>
      keyOf(this.#onBoard(other)) === keyOf(entrant) ? { ...other, ticked } : other,
    );
    this.context.dispatch(pick("compare", { entrants }));
  }
}

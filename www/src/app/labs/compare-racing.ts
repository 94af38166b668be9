import { mdiPlus, mdiReplay } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Host, Layout, Mode } from "../../elements/mode";
import { type Choice, choiceOf } from "../../engine/catalogue";
import type { Methods } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { compareWords } from "../../i18n/compare";
import { searchWords } from "../../i18n/search";
import { thumbnail } from "../../render/board";
import { button, select } from "../../render/controls";
import { still } from "../../render/scene";
import { type Entrant, fits, nameOf, Race } from "./compare-race";
import { raceSummary, raceTable } from "./compare-table";

const BUDGETS = [1, 2, 5, 10, 30];
const WEIGHTS = [1, 1.5, 2, 3, 5];

/** What the reader has set up. It outlasts a change of puzzle. */
export interface Lineup {
  readonly entrants: Entrant[];
  seconds: number;
}

/** The race, and the controls that set it up. */
export class Racing implements Mode {
  readonly #race: Race;
  #draft: Required<Choice> = { algorithm: "astar", heuristic: "distance", weight: 1 };
  #wasRunning = false;

  constructor(
    private readonly host: Host,
    private readonly lineup: Lineup,
    private readonly methods: Methods,
  ) {
    this.#race = new Race(host.puzzle.text, () => host.requestUpdate());
    this.#start(this.#entrants);
  }

  get #entrants(): Entrant[] {
    return this.lineup.entrants.filter(({ choice }) => fits(choice, this.methods));
  }

  get #drafted(): Choice {
    return choiceOf(this.#draft.algorithm, this.#draft);
  }

  sync(): void {
    const { running } = this.#race;
    if (this.#wasRunning && !running)
      this.host.announce(raceSummary(this.#entrants, this.#race, this.host.language));
    this.#wasRunning = running;
  }

  dispose(): void {
    this.#race.cancel();
  }

  render(): Layout {
    const { puzzle, language: lang } = this.host;
    const words = compareWords[lang];
    const common = commonWords[lang];
    const side = (name: "start" | "goal"): TemplateResult =>
      html`<div class="goal">${thumbnail(still(puzzle.board, puzzle.board[name]), common[name])}<span aria-hidden="true">${common[name]}</span></div>`;
    const budgets = BUDGETS.map((seconds) => [`${seconds}`, words.seconds(seconds)] as const);
    const allow = (seconds: string): void => {
      this.lineup.seconds = +seconds;
      this.#start(this.#entrants);
    };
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
        ${select(words.budget, budgets, `${this.lineup.seconds}`, allow)}
        ${button(
          this.#race.running
            ? { label: common.cancel, action: () => this.#race.cancel() }
            : {
                kind: "primary",
                icon: mdiReplay,
                label: words.again,
                disabled: this.#race.tasks.length === 0,
                action: () => this.#start(this.#entrants),
              },
        )}
      </div>`,
    };
  }

  #adder(): TemplateResult {
    const lang = this.host.language;
    const words = searchWords[lang];
    const { algorithm, heuristic, weight } = this.#drafted;
    const amend = (change: Partial<Choice>): void => {
      this.#draft = { ...this.#draft, ...change };
      this.host.requestUpdate();
    };
    const algorithms = this.methods.algorithms.map((name) => [name, words.algorithms[name]] as const);
    const heuristics = this.methods.heuristics.map((name) => [name, words.heuristics[name]] as const);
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
    const { entrants } = this.lineup;
    const known = entrants.find((entrant) => nameOf(entrant.choice, "en") === nameOf(choice, "en"));
    const entrant = known ?? { choice, ticked: true };
    if (!known) entrants.unshift(entrant);
    this.#tick(entrant, true);
  }

  #tick(entrant: Entrant, ticked: boolean): void {
    entrant.ticked = ticked;
    if (ticked) this.#start([entrant]);
    else this.#race.withdraw(entrant);
  }

  #start(entrants: readonly Entrant[]): void {
    const field = this.#entrants.length;
    for (const entrant of entrants) if (entrant.ticked) this.#race.enter(entrant, this.lineup.seconds, field);
  }
}

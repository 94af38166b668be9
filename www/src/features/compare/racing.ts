import { mdiReplay } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { choicesOf, choose } from "../../core/choosing";
import type { Context, Layout, View } from "../../core/view";
import type { Scope } from "../../engine/scope";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { button, select } from "../../ui/controls";
import { menu } from "../../ui/menu";
import { menuGroup } from "../../ui/menu-group";
import type { Picture } from "../../ui/picture/picture";
import type { Pictured } from "../../ui/picture/pictured";
import { Lineup } from "./lineup";
import { Race } from "./race";
import { racePicture } from "./race-export";
import { raceStage, raceSummary, raceTable } from "./race-table";
import type { Entrant } from "./state";
import { compareWords } from "./words";

const BUDGETS = [1, 2, 5, 10, 30];

/** The time that one search of one board is allowed. */
export function secondsOf({ state }: Context): number {
  return choicesOf(state, "compare").seconds ?? 1;
}

export function budgetPicker(context: Context): TemplateResult {
  const words = compareWords[context.language];
  const budgets = BUDGETS.map((seconds) => [`${seconds}`, words.seconds(seconds)] as const);
  const allow = (seconds: string): void => context.dispatch(choose("compare", { seconds: +seconds }));
  return select(words.budget, budgets, `${secondsOf(context)}`, allow);
}

/** The race, and the controls that set it up. */
export class Racing implements View, Pictured {
  readonly #race: Race;
  readonly #lineup: Lineup;

  /** The time that the results on show were allowed. */
  #allowed: number | undefined;

  constructor(
    private readonly context: Context,
    scope: Scope,
  ) {
    this.#race = new Race(context.puzzle, scope);
    this.#lineup = new Lineup(context);
  }

  get #seconds(): number {
    return secondsOf(this.context);
  }

  sync(): void {
    const entrants = this.#lineup.entrants;
    if (this.#allowed !== this.#seconds) this.#race.clear();
    this.#allowed = this.#seconds;
    this.#race.hold(
      entrants.filter(({ ticked }) => ticked),
      this.#seconds,
      entrants.length,
    );
    const { running } = this.#race;
    const summary = (): string => raceSummary(entrants, this.#race, this.context.language);
    this.context.announcer.follow(this, running, () => (running ? undefined : summary()));
  }

  picture(lang: Lang): Picture {
    return racePicture(this.context.puzzle.board, this.#lineup.entrants, this.#race, this.#seconds, lang);
  }

  render(): Layout {
    const { puzzle, language: lang } = this.context;
    const words = compareWords[lang];
    const common = commonWords[lang];
    const tick = (entrant: Entrant): void => this.#lineup.tick(entrant, !entrant.ticked);
    const again = button({
      kind: "quiet",
      icon: mdiReplay,
      label: words.again,
      disabled: this.#race.tasks.length === 0,
      action: () => this.#race.clear(),
    });
    return {
      wide: true,
      kind: "raced",
      heading: nothing,
      panel: nothing,
      lead: html`<p class="sentence">${raceSummary(this.#lineup.entrants, this.#race, lang)}</p>`,
      stage: raceStage(puzzle.board, raceTable(this.#lineup.entrants, this.#race, lang, tick), lang),
      bar: html`<div class="row compare-tools">
        ${this.#race.running ? button({ label: common.cancel, action: () => this.#race.cancel() }) : nothing}
        ${menu(html`${menuGroup(words.race, html`${budgetPicker(this.context)}${again}`)}${this.#lineup.adder()}`, lang)}
      </div>`,
    };
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { amountOf } from "../../core/answer/verdict";
import type { Context } from "../../core/view";
import type { Code } from "../../engine/code";
import { sameCode } from "../../engine/code";
import { OWN } from "../../engine/own-function";
import type { Scope } from "../../engine/scope";
import type { HeuristicName } from "../../engine/types";
import { number } from "../../i18n/table";
import { Race } from "../compare/race";
import type { Entrant } from "../compare/state";
import { offeredHeuristics } from "../strategy/heuristics";
import { searchWords } from "../strategy/words";
import { ownWords } from "./words";

/** Python takes many times as long over the same states. */
const SECONDS = { builtIn: 1, javascript: 5, python: 60 };

function astar(heuristic: HeuristicName, code?: Code): Entrant {
  return { strategy: { algorithm: "astar", heuristic, code }, ticked: true };
}

/** The positions that A* expands with the reader's function, beside the built-ins. */
export class Effort {
  readonly #race: Race;
  /** With `zero`, A* is blind, and its bar would leave no room to tell the others apart. */
  readonly #builtIns: Entrant[];
  #own: Entrant | undefined;

  constructor(
    private readonly context: Context,
    scope: Scope,
  ) {
    this.#race = new Race(context.puzzle, scope);
    this.#builtIns = offeredHeuristics(context.puzzle).flatMap((name) =>
      name === "zero" ? [] : astar(name),
    );
  }

  /** The built-ins are run once, whatever the function becomes. */
  measure(code: Code): void {
    if (sameCode(code, this.#own?.strategy.code)) return;
    const field = this.#builtIns.length + 1;
    this.#own = astar(OWN, code);
    this.#race.hold(this.#builtIns, SECONDS.builtIn, field);
    this.#race.hold([...this.#builtIns, this.#own], SECONDS[code.language], field);
  }

  render(): TemplateResult {
    const { puzzle, language: lang } = this.context;
    const words = ownWords[lang];
    const rows = [...(this.#own ? [this.#own] : []), ...this.#builtIns].map((entrant) => ({
      name: entrant.strategy.heuristic ?? OWN,
      answer: this.#race.taskOf(entrant)?.value,
      hasFailed: this.#race.taskOf(entrant)?.state.is === "failed",
    }));
    const most = Math.max(1, ...rows.map(({ answer }) => answer?.stats.expanded ?? 0));
    return html`<table class="effort">
      <caption>${words.effort}</caption>
      <tbody>${rows.map(({ name, answer, hasFailed }) => {
        const expanded = answer?.stats.expanded ?? 0;
        const count = answer?.status === "limit" ? words.atLeast(expanded) : number(expanded);
        const found = answer?.status === "solved" && words.found(amountOf(puzzle.board, answer.moves, lang));
        return html`<tr class=${name === OWN ? "own" : nothing}>
          <th scope="row">${searchWords[lang].heuristics[name]}</th>
          <td>${answer ? count : hasFailed ? "–" : "…"}</td>
          <td><i .style=${`--share:${expanded / most}`}></i></td>
          <td>${found || nothing}</td>
        </tr>`;
      })}</tbody>
    </table>`;
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { AnyBoard } from "../../engine/types";
import { answerWords } from "../../i18n/answer";
import { commonWords } from "../../i18n/common";
import { say } from "../../i18n/messages";
import { type Lang, number } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { goalThumbnail } from "../../kinds/heading";
import { captioned } from "../../ui/captioned";
import { strategyName } from "../strategy/name";
import { searchWords } from "../strategy/words";
import type { Race } from "./race";
import type { Entrant } from "./state";
import { compareWords, compareWordsOn } from "./words";

const MEASURES = ["length", "expanded", "stored", "time"] as const;
type Measure = (typeof MEASURES)[number];

export interface Result extends Partial<Record<Measure, number | undefined>> {
  readonly kind: string;
  readonly remark?: string;
  readonly why?: string;
}

export function resultOf(race: Race, entrant: Entrant, lang: Lang): Result {
  const state = race.taskOf(entrant)?.state;
  const words = compareWordsOn(race.puzzle.board, lang);
  const short = (how: string, bound = 0): string => (bound > 0 ? words.atLeast(how, bound) : how);
  if (!state || state.is === "idle") return { kind: "out" };
  if (state.is === "failed") return { kind: "failed", remark: say(state.problem, lang) };
  if (state.is !== "done") {
    const kind = state.is === "working" ? "searching" : "cancelled";
    return {
      kind,
      remark: short(words[kind], state.progress?.lowerBound),
      expanded: state.progress?.expanded,
    };
  }
  const answer = state.value;
  const { expanded, stored, milliseconds: time } = answer.stats;
  const effort = { expanded, stored, time };
  if (answer.status === "impossible")
    return { ...effort, kind: "failed", remark: answerWords[lang].impossible };
  if (answer.status === "limit") {
    const why = answerWords[lang].limits[answer.reason];
    return { ...effort, kind: "stopped", remark: short(words.stopped, answer.lowerBound), why };
  }
  const kind = answer.optimal ? "proved" : "unproved";
  return { ...effort, kind, remark: words[kind], length: answer.cost };
}

/** One sentence on how the race stands. */
export function raceSummary(entrants: readonly Entrant[], race: Race, lang: Lang): string {
  const words = compareWordsOn(race.puzzle.board, lang);
  const { tasks } = race;
  if (tasks.length === 0) return words.none;
  if (race.running)
    return words.racing(tasks.filter(({ state }) => state.is !== "working").length, tasks.length);
  if (tasks.some(({ value }) => value?.status === "impossible")) return words.unsolvable;
  const [best] = entrants
    .map((entrant) => ({ entrant, ...resultOf(race, entrant, lang) }))
    .filter(({ kind }) => kind === "proved")
    .sort((one, other) => (one.expanded ?? 0) - (other.expanded ?? 0));
  return best
    ? words.winner(best.length ?? 0, strategyName(best.entrant.strategy, lang), best.expanded ?? 0)
    : words.noProof;
}

/** How much of its column's bar a result fills, from 0 to 1. It is to scale, so a 100-fold gap looks like one. */
export function shareOf(result: Result, measure: Measure, all: readonly Result[]): number {
  const most = Math.max(1, ...all.map((other) => other[measure] ?? 0));
  return (result[measure] ?? 0) / most;
}

function measureText(result: Result, measure: Measure, lang: Lang): string {
  const value = result[measure];
  if (value === undefined) return "";
  return measure === "time" ? compareWords[lang].milliseconds(value) : number(value);
}

/** `tick` is called when the reader ticks an entrant in or out. */
export function raceTable(
  entrants: readonly Entrant[],
  race: Race,
  lang: Lang,
  tick?: (entrant: Entrant) => void,
): TemplateResult {
  const words = compareWordsOn(race.puzzle.board, lang);
  const rows = entrants.map((entrant) => ({ entrant, result: resultOf(race, entrant, lang) }));
  const results = rows.map(({ result }) => result);
  const cell = (result: Result, measure: Measure): TemplateResult =>
    html`<td title=${result.why ?? nothing}>
      <b>${measureText(result, measure, lang)}</b> ${measure === "length" ? html`<span>${result.remark}</span>` : nothing}
      <i .style=${`--share:${shareOf(result, measure, results)}`}></i>
    </td>`;
  return html`<table class="race" aria-label=${words.table}>
    <thead><tr><th scope="col">${searchWords[lang].algorithm}</th>${MEASURES.map((name) => html`<th scope="col">${words[name]}</th>`)}</tr></thead>
    <tbody>${rows.map(
      ({ entrant, result }) => html`<tr data-result=${result.kind}>
        <th scope="row"><label>
          <input type="checkbox" .checked=${live(entrant.ticked)} @change=${() => tick?.(entrant)} />${strategyName(entrant.strategy, lang)}
        </label></th>
        ${MEASURES.map((measure) => cell(result, measure))}
      </tr>`,
    )}</tbody>
  </table>`;
}

/** The table, beside the start and the goal. */
export function raceStage(board: AnyBoard, table: TemplateResult, lang: Lang): TemplateResult {
  const { start } = commonWords[lang];
  return html`<div class="racing">
    <div class="race-ends">${captioned(kindOf(board).pictures.small(board, start), start)}${goalThumbnail(board, lang)}</div>
    <div class="race-rows">${table}</div>
  </div>`;
}

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Answer } from "../../engine/types";
import { answerWords } from "../../i18n/answer";
import { compareWords } from "../../i18n/compare";
import { say } from "../../i18n/messages";
import { searchWords } from "../../i18n/search";
import { type Lang, number } from "../../i18n/table";
import type { TaskState } from "../../model/task";
import { methodName } from "../../render/method-name";
import type { Entrant } from "../../state/state";
import type { Race } from "./compare-race";

const MEASURES = ["length", "expanded", "stored", "time"] as const;
type Measure = (typeof MEASURES)[number];

interface Result extends Partial<Record<Measure, number | undefined>> {
  readonly kind: string;
  readonly remark?: string;
  readonly why?: string;
}

function resultOf(state: TaskState<Answer> | undefined, lang: Lang): Result {
  const words = compareWords[lang];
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
  return { ...effort, kind, remark: words[kind], length: answer.length };
}

/** One sentence on how the race stands. */
export function raceSummary(entrants: readonly Entrant[], race: Race, lang: Lang): string {
  const words = compareWords[lang];
  const { tasks } = race;
  if (tasks.length === 0) return words.none;
  if (race.running)
    return words.racing(tasks.filter(({ state }) => state.is !== "working").length, tasks.length);
  if (tasks.some(({ value }) => value?.status === "impossible")) return words.unsolvable;
  const [best] = entrants
    .map((entrant) => ({ entrant, ...resultOf(race.taskOf(entrant)?.state, lang) }))
    .filter(({ kind }) => kind === "proved")
    .sort((one, other) => (one.expanded ?? 0) - (other.expanded ?? 0));
  return best
    ? words.winner(best.length ?? 0, methodName(best.entrant.choice, lang), best.expanded ?? 0)
    : words.noProof;
}

export function raceTable(
  entrants: readonly Entrant[],
  race: Race,
  lang: Lang,
  tick: (entrant: Entrant) => void,
): TemplateResult {
  const words = compareWords[lang];
  const rows = entrants.map((entrant) => ({ entrant, result: resultOf(race.taskOf(entrant)?.state, lang) }));
  const cell = (result: Result, measure: Measure): TemplateResult => {
    // Counts of positions differ by factors of a million, where a linear bar would show only the worst.
    const scale = measure === "expanded" || measure === "stored" ? Math.log1p : Number;
    const most = Math.max(1, ...rows.map((row) => row.result[measure] ?? 0));
    const value = result[measure];
    const text = value === undefined ? nothing : (measure === "time" ? words.milliseconds : number)(value);
    return html`<td title=${result.why ?? nothing}>
      <b>${text}</b> ${measure === "length" ? html`<span>${result.remark}</span>` : nothing}
      <i .style=${`--share:${scale(value ?? 0) / scale(most)}`}></i>
    </td>`;
  };
  return html`<table class="race" aria-label=${words.table}>
    <thead><tr><th scope="col">${searchWords[lang].algorithm}</th>${MEASURES.map((name) => html`<th scope="col">${words[name]}</th>`)}</tr></thead>
    <tbody>${rows.map(
      ({ entrant, result }) => html`<tr data-result=${result.kind}>
        <th scope="row"><label>
          <input type="checkbox" .checked=${live(entrant.ticked)} @change=${() => tick(entrant)} />${methodName(entrant.choice, lang)}
        </label></th>
        ${MEASURES.map((measure) => cell(result, measure))}
      </tr>`,
    )}</tbody>
  </table>`;
}

import { stepOf } from "../core/progress";
import { problemOf, puzzleOf } from "../core/shown";
import type { State } from "../core/state";
import { winBetween } from "../features/play/state";
import type { Lang } from "../i18n/table";
import { publicError } from "../script/results";

type PageEvent = readonly [name: string, detail: unknown];

/** What the page is told of a change of state. It is not told of a step that it has set itself. */
export function eventsBetween(before: State, state: State, lang: Lang): PageEvent[] {
  const events: PageEvent[] = [];
  const { text } = puzzleOf(state);
  if (text !== puzzleOf(before).text) events.push(["change", { puzzle: text }]);
  const problem = problemOf(state);
  if (problem && problem !== problemOf(before)) events.push(["error", publicError(problem, lang)]);
  const win = winBetween(before, state);
  if (win) events.push(["goal", { moves: win.moves }]);
  const played = state.mode === before.mode && state.jumps === before.jumps;
  if (played && stepOf(state) !== stepOf(before)) events.push(["step", { step: stepOf(state) }]);
  return events;
}

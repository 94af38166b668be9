/** What the page round an element is told. */

import { problemOf, puzzleOf } from "../core/shown";
import type { State } from "../core/state";
import type { View } from "../core/view";
import { winBetween } from "../features/play/state";
import type { Lang } from "../i18n/table";
import { publicError } from "../script/results";

type PageEvent = readonly [name: string, detail: unknown];

/** The events for a change of state, other than `fewest-step`. */
export function eventsBetween(before: State, state: State, lang: Lang): PageEvent[] {
  const events: PageEvent[] = [];
  const { text } = puzzleOf(state);
  if (text !== puzzleOf(before).text) events.push(["change", { puzzle: text }]);
  const problem = problemOf(state);
  if (problem && problem !== problemOf(before)) events.push(["error", publicError(problem, lang)]);
  const win = winBetween(before, state);
  if (win) events.push(["goal", { moves: win.moves }]);
  return events;
}

/** Decides when to send `fewest-step`: when another step of the same board and view has come on the screen. */
export class StepEvents {
  #view: View | undefined;
  #board: string | undefined;
  #step = 0;

  /** The page has set this step itself. */
  takeAsKnown(step: number): void {
    this.#step = step;
  }

  isNews(view: View, board: string, step: number, hasArrived: boolean): boolean {
    const isSameTrack = view === this.#view && board === this.#board;
    if (isSameTrack && (!hasArrived || step === this.#step)) return false;
    this.#view = view;
    this.#board = board;
    this.#step = step;
    return isSameTrack;
  }
}

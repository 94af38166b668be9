/** Views that stand in for a mode, while it has nothing true or fair to show. */

import { html } from "lit";
import { showMode } from "../core/choosing";
import { discardText } from "../core/editing";
import { reveal } from "../core/progress";
import { isSecret, mistakeOf } from "../core/shown";
import type { State } from "../core/state";
import { type Context, EMPTY_LAYOUT, type Gate, type Layout, type View } from "../core/view";
import { Fault } from "../engine/fault";
import { readingGate } from "../features/reading/gate";
import { commonWords } from "../i18n/common";
import { heading } from "../kinds/grid/heading";
import { board } from "../kinds/grid/picture/board";
import { still } from "../kinds/grid/picture/scene";
import { button } from "../ui/controls";
import { note, problem } from "../ui/status";
import { gateWords } from "./gate-words";

/** The frame shows the mistake itself. */
function mistakeGate(context: Context): View {
  const render = (): Layout => {
    const words = gateWords[context.language];
    return {
      ...EMPTY_LAYOUT,
      stage: html`<pre class="unread" tabindex="0">${context.state.history.present.draft?.text}</pre>`,
      panel: html`<p>${words.unread}</p>
        <div class="row">
          ${button({ kind: "primary", label: words.mend, action: () => context.dispatch(showMode("edit")) })}
          ${button({ label: words.discard, action: () => context.dispatch(discardText) })}
        </div>`,
    };
  };
  return { render };
}

function challengeGate(context: Context): View {
  const render = (): Layout => {
    const { puzzle, language } = context;
    const words = gateWords[language];
    return {
      ...EMPTY_LAYOUT,
      stage: board(
        { ...still(puzzle.board, puzzle.board.start), coordinates: true },
        commonWords[language].board,
        language,
      ),
      heading: heading(puzzle.board, language),
      panel: html`${note(words.secret)}
        <p>${button({ label: words.showSearch, action: () => context.dispatch(reveal) })}</p>`,
    };
  };
  return { render };
}

export function gateOf(state: State): Gate | undefined {
  if (state.asking !== undefined) return readingGate;
  if (state.mode !== "edit" && mistakeOf(state)) return mistakeGate;
  return state.mode === "search" && isSecret(state) ? challengeGate : undefined;
}

/** The view that `create` makes or, if it throws a `Fault`, one that shows the fault's message. */
export function viewOrProblem(context: Context, create: () => View): View {
  try {
    return create();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { render: () => ({ ...EMPTY_LAYOUT, lead: problem(error.detail, context.language) }) };
  }
}

/** Views that stand in for a mode, while the mode has nothing true or fair to show. */

import { html } from "lit";
import { isSecret, reveal } from "../core/answer/secrecy";
import { secrecyWords } from "../core/answer/secrecy-words";
import { mistakeOf } from "../core/shown";
import type { State } from "../core/state";
import type { Context, CreateView, Layout, View } from "../core/view";
import { EMPTY_LAYOUT } from "../core/view";
import { readingGate } from "../features/reading/gate";
import { mistakeGate } from "../features/reading/mistake";
import { TABS } from "../features/tabs";
import { commonWords } from "../i18n/common";
import { heading } from "../kinds/grid/heading";
import { board } from "../kinds/grid/picture/board";
import { still } from "../kinds/grid/picture/scene";
import { button } from "../ui/controls";
import { note } from "../ui/status";

function challengeGate(context: Context): View {
  const render = (): Layout => {
    const { puzzle, language } = context;
    const words = secrecyWords[language];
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

export function gateOf(state: State): CreateView | undefined {
  if (state.asking !== undefined) return readingGate;
  if (state.mode !== "edit" && mistakeOf(state)) return mistakeGate;
  return TABS[state.mode].givesAnswerAway && isSecret(state) ? challengeGate : undefined;
}

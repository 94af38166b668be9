/**
 * Views that stand in for a mode, while the puzzle is unread or unfinished, or while the mode would give away a
 * challenge.
 */

import type { TemplateResult } from "lit";
import { html } from "lit";
import { isSecret, reveal } from "../core/answer/secrecy";
import { secrecyWords } from "../core/answer/secrecy-words";
import { showMode } from "../core/choosing";
import { isUnfinished, mistakeOf } from "../core/shown";
import type { State } from "../core/state";
import type { Context, CreateView, Layout, View } from "../core/view";
import { EMPTY_LAYOUT } from "../core/view";
import { readingGate } from "../features/reading/gate";
import { mistakeGate } from "../features/reading/mistake";
import { TABS } from "../features/tabs";
import { commonWords } from "../i18n/common";
import { say } from "../i18n/messages";
import { hasGrid, kindOf } from "../kinds";
import { heading } from "../kinds/heading";
import { button } from "../ui/controls";
import { note } from "../ui/status";
import { embedWords } from "./words";

function startOf({ puzzle: { board }, language }: Context): TemplateResult {
  return kindOf(board).pictures.side(board, "start", commonWords[language].board, language);
}

function unfinishedGate(context: Context): View {
  const render = (): Layout => {
    const { puzzle, language } = context;
    const words = embedWords[language];
    const choose = button({
      kind: "primary",
      label: words.finish,
      action: () => context.dispatch(showMode("edit")),
    });
    return {
      ...EMPTY_LAYOUT,
      stage: startOf(context),
      heading: heading(puzzle.board, language),
      panel: html`${note(puzzle.lack && hasGrid(puzzle.board) ? say(puzzle.lack, language) : words.lacksEnds)}<p>${choose}</p>`,
    };
  };
  return { render };
}

function challengeGate(context: Context): View {
  const render = (): Layout => {
    const { puzzle, language } = context;
    const words = secrecyWords[language];
    return {
      ...EMPTY_LAYOUT,
      stage: startOf(context),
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
  if (state.mode !== "edit" && isUnfinished(state)) return unfinishedGate;
  return TABS[state.mode].givesAnswerAway && isSecret(state) ? challengeGate : undefined;
}

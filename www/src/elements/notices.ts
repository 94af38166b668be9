import { html, type TemplateResult } from "lit";
import { say } from "../i18n/messages";
import { note, problem } from "../render/status";
import { problemOf } from "../state/shown";
import { assumesGoal } from "../state/tile-goals";
import type { Context } from "./mode";

/** Why the last input could not be read, or else what was assumed in reading it. */
export function notices({ state, language }: Context): TemplateResult {
  const trouble = problemOf(state);
  // Solution shows the goals themselves to choose among.
  const notes = state.history.present.notes.filter((told) => state.mode !== "watch" || !assumesGoal(told));
  return trouble ? problem(trouble, language) : html`${notes.map((message) => note(say(message, language)))}`;
}

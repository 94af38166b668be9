import { html, nothing } from "lit";
import { showMode } from "../../core/choosing";
import { problemOf } from "../../core/shown";
import type { Context } from "../../core/view";
import { isQuestion } from "../../engine/fault";
import { say } from "../../i18n/messages";
import { paragraph } from "../../i18n/table";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { alert, note, problem } from "../../ui/status";
import { askAgain, hasOtherReadings } from "./state";
import { assumesGoal } from "./tile-goals";
import { readingWords } from "./words";

/** Why the last input could not be read, or else what was assumed in reading it. */
export function notices(context: Context): Content {
  const { state, language } = context;
  if (state.asking !== undefined) return nothing;
  const trouble = problemOf(state);
  const { draft } = state.history.present;
  if (trouble && draft && isQuestion(trouble)) {
    const words = readingWords[language];
    const choose = button({ kind: "quiet", label: words.choose, action: () => context.dispatch(askAgain) });
    return alert(html`${words.unsure}<span class="ways">${choose}</span>`);
  }
  return trouble ? problem(trouble, language) : assumptions(context);
}

/** The notes with no place say what the text was read as, and are told together with the ways to change that. */
function assumptions(context: Context): Content {
  const { state, language } = context;
  const words = readingWords[language];
  // Solution shows the goals themselves to choose among.
  const notes = state.history.present.notes.filter((told) => state.mode !== "watch" || !assumesGoal(told));
  const reading = notes.filter(({ line }) => !line).map((message) => say(message, language));
  const ways = [
    hasOtherReadings(state) &&
      button({ kind: "quiet", label: words.others, action: () => context.dispatch(askAgain) }),
    state.mode !== "edit" &&
      button({ kind: "quiet", label: words.change, action: () => context.dispatch(showMode("edit")) }),
  ].filter(Boolean);
  const offer = ways.length > 0 ? html`<span class="ways">${ways}</span>` : nothing;
  return html`${reading.length > 0 ? note(html`${paragraph(reading, language)}${offer}`) : nothing}
    ${notes.filter(({ line }) => line).map((message) => note(say(message, language)))}`;
}

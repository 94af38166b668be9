import { html } from "lit";
import type { Task } from "../../engine/task";
import type { Lang } from "../../i18n/table";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { note, taskStatus } from "../../ui/status";
import { auditWords } from "./words";

/** What stands in place of the verdicts while there are none: progress, an error, or the offer to `restart`. */
export function auditProgress(task: Task<unknown>, lang: Lang, restart: () => void): Content {
  const words = auditWords[lang];
  const { state } = task;
  if (state.is === "cancelled")
    return html`${note(words.cancelled)}${button({ label: words.again, action: restart })}`;
  if (state.is !== "working") return taskStatus(task, lang);
  // The engine counts an audit's states under the name `expanded`, but no search is expanding them.
  const uncounted = { state: { ...state, progress: undefined }, cancel: () => task.cancel() };
  return taskStatus(uncounted, lang, words.working(state.progress?.expanded ?? 0));
}

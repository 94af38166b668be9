import { mdiAlertCircleOutline, mdiInformationOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Task } from "../engine/task";
import type { Message } from "../engine/types";
import { commonWords, commonWordsOn } from "../i18n/common";
import { say } from "../i18n/messages";
import type { Lang } from "../i18n/table";
import { button, icon } from "./controls";

export function alert(text: string | TemplateResult): TemplateResult {
  return html`<p class="notice problem" role="alert">${icon(mdiAlertCircleOutline)}<span>${text}</span></p>`;
}

export function problem(message: Message, lang: Lang): TemplateResult {
  return alert(say(message, lang));
}

export function note(text: string | TemplateResult): TemplateResult {
  return html`<p class="notice">${icon(mdiInformationOutline)}<span>${text}</span></p>`;
}

/** How much of some work is done, from 0 to 1, and Cancel. */
export function progressBar(label: string, done: number, cancel: () => void, lang: Lang): TemplateResult {
  return html`<div class="progress-row">
    <progress aria-label=${label} .value=${done}></progress>
    ${button({ label: commonWords[lang].cancel, action: cancel })}
  </div>`;
}

/** A task's error, or its progress and Cancel once it has run long enough to be noticed. */
export function taskStatus(
  task: Pick<Task<unknown>, "state" | "cancel">,
  lang: Lang,
  title?: string,
  board: { readonly costs?: unknown } = {},
): TemplateResult | typeof nothing {
  const { state } = task;
  if (state.is === "failed") return problem(state.problem, lang);
  if (state.is !== "working" || !state.slow) return nothing;
  const words = commonWordsOn(board, lang);
  const { expanded = 0, lowerBound = 0 } = state.progress ?? {};
  const facts = [lowerBound > 0 && words.atLeast(lowerBound), expanded > 0 && words.progress(expanded)];
  return html`<div class="working">
    <div class="meter" role="progressbar" aria-label=${title ?? words.working}></div>
    <p><strong>${title ?? words.working}</strong><br /><span class="muted">${facts.filter(Boolean).join(" · ")}</span></p>
    ${button({ label: words.cancel, action: () => task.cancel() })}
  </div>`;
}

import { mdiDotsHorizontal } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { commonWords } from "../i18n/common";
import type { Lang } from "../i18n/table";
import { icon } from "./controls";
import { ignoreRepeatedPresses } from "./repeated-clicks";

function closeOnEscape(event: KeyboardEvent): void {
  const details = event.currentTarget as HTMLDetailsElement;
  if (event.key !== "Escape" || !details.open) return;
  // The same key would also end a presentation, or close a dialog.
  event.preventDefault();
  event.stopPropagation();
  details.querySelector("summary")?.focus();
  details.open = false;
}

function closeOnLeaving(event: FocusEvent): void {
  const details = event.currentTarget as HTMLDetailsElement;
  if (!details.contains(event.relatedTarget as Node | null)) details.open = false;
}

/** For a list in which one choice is all that is wanted. */
export function closeAfterChoice(event: MouseEvent): void {
  const details = (event.currentTarget as Element).closest("details");
  details?.querySelector("summary")?.focus();
  details?.removeAttribute("open");
  ignoreRepeatedPresses(event);
}

/**
 * Controls that can wait, behind one button. The browser keeps whether it is open.
 * The list can take the focus, so that a click between its controls is not a click elsewhere.
 */
export function menu(controls: TemplateResult, lang: Lang): TemplateResult {
  return menuUnder(html`${icon(mdiDotsHorizontal)}<span>${commonWords[lang].more}</span>`, controls, "more");
}

export function namedMenu(path: string, name: string, controls: TemplateResult): TemplateResult {
  return menuUnder(html`${icon(path)}<span>${name}</span>`, controls);
}

/** `face` is what its button shows, and `kind` is a class. */
export function menuUnder(face: TemplateResult, controls: TemplateResult, kind = ""): TemplateResult {
  return html`<details class="menu ${kind}" @keydown=${closeOnEscape} @focusout=${closeOnLeaving}>
    <summary class="button quiet">${face}</summary>
    <div tabindex="-1">${controls}</div>
  </details>`;
}

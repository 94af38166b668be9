import { mdiBackspaceOutline } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { attempt, Fault } from "../../../../engine/fault";
import type { Message } from "../../../../engine/types";
import type { Lang } from "../../../../i18n/table";
import type { Puzzle } from "../../../../kinds/line";
import type { Content } from "../../../../ui/controls";
import { button } from "../../../../ui/controls";
import { problem } from "../../../../ui/status";
import type { StudentAnswer } from "../format/answer";
import { doingWords } from "./words";

/** What the form of one question works on. */
export interface AnswerSlot {
  readonly puzzle: Puzzle;
  /** It is read afresh each time, since another tab may have changed it. */
  readonly answer: StudentAnswer | undefined;
  write(answer: StudentAnswer): void;
  changed(): void;
}

/** The way in which one kind of question is answered. */
export interface AnswerForm {
  /** `fault` is what went wrong when the answer was last run. */
  render(lang: Lang, fault?: Message): { readonly picture: unknown; readonly fields: unknown };
}

/** An answer is short enough for its hand-in to stay small. */
const LONGEST = 5000;

interface Box {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string | undefined;
  /** Whether a tap on the picture goes into this box. */
  readonly isTarget?: boolean;
  readonly isNumber?: boolean;
  readonly onFocus?: () => void;
  type(text: string): void;
}

function typedIn(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** One line of an answer. Its label is for a screen reader, and the caller shows any other. */
export function lineBox({
  label,
  value,
  placeholder,
  isTarget,
  isNumber,
  onFocus,
  type,
}: Box): TemplateResult {
  return html`<input type="text" class=${isTarget ? "target" : ""} aria-label=${label} placeholder=${placeholder ?? nothing}
    inputmode=${isNumber ? "decimal" : nothing} maxlength=${LONGEST} spellcheck="false" autocapitalize="off" autocomplete="off"
    .value=${live(value)} @focus=${onFocus} @input=${(event: Event) => type(typedIn(event))} />`;
}

/** A box for a list or for moves, with the button that takes back its last entry. */
export function listBox(
  { label, value, placeholder, isTarget, onFocus, type }: Box,
  takeBack: () => void,
  lang: Lang,
): TemplateResult {
  const words = doingWords[lang];
  const disabled = value === "";
  return html`<div class="list-box">
    <label class="field"><span>${label}</span>
      <textarea rows="2" class=${isTarget ? "target" : ""} placeholder=${placeholder ?? nothing} maxlength=${LONGEST} spellcheck="false" autocapitalize="off"
        .value=${live(value)} @focus=${onFocus} @input=${(event: Event) => type(typedIn(event))}></textarea>
    </label>
    ${button({ kind: "bare", icon: mdiBackspaceOutline, label: `${words.takeBack}: ${label}`, disabled, action: takeBack })}
  </div>`;
}

/** Why some typed text cannot be read, if it cannot. */
export function troubleWith(read: () => unknown, lang: Lang): Content {
  const fault = attempt(read);
  return fault instanceof Fault ? problem({ ...fault.detail, line: null }, lang) : nothing;
}

/** The text without its last word. */
export function withoutLastWord(text: string): string {
  return text.replace(/[\s,]*[^\s,]*[\s,]*$/, "");
}

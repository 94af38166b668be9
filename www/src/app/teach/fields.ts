import type { TemplateResult } from "lit";
import { html, nothing } from "lit";

/** The plain fields of a teacher's forms. */

interface Count {
  readonly label: string;
  readonly most: number;
  readonly value: number | undefined;
  /** What an empty field means. Without it, the field must be filled. */
  readonly whenEmpty?: string;
}

/** A whole number from 1. Its form is not sent while it holds anything else. */
export function countField(
  { label, most, value, whenEmpty }: Count,
  change: (count: number | undefined) => void,
): TemplateResult {
  const typed = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    change(field.value === "" ? undefined : field.valueAsNumber);
  };
  return html`<label class="field"><span>${label}</span>
    <input type="number" min="1" max=${most} ?required=${whenEmpty === undefined} placeholder=${whenEmpty ?? nothing}
      .value=${`${value ?? ""}`} @input=${typed} /></label>`;
}

/** Marks, which may be fractions. What is typed stays while it is no number yet. */
export function marksField(
  label: string,
  most: number,
  value: number,
  change: (marks: number) => void,
): TemplateResult {
  const typed = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.validity.valid) change(field.valueAsNumber);
  };
  return html`<label class="field"><span>${label}</span>
    <input type="number" required min="0" max=${most} step="0.01" value=${value} @input=${typed} /></label>`;
}

interface Text {
  readonly label: string;
  readonly longest: number;
  readonly value: string;
  readonly whenEmpty?: string;
}

export function textField(
  { label, longest, value, whenEmpty }: Text,
  change: (text: string) => void,
): TemplateResult {
  return html`<label class="field"><span>${label}</span>
    <input type="text" maxlength=${longest} placeholder=${whenEmpty ?? nothing} .value=${value}
      @input=${({ target }: Event) => change((target as HTMLInputElement).value)} /></label>`;
}

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

/** An icon from its path on a 24 by 24 grid. It is decoration: the text beside it has the meaning. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export interface Button {
  readonly label: string;
  readonly action: () => void;
  readonly icon?: string;
  /** `bare` shows the icon alone, and keeps the label for its tooltip and for screen readers. */
  readonly kind?: "primary" | "quiet" | "bare" | "bare primary";
  readonly hint?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

/** A disabled button stays focusable, so that pressing one until it runs out does not lose the keyboard. */
export function button({ label, action, kind, hint, disabled, pressed, icon: path }: Button): TemplateResult {
  const bare = kind?.startsWith("bare");
  return html`<button
    type="button"
    class="button ${kind ?? ""}"
    title=${hint ?? (bare ? label : nothing)}
    aria-label=${bare ? label : nothing}
    aria-disabled=${disabled ? "true" : nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${() => disabled || action()}
  >${path ? icon(path) : nothing}${bare ? nothing : html`<span>${label}</span>`}</button>`;
}

/** A labelled drop-down over `[value, text]` pairs. `data-shown` lets a style make room for the chosen text. */
export function select<T extends string>(
  label: string,
  options: readonly (readonly [T, string])[],
  value: T,
  choose: (value: T) => void,
): TemplateResult {
  const shown = options.find(([key]) => key === value)?.[1];
  return html`<label class="field" data-shown=${shown ?? nothing}><span>${label}</span>
    <select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value as T)}>
      ${options.map(([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`)}
    </select></label>`;
}

export function toggle(label: string, checked: boolean, change: (checked: boolean) => void): TemplateResult {
  return html`<label class="toggle"><input type="checkbox" .checked=${live(checked)} @change=${() => change(!checked)} />${label}</label>`;
}

/** What a template may hold in one place. */
export type Content = TemplateResult | typeof nothing;

import { mdiCheck, mdiContentCopy } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Lang } from "../../i18n/table";
import { copyText } from "../../ui/clipboard";
import { button } from "../../ui/controls";
import { alert } from "../../ui/status";
import { shareWords } from "./words";

/** Boxes of text, each with a button that copies it. */
export class Copier {
  /** The text that the user last asked to copy, and whether the browser did. */
  #lastCopy: { readonly text: string; readonly done: boolean } | undefined;

  constructor(private readonly changed: () => void) {}

  forget(): void {
    this.#lastCopy = undefined;
  }

  box(name: string, hint: string, text: string, lang: Lang, extra?: TemplateResult): TemplateResult {
    const words = shareWords[lang];
    const copied = this.#lastCopy?.text === text ? this.#lastCopy.done : undefined;
    const select = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    const copy = async (): Promise<void> => {
      this.#lastCopy = { text, done: await copyText(text) };
      this.changed();
    };
    return html`<div class="copyable">
      <label class="field"><span>${name} <span class="muted">${hint}</span></span>
        <textarea readonly rows="3" .value=${text} @focus=${select}></textarea>
      </label>
      <div class="stack">
        ${button({ icon: copied ? mdiCheck : mdiContentCopy, label: copied ? words.copied : words.copy, hint: name, action: copy })}${extra}
      </div>
    </div>${copied === false ? alert(words.notCopied) : nothing}`;
  }
}

import { html, nothing, type TemplateResult } from "lit";
import type { Store } from "../core/store";
import { undo } from "../core/versions";
import { commonWords } from "../i18n/common";
import type { Lang } from "../i18n/table";
import { button } from "../ui/controls";
import { appWords } from "./words";

const TOAST_MS = 6000;

/** Offers to undo a paste or a drop, for a few seconds, and only while that is what Undo would take back. */
export class UndoToast {
  #past: unknown;
  #timer: number | undefined;

  constructor(private readonly changed: () => void) {}

  show(store: Store): void {
    this.#past = store.state.history.past;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#past = undefined;
      this.changed();
    }, TOAST_MS);
    this.changed();
  }

  render(store: Store | undefined, lang: Lang): TemplateResult | typeof nothing {
    if (!store || store.state.history.past !== this.#past) return nothing;
    return html`<p class="toast" role="status">${appWords[lang].replaced}
      ${button({ label: commonWords[lang].undo, action: () => store.dispatch(undo) })}</p>`;
  }
}

import { mdiClose } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { commonWords } from "../i18n/common";
import type { Lang } from "../i18n/table";
import { button } from "./controls";
import { ignoreRepeatedClicks, ignoreRepeatedPresses } from "./repeated-clicks";

interface Content {
  readonly title: string;
  readonly lang: Lang;
  /** `wide` fills most of the window; `tabbed` is nearly as wide, and hangs from the top at its own height. */
  readonly kind?: "wide" | "tabbed";
  /** Controls beside the title, which stay in view while the body scrolls. */
  readonly tools?: TemplateResult;
  /** The body is drawn only while the dialog is open. */
  readonly body: () => TemplateResult;
}

export interface Owner {
  requestUpdate(): void;
  readonly updateComplete: Promise<unknown>;
}

/** A native modal dialog. Escape, its Close button and a click outside all close it. */
export class Dialog {
  readonly #element = createRef<HTMLDialogElement>();
  #open = false;

  /** `onClose` is called however the dialog is closed, so that work begun in it can be cancelled. */
  constructor(
    private readonly owner: Owner,
    private readonly onClose?: () => void,
  ) {}

  get isOpen(): boolean {
    return this.#open;
  }

  /** Focus starts on the item marked `aria-current`, if there is one. */
  async show(): Promise<void> {
    // The second half of a double click would land on a card, or close the dialog again.
    ignoreRepeatedClicks();
    this.#setOpen(true);
    await this.owner.updateComplete;
    const dialog = this.#element.value;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[aria-current="true"]')?.focus();
  }

  scrollToTop(): void {
    this.#element.value?.querySelector(".dialog-body")?.scrollTo(0, 0);
  }

  close(): void {
    this.#element.value?.close();
  }

  /** Keys stop here, so that they do not also drive the board behind. */
  render({ title, lang, kind, tools, body }: Content): TemplateResult {
    return html`<dialog
      ${ref(this.#element)}
      class=${kind ?? nothing}
      aria-label=${title}
      @close=${() => this.#closed()}
      @click=${(event: MouseEvent) => this.#clicked(event)}
      @keydown=${(event: Event) => event.stopPropagation()}
    >${
      this.#open
        ? html`<div class="dialog-head">
            <h2 class="title">${title}</h2>
            ${tools ? html`<div class="dialog-tools">${tools}</div>` : nothing}
            ${button({ kind: "bare", icon: mdiClose, label: commonWords[lang].close, action: () => this.close() })}
          </div>
          <div class="dialog-body">${body()}</div>`
        : nothing
    }</dialog>`;
  }

  /** A click that closes the dialog leaves the pointer over the page, where a second click must do nothing. */
  #clicked(event: MouseEvent): void {
    if (event.target === event.currentTarget) this.close();
    if (!this.#element.value?.open) ignoreRepeatedPresses(event);
  }

  /** The event comes a little after the closing, by when the dialog may be open again, with new work. */
  #closed(): void {
    if (this.#element.value?.open) return;
    this.onClose?.();
    this.#setOpen(false);
  }

  #setOpen(open: boolean): void {
    this.#open = open;
    this.owner.requestUpdate();
  }
}

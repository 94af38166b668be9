import { mdiArrowExpand, mdiClose } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { State } from "../../core/state";
import { commonWords } from "../../i18n/common";
import { button, icon } from "../../ui/controls";
import type { Session, SessionHost } from "../session";
import { embedWords } from "../words";
import { inFull, takeUp } from "./state";

/** What a full view needs of `<fewest-puzzle>`. */
interface Puzzle extends HTMLElement, SessionHost {
  theme: string | null;
  readonly addressOf: ((state: State) => string) | undefined;
  pause(): void;
  settle(): Session | undefined;
  handleKey(event: KeyboardEvent): void;
}

/** The page round a figure hears of the figure alone. */
const KEPT_EVENTS = ["change", "answer", "step", "goal", "error"].map((name) => `fewest-${name}`);

/** A figure opened in full: a second element, in a dialog over the page. The figure stays as its author set it. */
export class FullView {
  /** The whole element outlasts the dialog, so that what the reader has made in it is there next time. */
  #whole: Puzzle | undefined;
  /** The figure's state when it was last opened. */
  #taken: State | undefined;
  #isOpen = false;

  constructor(private readonly figure: Puzzle) {}

  opener(state: State): TemplateResult {
    const label = embedWords[this.figure.language].open;
    const address = this.figure.addressOf?.(inFull(state));
    const control = address
      ? html`<a class="button bare" href=${address} target="_blank" title=${label} aria-label=${label}>${icon(mdiArrowExpand)}</a>`
      : button({ kind: "bare", icon: mdiArrowExpand, label, action: () => this.#open() });
    return html`<div class="opener">${control}</div>`;
  }

  render(): TemplateResult | typeof nothing {
    const { language, theme } = this.figure;
    if (!this.#whole) return nothing;
    const whole = Object.assign(this.#whole, { lang: language, theme });
    const passKey = (event: KeyboardEvent): void => {
      if (event.target !== whole) whole.handleKey(event);
      event.stopPropagation();
    };
    return html`<dialog
      class="full-view"
      aria-label=${embedWords[language].open}
      @close=${() => this.#closed()}
      @click=${(event: Event) => event.target === event.currentTarget && this.close()}
      @keydown=${passKey}
    >
      ${button({ kind: "bare", icon: mdiClose, label: commonWords[language].close, action: () => this.close() })}
      ${this.#isOpen ? whole : nothing}
    </dialog>`;
  }

  close(): void {
    this.#dialog?.close();
  }

  get #dialog(): HTMLDialogElement | null | undefined {
    return this.figure.shadowRoot?.querySelector("dialog");
  }

  #open(): void {
    this.figure.pause();
    const state = this.figure.settle()?.state;
    if (!state) return;
    const isUsed = this.#whole !== undefined;
    this.#whole ??= this.#create();
    if (state !== this.#taken) this.#whole.settle()?.dispatch(takeUp(state, isUsed));
    this.#taken = state;
    this.#isOpen = true;
    this.figure.settle();
    this.#dialog?.showModal();
  }

  /** The event comes a little after the closing, by when the dialog may be open again. */
  #closed(): void {
    this.#isOpen = Boolean(this.#dialog?.open);
    this.figure.requestUpdate();
  }

  #create(): Puzzle {
    const whole = document.createElement(this.figure.localName) as Puzzle;
    for (const type of KEPT_EVENTS) whole.addEventListener(type, (event) => event.stopPropagation());
    return whole;
  }
}

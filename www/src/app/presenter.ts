import { mdiChevronLeft, mdiChevronRight, mdiClose } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { PuzzleElement } from "../elements/puzzle";
import { shareWords } from "../i18n/share";
import type { Lang } from "../i18n/table";
import { button } from "../render/controls";

/** What a clicker goes through: one board at a time, each with its own steps. */
export interface Deck {
  /** The board on show. */
  readonly element: PuzzleElement | undefined;
  turn(delta: 1 | -1): void;
}

const CLICKS: Readonly<Record<string, 1 | -1>> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** Full screen, for a projector. The board has each click while it has a step to take; then the deck turns. */
export class Presenter {
  #deck: Deck | undefined;

  constructor(private readonly changed: () => void) {
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.stop());
  }

  get active(): boolean {
    return this.#deck !== undefined;
  }

  start(deck: Deck): void {
    this.#deck = deck;
    // Where full screen is refused, as on some phones, presenting fills the window instead.
    document.documentElement.requestFullscreen?.().catch(() => {});
    this.changed();
  }

  stop(): void {
    this.#deck = undefined;
    if (document.fullscreenElement) void document.exitFullscreen();
    this.changed();
  }

  /** Takes a key that the board had no use for. */
  handleKey(event: KeyboardEvent): void {
    const delta = CLICKS[event.key];
    if (!this.#deck || event.defaultPrevented || !(delta || event.key === "Escape")) return;
    event.preventDefault();
    if (delta) this.#advance(this.#deck, delta);
    else this.stop();
  }

  render(lang: Lang): TemplateResult | typeof nothing {
    const deck = this.#deck;
    if (!deck) return nothing;
    const words = shareWords[lang];
    return html`<nav class="presenter" aria-label=${words.present}>
      ${button({ kind: "bare", icon: mdiChevronLeft, label: words.previous, action: () => deck.turn(-1) })}
      ${button({ kind: "bare", icon: mdiChevronRight, label: words.next, action: () => deck.turn(1) })}
      ${button({ kind: "bare", icon: mdiClose, label: words.leave, action: () => this.stop() })}
    </nav>`;
  }

  /** The class gets to guess first: a board's answer is a click of its own. */
  #advance(deck: Deck, delta: 1 | -1): void {
    const session = deck.element?.session;
    const unanswered =
      session?.mode === "watch" &&
      ["idle", "working"].includes(session.solution.state.is) &&
      !session.solution.route;
    if (delta > 0 && unanswered && deck.element?.controls !== "none") void session.solve();
    else deck.turn(delta);
  }
}

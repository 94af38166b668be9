import { mdiChevronLeft, mdiChevronRight, mdiClose, mdiRestart } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { askForAnswer, isWithheld, withholdAnswer } from "../../core/answer/secrecy";
import type { Delta } from "../../core/playhead/group";
import { authorSettings } from "../../core/shown";
import { gateOf } from "../../element/gates";
import type { Session } from "../../element/session";
import { stepOf } from "../../features/tabs";
import type { Lang } from "../../i18n/table";
import { button } from "../../ui/controls";
import { beganIn, consume, isInField } from "../../ui/events";
import { shareWords } from "../share/words";
import type { Slides } from "./slides";

const CLICKS: Readonly<Record<string, Delta>> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** A figure that is opened in full has the keys until it is closed. */
function isInDialog(event: KeyboardEvent): boolean {
  return event.composedPath().some((target) => target instanceof HTMLDialogElement);
}

/** The class gets to guess first, so showing a board's answer is a click of its own. Returns whether this was it. */
function clickAnswer(session: Session, delta: Delta): boolean {
  const { state } = session;
  if (state.mode !== "watch" || authorSettings(state).controls === "none" || gateOf(state)) return false;
  const { solution } = session.answer;
  const awaited = ["idle", "working"].includes(solution.state.is) && !solution.route;
  if (delta > 0) {
    if (awaited) session.dispatch(askForAnswer);
    return awaited;
  }
  // Until its solution has come, a board that was turned back to has steps still to take back.
  if (awaited && stepOf(state) > 0) return true;
  const hides = !isWithheld(state) && isWithheld(withholdAnswer(state));
  if (hides) session.dispatch(withholdAnswer);
  return hides;
}

/** Full screen, for a projector. The board has each click while it has a step to take; then the slide turns. */
export class Presenter {
  #slides: Slides | undefined;
  /**
   * Whether `stop` has asked to leave full screen, and the browser has yet to report it. Presenting may have begun again
   * by then, and that late report must not stop it.
   */
  #exiting = false;
  /** Whether the focus was last moved by Tab. A button that was only clicked must not keep Space from the slides. */
  #isTabbing = false;

  constructor(private readonly changed: () => void) {
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement && !this.#exiting) this.stop();
      this.#exiting = false;
    });
    addEventListener("keydown", (event) => this.#interceptClick(event), { capture: true });
    addEventListener("pointerdown", () => (this.#isTabbing = false), { capture: true });
  }

  get active(): boolean {
    return this.#slides !== undefined;
  }

  start(slides: Slides): void {
    this.#slides = slides;
    this.#isTabbing = false;
    slides.begin?.();
    // Where full screen is refused, as on some phones, presenting fills the window instead.
    document.documentElement.requestFullscreen?.().catch(() => {});
    this.changed();
  }

  stop(): void {
    this.#slides?.end?.();
    this.#slides = undefined;
    // An iPhone has no full screen, and so neither this property nor a way to leave it.
    this.#exiting = Boolean(document.fullscreenElement);
    if (this.#exiting) void document.exitFullscreen();
    this.changed();
  }

  /** Takes a key that the board had no use for. */
  handleKey(event: KeyboardEvent): void {
    const { key } = event;
    const slides = this.#slides;
    if (!slides || event.defaultPrevented || isInDialog(event)) return;
    const delta = CLICKS[key];
    if (delta) this.#click(slides, delta);
    else if (key === "Escape") this.stop();
    else if (key === "Home" && slides.restart) slides.restart();
    else return;
    event.preventDefault();
  }

  render(lang: Lang): TemplateResult | typeof nothing {
    const slides = this.#slides;
    if (!slides) return nothing;
    const words = shareWords[lang];
    return html`<nav class="presenter" aria-label=${words.present}>
      <span class="place muted">${slides.place?.(lang)}</span>
      ${slides.restart ? button({ kind: "bare", icon: mdiRestart, label: words.restart, action: () => slides.restart?.() }) : nothing}
      ${button({ kind: "bare", icon: mdiChevronLeft, label: words.previous, action: () => slides.turn(-1) })}
      ${button({ kind: "bare", icon: mdiChevronRight, label: words.next, action: () => slides.turn(1) })}
      ${button({ kind: "bare", icon: mdiClose, label: words.leave, action: () => this.stop() })}
    </nav>`;
  }

  /**
   * Takes the clicker's keys and Space before any board sees them. Otherwise a figure with the focus would use PageDown
   * to step, and any board would use Space to play.
   */
  #interceptClick(event: KeyboardEvent): void {
    const { key } = event;
    const slides = this.#slides;
    this.#isTabbing ||= key === "Tab";
    if (!slides || isInDialog(event)) return;
    const isPageKey = key === "PageDown" || key === "PageUp";
    if (key === " " ? this.#isSpaceWanted(event) : !(isPageKey && slides.takesEveryClick)) return;
    consume(event);
    this.#click(slides, key === "PageUp" ? -1 : 1);
  }

  /** Space types in a field, picks a piece up in a game, and presses a button that was reached by Tab. */
  #isSpaceWanted(event: KeyboardEvent): boolean {
    if (isInField(event) || beganIn(event, ".live [role=gridcell]")) return true;
    return this.#isTabbing && beganIn(event, "button, summary, input");
  }

  #click(slides: Slides, delta: Delta): void {
    const session = slides.element?.session;
    if (session?.key(delta > 0 ? "PageDown" : "PageUp")) return;
    if (slides.click?.(delta) || (session && clickAnswer(session, delta))) return;
    slides.turn(delta);
  }
}

import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Answer } from "../../fewest";
import { faultOf } from "../engine/fault";
import type { Message } from "../engine/types";
import type { Move } from "../model/squares";
import { keyList } from "../render/key-list";
import { problem } from "../render/status";
import { publicAnswer, publicError, rethrow } from "../script/results";
import { styles } from "../styles";
import { consume, isInField } from "./cursor";
import { openFile } from "./files";
import { frame } from "./frame";
import { languageOf, Session, sourceOf } from "./session";

/** `<fewest-puzzle>`: attributes, methods, events and keys. What it shows is its session's business. */
export class PuzzleElement extends LitElement {
  static override styles = styles;

  @property() puzzle: string | null = null;
  @property() preset: string | null = null;
  @property() mode: string | null = null;
  @property() algorithm: string | null = null;
  @property() heuristic: string | null = null;
  @property({ type: Number }) weight: number | null = null;
  @property() range: string | null = null;
  @property({ type: Number }) speed: number | null = null;
  @property({ type: Boolean }) autoplay = false;
  @property({ type: Boolean }) loop = false;
  @property({ type: Boolean }) challenge = false;
  @property() exercise: string | null = null;
  @property() controls: string | null = null;
  @property() theme: string | null = null;

  /** @internal Whether the element has been on screen. */
  @state() seen = false;
  /** @internal */
  @state() lab: string | null = null;
  /** @internal Leaves out the tabs and tools, for a class to watch. */
  @state() presenting = false;
  /** @internal The solution that a link holds, to be shown in place of the one that is found. */
  pinned: { readonly puzzle: string; readonly moves: readonly Move[] } | undefined;
  /** @internal The panels of Search mode that a lesson's figure opens with, such as "bits". */
  panels = "";
  /** @internal The app waits for Solve to be pressed; an embedded board solves itself. */
  manual = false;
  /** @internal Absent while the source can't be read. */
  session: Session | undefined;

  @state() private helping = false;
  #problem: Message | undefined;
  #heldFocus = false;
  #wantedStep = 0;
  #seeking = false;
  /** With the script in the head, the text inside arrives after the element connects. */
  readonly #content = new MutationObserver(() => this.requestUpdate());
  readonly #visibility = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) this.seen = true;
  });

  /** Reads as the step on show, which playback and the reader also move. */
  @property({ type: Number, hasChanged: () => true })
  set step(step: number | null) {
    this.#wantedStep = Math.max(Math.trunc(step ?? 0) || 0, 0);
    this.#seeking = true;
  }

  get step(): number {
    return this.session && !this.#seeking ? this.session.step : this.#wantedStep;
  }

  async solve(): Promise<Answer> {
    const language = languageOf(this);
    try {
      const session = this.#ready();
      const answer = session.solve();
      session.solution.runToTheEnd();
      return publicAnswer(await answer, language);
    } catch (error) {
      return rethrow(error, language);
    }
  }

  play(): void {
    this.settle()?.play();
  }

  pause(): void {
    this.settle()?.view().pause?.();
  }

  goTo(step: number): void {
    this.step = step;
    this.settle();
  }

  /** Gives the board the keyboard, and so a presenter's clicker. */
  override focus(options?: FocusOptions): void {
    this.settle();
    this.shadowRoot?.querySelector<HTMLElement>(".frame")?.focus(options);
  }

  /** @internal */
  emit(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(`fewest-${name}`, { detail, bubbles: true, composed: true }));
  }

  /** @internal The app passes on the keys that are pressed outside the element. */
  handleKey(event: KeyboardEvent): void {
    if (isInField(event) || event.altKey || !this.session) return;
    const { key } = event;
    const [origin] = event.composedPath();
    if (event.ctrlKey || event.metaKey) {
      if (!/^[zy]$/i.test(key)) return;
      this.session.retrace(event.shiftKey || /y/i.test(key) ? "Redo" : "Undo");
    } else if (key === "?" || (key === "Escape" && this.helping)) this.helping = !this.helping;
    else if (key === " " && origin instanceof Element && origin.matches("button, summary, input, a")) {
      // The control acts on the space itself, and a slide deck must not act on it as well.
      event.stopPropagation();
      return;
    } else if (!this.session.view().key?.(key)) return;
    consume(event);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#content.observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
      attributeFilter: ["lang"],
    });
    this.#visibility.observe(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#content.disconnect();
    this.#visibility.disconnect();
    this.seen = false;
    this.session?.suspend();
  }

  /** While the parser may still be inside the element, its text is not yet a puzzle, nor an error. */
  protected override async scheduleUpdate(): Promise<void> {
    if (document.readyState === "loading" && this.puzzle === null && !this.nextSibling)
      await new Promise((parsed) => document.addEventListener("readystatechange", parsed, { once: true }));
    super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#heldFocus = this.shadowRoot?.activeElement != null;
    const before = this.session;
    this.#open();
    if (this.#seeking || this.session !== before) this.session?.goTo(this.#wantedStep);
    this.#seeking = false;
    // Only a step that stands in the markup carries over to the next puzzle.
    if (this.session) this.#wantedStep = Math.max(Math.trunc(Number(this.getAttribute("step"))) || 0, 0);
    if (changed.get("autoplay") === false && this.autoplay && !this.challenge) this.session?.play();
    if (changed.get("autoplay") === true && !this.autoplay) this.session?.view().pause?.();
    this.session?.view().sync?.();
  }

  /** When the focused control goes away, as Solve does, the keys must keep working. */
  protected override updated(): void {
    if (!this.#heldFocus || this.shadowRoot?.activeElement) return;
    const selectors = [".panel .primary", '.stage [tabindex="0"]', ".frame"];
    const found = selectors.map((selector) => this.renderRoot.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const language = languageOf(this);
    const { session } = this;
    return html`<div
      class="frame ${this.controls === "none" ? "bare" : ""} ${this.presenting ? "presenting" : ""}"
      data-theme=${this.theme ?? "auto"}
      lang=${language}
      tabindex="-1"
      @keydown=${this.handleKey}
      @dragover=${this.#drag}
      @drop=${this.#drag}
    >
      ${session ? frame(session, session.view().render()) : this.#problem && problem(this.#problem, language)}
      ${this.helping ? keyList(language, () => (this.helping = false)) : nothing}
      <p class="unseen" role="status">${session?.announcement}</p>
    </div>`;
  }

  /** Starts a session when the source has changed. */
  #open(): void {
    try {
      const source = sourceOf(this);
      if (source === this.session?.source) return;
      this.session?.suspend();
      const replaces = this.session !== undefined;
      this.session = new Session(this, source);
      this.#problem = undefined;
      if (replaces) this.session.emit("change", { puzzle: this.session.puzzle.text });
    } catch (error) {
      const known = JSON.stringify(this.#problem);
      this.session?.suspend();
      this.session = undefined;
      const fault = faultOf(error);
      this.#problem = fault;
      if (JSON.stringify(fault) !== known)
        queueMicrotask(() => this.emit("error", publicError(fault, languageOf(this))));
    }
  }

  /** @internal The session, after any attributes that were just set have taken effect. */
  settle(): Session | undefined {
    this.requestUpdate();
    if (this.isConnected) this.performUpdate();
    else this.#open();
    return this.session;
  }

  #ready(): Session {
    const session = this.settle();
    if (session) return session;
    throw publicError(this.#problem ?? faultOf(undefined), languageOf(this));
  }

  #drag(event: DragEvent): void {
    if (this.session?.mode !== "edit" || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) void openFile(this.session.workspace, file);
  }
}

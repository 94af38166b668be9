import type { CSSResultGroup, TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Answer } from "../../fewest";
import { figureOf } from "../core/choosing";
import { authorSettings } from "../core/shown";
import type { AuthorSettings, FigureKind, State } from "../core/state";
import type { CreateView, Lab } from "../core/view";
import { defer } from "../engine/defer";
import { engineMessage, Fault } from "../engine/fault";
import { engineHasStarted, startEngine } from "../engine/module";
import { loadNumberFormat } from "../i18n/table";
import { publicAnswer, rethrow } from "../script/results";
import { consume, isTyping } from "../ui/events";
import { note, problem } from "../ui/status";
import { sourceOf } from "./attributes";
import { Binding } from "./binding";
import { figureFrame } from "./figure/figure";
import { FullView } from "./figure/full-view";
import { frame } from "./frame";
import { gateOf } from "./gates";
import { companionsOf, joinPage, leavePage } from "./groups";
import { keepKeysWithin } from "./host-keys";
import { asksForKeyList, sendKey, takeDroppedFile } from "./input";
import { keyList } from "./key-list";
import { adoptProperties, attributeText } from "./properties";
import { REFLECTED, ReflectingElement } from "./reflecting";
import type { Session, SessionHost } from "./session";
import { styles } from "./styles";
import { unmetAttributes } from "./unmet";
import { wakeInTurn } from "./waking";

/** `<fewest-puzzle>`. It offers the element's methods, and draws the view of its session. */
export class PuzzleElement extends ReflectingElement implements SessionHost {
  static override styles: CSSResultGroup = styles;
  static override properties = {
    seen: { state: true },
    isAwake: { state: true },
    presenting: { state: true },
    helping: { state: true },
  };

  /** @internal Whether the element has been on screen. */
  seen = false;
  /** @internal Whether it has been on screen, or is a figure whose turn has come. */
  isAwake = false;
  /** @internal Leaves out the tabs and tools, for a class to watch. */
  presenting = false;
  /** @internal */
  readonly labs: readonly Lab[] = [];
  /** @internal */
  nextPuzzle: (() => void) | undefined;
  /** @internal */
  fillsPage = false;
  /** @internal */
  hasOneBoard = false;
  /** @internal Gives the address at which a figure opens in full, where a dialog would be too small. */
  addressOf: ((state: State) => string) | undefined;

  /** Whether the list of keys is open. */
  private helping = false;
  readonly #binding = new Binding(this);
  readonly #fullView = new FullView(this);
  #heldFocus = false;
  /** With the script in the head, the text inside the element arrives after the element connects. */
  readonly #content = new MutationObserver(() => this.requestUpdate());
  readonly #visibility = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) this.seen = this.isAwake = true;
  });
  /** A slide that was hidden may be laid out for printing, and never come on screen. */
  readonly #size = new ResizeObserver(() => this.figure !== null && wakeInTurn(this));

  constructor() {
    super();
    adoptProperties(this, [...REFLECTED, "step"]);
  }

  /** Reads as the step on show, which playback and the reader also move. */
  set step(step: unknown) {
    this.#binding.setStep(attributeText(step));
  }

  get step(): number {
    return this.#binding.step;
  }

  /** @internal There is no session until the engine has started, or while the source can't be read. */
  get session(): Session | undefined {
    return this.#binding.session;
  }

  /** @internal */
  get companions(): Session[] {
    return companionsOf(this).flatMap(({ session }) => session ?? []);
  }

  /** @internal */
  get pictureAspect(): number {
    const place = this.shadowRoot?.querySelector(".figure-picture");
    return place?.clientHeight ? place.clientWidth / place.clientHeight : 1;
  }

  async solve(): Promise<Answer> {
    const { language } = this;
    try {
      if (!engineHasStarted()) await this.#startOnSameSource();
      const session = this.settle();
      if (!session) throw new Fault(this.#binding.problem ?? engineMessage("engine-crashed"));
      const answer = session.solve();
      session.answer.solution.runToTheEnd();
      return publicAnswer(structuredClone(await answer), language);
    } catch (error) {
      return rethrow(error, language);
    }
  }

  play(): void {
    this.#binding.wantsPlayback = true;
    whenStarted(() => this.#binding.wantsPlayback && this.settle()?.play());
  }

  pause(): void {
    whenStarted(() => this.settle()?.pause());
  }

  goTo(step: number): void {
    this.#binding.askForStep(step);
    this.settle();
  }

  /** Gives the board the keyboard, and so a presenter's clicker. */
  override focus(options?: FocusOptions): void {
    this.settle();
    this.shadowRoot?.querySelector<HTMLElement>(".frame")?.focus(options);
  }

  /** @internal */
  gateOf(state: State): CreateView | undefined {
    return gateOf(state);
  }

  /** @internal */
  emit(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(`fewest-${name}`, { detail, bubbles: true, composed: true }));
  }

  /** @internal The app passes on the keys that are pressed outside the element. */
  handleKey(event: KeyboardEvent): void {
    const { session } = this;
    if (!session || isTyping(event) || event.altKey) return;
    if (asksForKeyList(event, this.helping)) this.helping = !this.helping;
    else if (!sendKey(event, session)) return;
    consume(event);
  }

  /** @internal Gives the session, after any attributes that were just set have taken effect. */
  settle(): Session | undefined {
    this.#binding.catchUp();
    this.requestUpdate();
    if (this.isConnected) this.performUpdate();
    return this.session;
  }

  /** An attribute that is set to the value that it had still overrules the reader, so every setting counts. */
  override attributeChangedCallback(name: string, _before: string | null, text: string | null): void {
    this.#binding.noteAttribute(name, text);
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
    this.#size.observe(this);
    joinPage(this);
    whenStarted(() => this.requestUpdate());
    if (!engineHasStarted()) defer(loadNumberFormat);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#content.disconnect();
    this.#visibility.disconnect();
    this.#size.disconnect();
    leavePage(this);
    this.seen = this.isAwake = false;
    this.#fullView.close();
    this.#binding.suspend();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    keepKeysWithin(root);
    return root;
  }

  /** While the parser may still be inside the element, its text is not yet a puzzle, nor an error. */
  protected override async scheduleUpdate(): Promise<void> {
    if (document.readyState === "loading" && this.puzzle === null && !this.nextSibling)
      await new Promise((parsed) => document.addEventListener("readystatechange", parsed, { once: true }));
    if (this.isUpdatePending && !this.#binding.hasBegun) {
      this.#binding.catchUp();
      // Reading a puzzle and drawing it are both slow the first time, so each gets a task of its own.
      if (this.#binding.hasBegun) await new Promise<void>(defer);
    }
    if (this.isUpdatePending) this.#binding.catchUp();
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    this.#heldFocus = this.shadowRoot?.activeElement != null;
  }

  /** When the focused control goes away, as Solve does, the keys must keep working. */
  protected override updated(): void {
    if (!this.#heldFocus || this.shadowRoot?.activeElement) return;
    const selectors = [
      ".way-on .primary",
      ".transport .primary",
      ".panel .primary",
      '.stage [tabindex="0"]',
      ".frame",
    ];
    const found = selectors.map((selector) => this.renderRoot.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { session, language } = this;
    const fault = this.#binding.problem;
    // A figure takes up its room at once, so that the page does not shift when the engine has started.
    const { controls, figure }: AuthorSettings = session
      ? authorSettings(session.state)
      : { figure: figureOf(this.figure) };
    const told = this.unmet(figure).map(note);
    const shown = session ? this.show(session, figure) : fault && problem(fault, language);
    const drag = (event: DragEvent): void => session && takeDroppedFile(event, session);
    return html`<div class="room"><div
      class="frame ${figure ? "figure" : ""} ${controls === "none" ? "bare" : ""} ${this.presenting ? "presenting" : ""} ${this.hasOneBoard && !this.presenting ? "in-app" : ""}"
      data-theme=${this.theme ?? "auto"}
      lang=${language}
      tabindex="-1"
      @keydown=${this.handleKey}
      @dragover=${drag}
      @drop=${drag}
    >
      ${figure ? html`<div class="figure-box"><div>${told}${shown}</div></div>` : html`${told}${shown}`}
      ${this.#fullView.render()}
      ${this.helping ? keyList(language, () => (this.helping = false)) : nothing}
      <p class="unseen" role="status">${session?.announcer.text}</p>
    </div></div>`;
  }

  /** Gives a sentence for each thing that the author has asked for in vain. */
  protected unmet(figure: FigureKind | undefined): string[] {
    return this.session ? unmetAttributes((name) => this.getAttribute(name), figure, this.language) : [];
  }

  protected show(session: Session, figure: FigureKind | undefined): TemplateResult {
    if (!figure) return frame(session, session.view.render());
    return figureFrame(session, session.view, figure, this.#fullView.opener(session.state));
  }

  async #startOnSameSource(): Promise<void> {
    const source = sourceOf(this);
    await startEngine();
    if (source !== sourceOf(this)) throw new DOMException("The puzzle was changed.", "AbortError");
  }
}

function whenStarted(act: () => void): void {
  if (engineHasStarted()) act();
  else void startEngine().then(act);
}

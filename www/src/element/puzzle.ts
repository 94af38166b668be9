import { type CSSResultGroup, html, LitElement, nothing, type TemplateResult } from "lit";
import type { Answer } from "../../fewest";
import { goTo, stepOf } from "../core/progress";
import { authorSettings, playsByItself } from "../core/shown";
import type { Action, AuthorSettings, FigureKind, State } from "../core/state";
import { beginWith, initialState } from "../core/versions";
import type { Gate, Lab } from "../core/view";
import { defer } from "../engine/defer";
import { engineMessage, Fault, faultOf, unplaced } from "../engine/fault";
import { engineHasStarted, startEngine } from "../engine/module";
import type { Message } from "../engine/types";
import { type Lang, langOf, loadNumberFormat } from "../i18n/table";
import { beganIn, consume, isInField, isTyping } from "../kinds/grid/cursor";
import { publicAnswer, publicError, rethrow } from "../script/results";
import { openFile } from "../ui/files";
import { note, problem } from "../ui/status";
import { type Attributes, actionsFor, sourceOf } from "./attributes";
import { figureFrame } from "./figure/figure";
import { FullView } from "./figure/full-view";
import { figureOf } from "./figure/state";
import { frame } from "./frame";
import { gateOf } from "./gates";
import { keepKeysWithin } from "./host-keys";
import { keyList } from "./key-list";
import {
  adoptProperties,
  attributeText,
  defineProperties,
  FLAGS,
  NUMBERS,
  TEXTS,
  writeAttribute,
} from "./properties";
import { Session, type SessionHost } from "./session";
import { styles } from "./styles";
import { LINK_ONLY, unmetAttributes } from "./unmet";

const REFLECTED = [...TEXTS, ...NUMBERS, ...FLAGS];

/** `<fewest-puzzle>`. It turns attributes, methods and keys into actions, and draws its session's view. */
export class PuzzleElement extends LitElement implements Attributes, SessionHost {
  static override styles: CSSResultGroup = styles;
  static override properties = {
    seen: { state: true },
    presenting: { state: true },
    helping: { state: true },
  };

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class, or a subclass, when it is asked.
    return [...super.observedAttributes, ...REFLECTED, "step", ...LINK_ONLY];
  }

  /** The attributes that have been set since the state last took them in. */
  readonly #set = new Set<PropertyKey>(REFLECTED);

  declare puzzle: string | null;
  declare preset: string | null;
  declare figure: string | null;
  declare mode: string | null;
  declare algorithm: string | null;
  declare heuristic: string | null;
  declare weight: number | null;
  declare variant: string | null;
  declare range: string | null;
  declare speed: number | null;
  declare autoplay: boolean;
  declare loop: boolean;
  declare challenge: boolean;
  declare exercise: string | null;
  declare controls: string | null;
  declare theme: string | null;

  /** @internal Whether the element has been on screen. */
  seen = false;
  /** @internal Leaves out the tabs and tools, for a class to watch. */
  presenting = false;
  /** @internal */
  readonly labs: readonly Lab[] = [];
  /** @internal */
  nextPuzzle: (() => void) | undefined;
  /** @internal */
  fillsPage = false;
  /** @internal Gives the address at which a figure opens in full, where a dialog would be too small. */
  addressOf: ((state: State) => string) | undefined;

  private helping = false;
  #session: Session | undefined;
  readonly #fullView = new FullView(this);
  /** The text that was last read or refused, or the name of a preset that was not found. */
  #source: string | null | undefined;
  #problem: Message | undefined;
  #heldFocus = false;
  #wantedStep = 0;
  /** A `step` that was set to the step on show. It counts only beside another puzzle or mode. */
  #echoedStep: number | undefined;
  /** Whether a `play()` that is waiting for the engine still stands. */
  #wantsPlayback = false;
  /** With the script in the head, the text inside arrives after the element connects. */
  readonly #content = new MutationObserver(() => this.requestUpdate());
  readonly #visibility = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) this.seen = true;
  });

  constructor() {
    super();
    adoptProperties(this, [...REFLECTED, "step"]);
  }

  /** The browser's own setter would take `undefined` for a language. */
  override set lang(lang: string) {
    writeAttribute(this, "lang", attributeText(lang));
  }

  override get lang(): string {
    return super.lang;
  }

  /**
   * Reads as the step on show, which playback and the reader also move. A host that sets it from
   * `fewest-step`, or to nothing, does not stop them.
   */
  set step(step: unknown) {
    const text = attributeText(step);
    if (text === null) return;
    const echoes = this.session && !this.#set.has("step") && Number(text) === this.step;
    if (echoes) this.#echoedStep = Number(text);
    else this.#askForStep(text);
    this.requestUpdate();
  }

  get step(): number {
    return this.session && !this.#set.has("step") ? stepOf(this.session.state) : this.#wantedStep;
  }

  /** @internal Absent until the engine has started, and while the source can't be read. */
  get session(): Session | undefined {
    return this.#problem ? undefined : this.#session;
  }

  /** @internal The element's own `lang`, else that of the page round it. */
  get language(): Lang {
    return langOf(this.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang);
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
      if (!session) throw new Fault(this.#problem ?? engineMessage("engine-crashed"));
      const answer = session.solve();
      session.answer.solution.runToTheEnd();
      return publicAnswer(structuredClone(await answer), language);
    } catch (error) {
      return rethrow(error, language);
    }
  }

  play(): void {
    this.#wantsPlayback = true;
    this.#whenStarted(() => this.#wantsPlayback && this.settle()?.play());
  }

  pause(): void {
    this.#whenStarted(() => this.settle()?.view.pause?.());
  }

  goTo(step: number): void {
    this.#askForStep(step);
    this.settle();
  }

  /** Gives the board the keyboard, and so a presenter's clicker. */
  override focus(options?: FocusOptions): void {
    this.settle();
    this.shadowRoot?.querySelector<HTMLElement>(".frame")?.focus(options);
  }

  /** @internal */
  gateOf(state: State): Gate | undefined {
    return gateOf(state);
  }

  /** @internal */
  emit(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(`fewest-${name}`, { detail, bubbles: true, composed: true }));
  }

  /** @internal The app passes on the keys that are pressed outside the element. */
  handleKey(event: KeyboardEvent): void {
    if (isTyping(event) || event.altKey || !this.session) return;
    const { key } = event;
    if (event.ctrlKey || event.metaKey) {
      if (!/^[zy]$/i.test(key)) return;
      this.session.retrace(event.shiftKey || /y/i.test(key) ? "Redo" : "Undo");
    } else if (isInField(event)) return;
    else if (key === "?" || (key === "Escape" && this.helping)) this.helping = !this.helping;
    else if (key === " " && beganIn(event, "button, summary, input, a")) return;
    else if (!this.session.view.key?.(key)) return;
    consume(event);
  }

  /** @internal The session, after any attributes that were just set have taken effect. */
  settle(): Session | undefined {
    this.#catchUp();
    this.requestUpdate();
    if (this.isConnected) this.performUpdate();
    return this.session;
  }

  /** An attribute that is set to the value that it had still overrules the reader, so every setting counts. */
  override attributeChangedCallback(name: string, _before: string | null, text: string | null): void {
    if (name === "step") this.#askForStep(text);
    this.#set.add(name);
    this.requestUpdate();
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
    this.#whenStarted(() => this.requestUpdate());
    if (!engineHasStarted()) defer(loadNumberFormat);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#content.disconnect();
    this.#visibility.disconnect();
    this.seen = false;
    this.#fullView.close();
    this.#session?.suspend();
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
    if (this.isUpdatePending && !this.#session) {
      this.#catchUp();
      // Reading a puzzle and drawing it are both slow the first time, so each gets a task of its own.
      if (this.#session) await new Promise<void>(defer);
    }
    if (this.isUpdatePending) this.#catchUp();
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    this.#heldFocus = this.shadowRoot?.activeElement != null;
  }

  /** When the focused control goes away, as Solve does, the keys must keep working. */
  protected override updated(): void {
    if (!this.#heldFocus || this.shadowRoot?.activeElement) return;
    const selectors = [".panel .primary", '.stage [tabindex="0"]', ".frame"];
    const found = selectors.map((selector) => this.renderRoot.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { session, language } = this;
    // A figure takes up its room at once, so that the page does not shift when the engine has started.
    const { controls, figure }: AuthorSettings = session
      ? authorSettings(session.state)
      : { figure: figureOf(this.figure) };
    const told = this.unmet(figure).map(note);
    const shown = session ? this.#show(session, figure) : this.#problem && problem(this.#problem, language);
    return html`<div
      class="frame ${figure ? "figure" : ""} ${controls === "none" ? "bare" : ""} ${this.presenting ? "presenting" : ""}"
      data-theme=${this.theme ?? "auto"}
      lang=${language}
      tabindex="-1"
      @keydown=${this.handleKey}
      @dragover=${this.#drag}
      @drop=${this.#drag}
    >
      ${figure ? html`<div class="figure-box"><div>${told}${shown}</div></div>` : html`${told}${shown}`}
      ${this.#fullView.render()}
      ${this.helping ? keyList(language, () => (this.helping = false)) : nothing}
      <p class="unseen" role="status">${session?.announcement}</p>
    </div>`;
  }

  /** Tells of whatever the author has asked for in vain. */
  protected unmet(figure: FigureKind | undefined): string[] {
    return this.session ? unmetAttributes((name) => this.getAttribute(name), figure, this.language) : [];
  }

  #show(session: Session, figure: FigureKind | undefined): TemplateResult {
    if (!figure) return frame(session, session.view.render());
    return figureFrame(session, session.view, figure, this.#fullView.opener(session.state));
  }

  #askForStep(step: string | number | null): void {
    this.#wantedStep = Math.max(Math.trunc(Number(step)) || 0, 0);
    this.#echoedStep = undefined;
    this.#wantsPlayback = false;
    this.#set.add("step");
    this.requestUpdate();
  }

  #whenStarted(act: () => void): void {
    if (engineHasStarted()) act();
    else void startEngine().then(act);
  }

  async #startOnSameSource(): Promise<void> {
    const source = sourceOf(this);
    await startEngine();
    if (source !== sourceOf(this)) throw new DOMException("The puzzle was changed.", "AbortError");
  }

  /** Hands the state whatever has been set, and lets the view follow. */
  #catchUp(): void {
    if (!engineHasStarted()) return;
    const wasAutoplaying = this.#session && playsByItself(this.#session.state);
    const opening = this.#open();
    const { session } = this;
    if (!session) return;
    const movesOn = opening.length > 0 || this.#set.has("mode") || this.#set.has("figure");
    if (movesOn && this.#echoedStep !== undefined) this.#askForStep(this.#echoedStep);
    this.#echoedStep = undefined;
    const actions = [...opening, ...actionsFor(this, this.#set)];
    if (opening.length > 0 || this.#set.has("step")) actions.push(goTo(this.#wantedStep));
    const switched = this.#set.has("autoplay") && wasAutoplaying !== undefined;
    this.#set.clear();
    // Only a step that stands in the markup carries over to the next puzzle.
    this.#wantedStep = Number(this.getAttribute("step"));
    session.dispatch(...actions);
    session.sync();
    if (!switched || wasAutoplaying === playsByItself(session.state)) return;
    if (wasAutoplaying) session.view.pause?.();
    else session.play();
  }

  /** Reads the source if it has changed, and gives the action that shows it. */
  #open(): Action[] {
    const source = sourceOf(this);
    if ((source ?? this.preset) === this.#source) return [];
    this.#source = source ?? this.preset;
    this.#session?.suspend();
    try {
      if (source === undefined) throw new Fault(unplaced("unknown-preset", this.preset ?? ""));
      const state = initialState(source);
      this.#problem = undefined;
      this.#session ??= new Session(state, this);
      return [beginWith(state)];
    } catch (error) {
      const fault = faultOf(error);
      this.#problem = fault;
      queueMicrotask(() => this.emit("error", publicError(fault, this.language)));
      return [];
    }
  }

  #drag(event: DragEvent): void {
    if (this.session?.state.mode !== "edit" || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) void openFile(this.session, file);
  }
}

defineProperties(PuzzleElement.prototype);

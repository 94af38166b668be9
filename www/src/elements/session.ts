import { presets } from "../../presets";
import { Fault, faultOf } from "../engine/fault";
import type { Answer, Description, Message, Options } from "../engine/types";
import { message } from "../i18n/messages";
import { type Lang, langOf } from "../i18n/table";
import { EXERCISES, type Exercise } from "../model/question";
import { Routes } from "../model/routes";
import { isAuto, Solving } from "../model/solving";
import type { Move } from "../model/squares";
import { Workspace } from "../model/workspace";
import { standingOf } from "../render/standing";
import { spoken } from "../render/verdict";
import { publicAnswer, publicError } from "../script/results";
import type { Choices, Host, Mode, ModeName } from "./mode";
import { MODES, modeOf } from "./modes";
import type { PuzzleElement } from "./puzzle";

const NO_MOVES: readonly Move[] = [];

/** What an element shows: its `puzzle`, else the text inside it, else its `preset`. */
export function sourceOf({ puzzle, textContent, preset }: PuzzleElement): string {
  if (puzzle !== null) return puzzle;
  if (textContent?.trim()) return textContent;
  const found = presets.find(({ id }) => id === (preset ?? "knight-spirit"));
  if (!found) throw new Fault(message("unknown-preset", preset ?? ""));
  return found.puzzle;
}

/** Everything that an element knows about one source text: the workspace, the answer and the mode on show. */
export class Session implements Host {
  readonly workspace: Workspace;
  readonly solution: Solving;
  readonly routes = new Routes();
  step = 0;
  announcement = "";
  #view: { name: ModeName; mode: Mode } | undefined;
  #asked: { text: string; options: string };
  #answer: Promise<Answer> | undefined;
  #reported: Message | undefined;

  /** Throws a `Fault` if the text holds no puzzle. */
  constructor(
    private readonly element: PuzzleElement,
    readonly source: string,
  ) {
    this.workspace = new Workspace(source, () => this.requestUpdate());
    this.solution = new Solving(() => this.requestUpdate(), this.routes);
    this.#asked = { text: this.puzzle.text, options: JSON.stringify(this.options) };
  }

  get puzzle(): Description {
    return this.workspace.puzzle;
  }

  get language(): Lang {
    return languageOf(this.element);
  }

  get options(): Options {
    const { algorithm, heuristic, weight } = this.element;
    return {
      ...(algorithm && { algorithm }),
      ...(heuristic && { heuristic }),
      ...(weight !== null && { weight }),
    };
  }

  get #pinned(): readonly Move[] | undefined {
    const { pinned } = this.element;
    return pinned?.puzzle === this.puzzle.text ? pinned.moves : undefined;
  }

  get moves(): readonly Move[] {
    const { value, route } = this.solution;
    const moves = value?.status === "solved" ? value.moves : route?.moves;
    if (!moves) return NO_MOVES;
    return this.#pinned?.length === moves.length ? this.#pinned : moves;
  }

  /** `auto` may have shown a longer solution on its way. A named algorithm's length is always the same. */
  get linked(): readonly Move[] | undefined {
    const fits = isAuto(this.options) || this.#pinned?.length === this.moves.length;
    return fits ? this.#pinned : undefined;
  }

  /** The solution on the board, which may be older than the best. */
  get watched(): readonly Move[] {
    return this.#view?.mode.moves ?? this.moves;
  }

  get seen(): boolean {
    return this.element.seen;
  }

  get challenge(): boolean {
    return this.element.challenge || this.mode === "quiz";
  }

  get withheld(): boolean {
    return this.challenge || (this.element.manual && this.step === 0 && !this.autoplay);
  }

  get range(): string | null {
    return this.element.range;
  }

  get autoplay(): boolean {
    return this.element.autoplay;
  }

  get loop(): boolean {
    return this.element.loop;
  }

  get exercise(): Exercise {
    return EXERCISES.find((name) => name === this.element.exercise) ?? "next";
  }

  get panels(): string {
    return this.element.panels;
  }

  get lab(): string | null {
    return this.element.lab;
  }

  get speed(): number {
    const { speed } = this.element;
    return speed && speed > 0 ? speed : 1;
  }

  set speed(speed: number) {
    this.element.speed = speed;
  }

  get mode(): ModeName {
    return modeOf(this.element.mode ?? (this.element.exercise && "quiz"));
  }

  set mode(mode: ModeName) {
    this.element.mode = mode;
  }

  /** The mode on show, brought up to date with the puzzle and the attributes. */
  view(): Mode {
    this.#follow();
    if (this.#view?.name !== this.mode) {
      // A step counts something else in each mode, so only a step set along with the mode is kept.
      if (this.#view) this.step = 0;
      this.#view?.mode.dispose?.();
      this.#view = { name: this.mode, mode: new MODES[this.mode].create(this) };
    }
    return this.#view.mode;
  }

  solve(): Promise<Answer> {
    this.#follow();
    const { solution, puzzle, options } = this;
    const { is } = solution.state;
    if (this.#answer && (is === "working" || (is === "done" && !solution.paused))) return this.#answer;
    this.#answer = solution.resume() ?? solution.start(puzzle.text, options);
    this.#answer.then(
      (answer) => {
        // What is said depends on whether the board has taken up the answer's solution.
        if (this.watched.length > this.moves.length) this.element.settle();
        const standing = this.#view?.mode.standing ?? standingOf(solution, puzzle.board, this.language);
        if (standing) this.announce(spoken(standing));
        this.emit("answer", publicAnswer(answer, this.language));
      },
      (error: unknown) => {
        if (this.solution.state.is === "failed")
          this.emit("error", publicError(faultOf(error), this.language));
      },
    );
    return this.#answer;
  }

  play(): void {
    if (!this.view().play) this.mode = "watch";
    this.view().play?.();
  }

  /** Another search starts from its beginning. */
  choose(choice: Partial<Choices>): void {
    this.step = 0;
    Object.assign(this.element, choice);
  }

  /** A mode with moves of its own to take back comes before the board's history. */
  retrace(way: "Undo" | "Redo"): void {
    if (this.view().key?.(way)) return;
    if (way === "Undo") this.workspace.undo();
    else this.workspace.redo();
  }

  goTo(step: number): void {
    const view = this.view();
    this.step = step;
    view.goTo?.(step);
    this.requestUpdate();
  }

  reached(step: number): void {
    if (step === this.step) return;
    this.step = step;
    this.emit("step", { step });
  }

  announce(text: string): void {
    this.announcement = text;
    this.requestUpdate();
  }

  /** Listeners run after the current render, so that one may safely change the element. */
  emit(name: string, detail: unknown): void {
    queueMicrotask(() => this.element.emit(name, detail));
  }

  requestUpdate(): void {
    this.element.requestUpdate();
  }

  /** Frees the work in hand. The session can be shown again. */
  suspend(): void {
    this.solution.release();
    this.#view?.mode.dispose?.();
    this.#view = undefined;
  }

  /** Drops an answer that no longer belongs to the puzzle or the options. */
  #follow(): void {
    const { problem } = this.workspace;
    if (problem && problem !== this.#reported) this.emit("error", publicError(problem, this.language));
    this.#reported = problem;
    const asked = { text: this.puzzle.text, options: JSON.stringify(this.options) };
    if (asked.text !== this.#asked.text || asked.options !== this.#asked.options) this.#ask(asked);
    // A link's solution may be better than any that this computer finds.
    if (this.#pinned) this.routes.learn(asked.text, { moves: this.#pinned, lowerBound: 0 });
  }

  #ask(asked: { text: string; options: string }): void {
    if (asked.text !== this.#asked.text) {
      this.step = 0;
      this.routes.clear();
      this.emit("change", { puzzle: asked.text });
    }
    this.#asked = asked;
    this.solution.reset();
    this.#view?.mode.goTo?.(this.step);
  }
}

/** The element's own `lang`, else that of the page round it. */
export function languageOf(element: Element): Lang {
  return langOf(element.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang);
}

import { mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Route, Routes, routeAfter } from "../../core/answer/routes";
import { isSecret, reveal } from "../../core/answer/secrecy";
import { Solving } from "../../core/answer/solving";
import { searchStatus } from "../../core/answer/standing";
import { type Verdict, verdict } from "../../core/answer/verdict";
import { selectBoard } from "../../core/versions";
import type { PuzzleElement } from "../../element/puzzle";
import { core } from "../../engine/core";
import { faultOf } from "../../engine/fault";
import { Scope } from "../../engine/scope";
import type { AnyBoard, Description, Message, Replay } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { say } from "../../i18n/messages";
import type { Lang } from "../../i18n/table";
import { kindOf } from "../../kinds";
import type { Move } from "../../kinds/grid/squares";
import { goalThumbnail, titleOf } from "../../kinds/heading";
import { Line } from "../../kinds/line";
import { moveList } from "../../kinds/move-list";
import { button } from "../../ui/controls";
import { note, problem } from "../../ui/status";
import { guardedVerdict, verdictOnMoves } from "./check-verdict";
import { checkWords, checkWordsOn } from "./check-words";

/** The tab that marks typed moves on the board at hand, as they are typed. */
export class CheckPanel {
  readonly #routes = new Routes();
  readonly #solving: Solving;
  /** What was typed at each place in the deck. It stays when the board there is changed or replaced. */
  readonly #typed = new Map<number, string>();
  /** The puzzle that the text was last marked against, and the one that the search is about. */
  #marked: string | undefined;
  #asked: string | undefined;
  #replay: Replay | undefined;
  #problem: Message | undefined;
  #line: Line | undefined;
  #step = 0;

  constructor(
    private readonly element: PuzzleElement,
    private readonly changed: () => void,
  ) {
    const progressed = (): void => {
      this.#shareRoutes();
      changed();
    };
    this.#solving = new Solving(new Scope(progressed), this.#routes, false);
  }

  get #place(): number {
    return this.element.session?.state.history.present.index ?? 0;
  }

  get #text(): string {
    return this.#typed.get(this.#place) ?? "";
  }

  /** Whether the full verdict would give away the answer of a challenge. An illegal move says nothing of it. */
  get #isGuarded(): boolean {
    const state = this.element.session?.state;
    return Boolean(state && isSecret(state) && this.#replay && !this.#replay.illegal);
  }

  get #help(): "help" | "helpTiles" | "helpMaze" | "helpGraph" {
    const board = this.#line?.puzzle.board;
    const notation = board && kindOf(board).notationOf(board);
    if (notation === "directions") return "helpMaze";
    if (notation === "nodes") return "helpGraph";
    return this.#line?.isNumbered ? "helpTiles" : "help";
  }

  /** Marks the moves that have been typed against the board on show. */
  start(): void {
    const puzzle = this.element.session?.puzzle;
    if (puzzle) this.#mark(puzzle);
  }

  /** Puts a whole answer in the box. */
  paste(text: string): void {
    this.#typed.set(this.#place, text);
    this.start();
    this.changed();
  }

  cancel(): void {
    this.#solving.release();
  }

  render(lang: Lang): TemplateResult {
    const replay = this.#replay;
    const board = this.#line?.puzzle.board;
    const words = board ? checkWordsOn(board, lang) : checkWords[lang];
    const type = (event: Event): void => this.paste((event.target as HTMLTextAreaElement).value);
    return html`<div class="marking">
      <div class="marking-text">
        ${this.#whichBoard(lang)}
        <label class="field"><span>${words.label}</span>
          <textarea rows="5" spellcheck="false" autocapitalize="off" aria-describedby="marking-help"
            aria-invalid=${this.#problem ? "true" : nothing} .value=${live(this.#text)} @input=${type}></textarea>
        </label>
        <p id="marking-help" class="muted">${words[this.#help]}</p>
        ${this.#problem ? problem(this.#problem, lang) : nothing}
        <div role="status">${replay && board ? verdict(this.#verdict(replay, board, lang)) : nothing}</div>
        ${this.#isGuarded ? this.#offerToReveal(words) : searchStatus(this.#solving, board ?? {}, lang)}
        ${replay?.notes.map((message) => note(say(message, lang)))}
      </div>
      ${this.#line ? this.#boards(this.#line, lang) : nothing}
    </div>`;
  }

  #verdict(replay: Replay, board: AnyBoard, lang: Lang): Verdict {
    return this.#isGuarded
      ? guardedVerdict(replay, board, lang)
      : verdictOnMoves(replay, this.#solving, board, lang);
  }

  #offerToReveal(words: typeof checkWords.en): TemplateResult {
    const action = (): void => {
      this.element.session?.dispatch(reveal);
      this.changed();
    };
    return html`${note(words.secret)}<p>${button({ label: words.reveal, action })}</p>`;
  }

  #whichBoard(lang: Lang): TemplateResult | typeof nothing {
    const { session } = this.element;
    if (!session) return nothing;
    const deck = session.state.history.present;
    const place = commonWords[lang].boardOf(deck.index + 1, deck.boards.length);
    const turn = (icon: string, label: string, index: number): TemplateResult =>
      button({
        kind: "bare",
        icon,
        label,
        disabled: deck.boards[index] === undefined,
        action: () => session.dispatch(selectBoard(index)),
      });
    const { previousBoard, nextBoard } = commonWords[lang];
    return html`<div class="row marking-board">
      <strong>${titleOf(session.puzzle.board, lang)}</strong>
      ${
        deck.boards.length > 1
          ? html`<span class="row">${turn(mdiChevronLeft, previousBoard, deck.index - 1)}${place}${turn(mdiChevronRight, nextBoard, deck.index + 1)}</span>`
          : nothing
      }
    </div>`;
  }

  /** Takes over the best route that the other tabs have found, so that the verdict agrees with theirs. */
  #shareRoutes(): void {
    const known = this.#marked && this.element.session?.answer.routes.get(this.#marked);
    const replay = this.#replay;
    const asked = this.#asked;
    const board = this.#line?.puzzle.board;
    if (!known || !replay || !asked || !board) return;
    const after = (route: Route | undefined, move: Move): Route | undefined =>
      route && routeAfter(route, move, board);
    const onward = replay.finished ? known : replay.moves.reduce(after, known);
    if (onward) this.#routes.learn(asked, onward);
  }

  #boards(line: Line, lang: Lang): TemplateResult {
    const shape = line.puzzle.board;
    const { start } = commonWords[lang];
    const step = this.#step;
    const replay = this.#replay;
    const illegal = replay?.illegal && step === line.moves.length ? replay.cells : undefined;
    const seek = (count: number): void => {
      this.#step = count;
      this.changed();
    };
    return html`<div class="marking-boards">
      ${kindOf(shape).pictures.line(shape, { line, time: step, illegal }, checkWordsOn(shape, lang).board, lang)}
      <div class="marking-ends">
        ${goalThumbnail(shape, lang)}
        ${button({ label: start, disabled: step === 0, action: () => seek(0) })}
      </div>
      ${line.moves.length > 0 ? moveList(line, step, lang, seek) : nothing}
    </div>`;
  }

  #mark(puzzle: Description): void {
    const { text } = puzzle;
    if (text !== this.#marked) this.#routes.clear();
    this.#marked = text;
    this.#replay = undefined;
    this.#problem = undefined;
    try {
      if (this.#text.trim()) this.#replay = core.replay(text, this.#text);
    } catch (error) {
      this.#problem = faultOf(error);
    }
    const replay = this.#replay;
    this.#line = new Line(puzzle, replay?.moves ?? []);
    this.#step = this.#line.moves.length;
    if (!replay || replay.illegal) this.#ask(undefined);
    else this.#ask(replay.finished ? text : this.#line.after(this.#step).text);
  }

  #ask(puzzle: string | undefined): void {
    const stopped = ["idle", "cancelled"].includes(this.#solving.state.is);
    const isNew = puzzle !== this.#asked || stopped;
    this.#asked = puzzle;
    this.#shareRoutes();
    if (!isNew) return;
    if (puzzle) void this.#solving.start(puzzle, {});
    else this.#solving.reset();
  }
}

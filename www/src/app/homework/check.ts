import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { PuzzleElement } from "../../elements/puzzle";
import { run } from "../../engine/client";
import { core } from "../../engine/core";
import { faultOf } from "../../engine/fault";
import type { Answer, Description, Message, Replay } from "../../engine/types";
import { checkWords } from "../../i18n/check";
import { commonWords } from "../../i18n/common";
import { say } from "../../i18n/messages";
import type { Lang } from "../../i18n/table";
import { Line } from "../../model/line";
import { Task } from "../../model/task";
import { board, thumbnail } from "../../render/board";
import { button } from "../../render/controls";
import { moveList } from "../../render/move-list";
import { moment, type Scene, still } from "../../render/scene";
import { note, problem, taskStatus } from "../../render/status";
import { type Verdict, verdict } from "../../render/verdict";

/** `answer` is for the start if the moves are finished, and otherwise for where they end. */
function markOf({ moves, finished, illegal }: Replay, answer: Answer | undefined, lang: Lang): Verdict {
  const words = checkWords[lang];
  if (illegal) {
    const headline = words.illegal(moves.length + 1);
    return {
      kind: "impossible",
      headline,
      aside: illegal.values.join("–"),
      detail: say({ ...illegal, line: null }, lang),
    };
  }
  const aside = commonWords[lang].moves(moves.length);
  const least = answer?.status === "solved" ? answer.length : undefined;
  if (!finished) {
    const unsolved = answer?.status === "impossible" ? words.impossible : words.legal;
    return {
      kind: "stopped",
      headline: words.unfinished,
      aside,
      detail: least ? words.remaining(least) : unsolved,
    };
  }
  if (least === undefined)
    return { kind: "unproved", headline: words.reached, aside, detail: words.undecided };
  if (least === moves.length)
    return { kind: "proved", headline: words.optimal, aside, detail: words.optimalDetail };
  return {
    kind: "already",
    headline: words.longer(moves.length - least),
    aside,
    detail: words.longerDetail(least),
  };
}

function withIllegalMove(scene: Scene, { cells }: Replay): Scene {
  const [from, to] = cells;
  return {
    ...scene,
    marks: cells.map((cell) => ({ cell, kind: "wrong" })),
    arrows: from && to && `${from}` !== `${to}` ? [{ from, to, kind: "illegal" }] : [],
  };
}

/** The tab that marks typed moves on the board at hand, as they are typed. */
export class CheckPanel {
  readonly #task: Task<Answer>;
  #text = "";
  /** The puzzle that the text was last marked against, and the one that the task is about. */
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
    // A new puzzle is noticed while rendering, when a request to render again would be lost.
    this.#task = new Task(() => queueMicrotask(changed));
  }

  render(lang: Lang): TemplateResult {
    const puzzle = this.element.session?.puzzle;
    if (!puzzle) return html``;
    if (puzzle.text !== this.#marked) this.#mark(puzzle);
    const words = checkWords[lang];
    const replay = this.#replay;
    const type = (event: Event): void => {
      this.#text = (event.target as HTMLTextAreaElement).value;
      this.#mark(puzzle);
      this.changed();
    };
    return html`<div class="marking">
      <div class="marking-text">
        <label class="field"><span>${words.label}</span>
          <textarea rows="5" spellcheck="false" autocapitalize="off" aria-describedby="marking-help"
            aria-invalid=${this.#problem ? "true" : nothing} .value=${live(this.#text)} @input=${type}></textarea>
        </label>
        <p id="marking-help" class="muted">${words.help}</p>
        ${this.#problem ? problem(this.#problem, lang) : nothing}
        <div role="status">${replay ? verdict(markOf(replay, this.#task.value, lang)) : nothing}</div>
        ${taskStatus(this.#task, lang)}
        ${replay?.notes.map((message) => note(say(message, lang)))}
      </div>
      ${this.#line ? this.#boards(this.#line, lang) : nothing}
    </div>`;
  }

  #boards(line: Line, lang: Lang): TemplateResult {
    const shape = line.puzzle.board;
    const { start, goal } = commonWords[lang];
    const [step, replay] = [this.#step, this.#replay];
    const scene = moment(shape, line, step);
    const shown = replay?.illegal && step === line.moves.length ? withIllegalMove(scene, replay) : scene;
    const seek = (count: number): void => {
      this.#step = count;
      this.changed();
    };
    return html`<div class="marking-boards">
      ${board(shown, checkWords[lang].board, lang)}
      <div class="marking-ends">
        ${thumbnail(still(shape, shape.goal), goal)}<span class="muted" aria-hidden="true">${goal}</span>
        ${button({ label: start, disabled: step === 0, action: () => seek(0) })}
      </div>
      ${line.moves.length > 0 ? moveList(line, step, lang, seek) : nothing}
    </div>`;
  }

  #mark(puzzle: Description): void {
    const { text } = puzzle;
    this.#marked = text;
    this.#replay = this.#problem = undefined;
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
    if (puzzle === this.#asked && this.#task.state.is !== "cancelled") return;
    this.#asked = puzzle;
    if (puzzle) void this.#task.start((control) => run("solve", { puzzle, options: {} }, control));
    else this.#task.reset();
  }
}

import { html, nothing } from "lit";
import { amountOf } from "../../../../core/answer/verdict";
import type { Lang } from "../../../../i18n/table";
import { paragraph } from "../../../../i18n/table";
import { hasGrid } from "../../../../kinds/index";
import { toggle } from "../../../../ui/controls";
import { notationRule } from "../../questions/wording";
import { readLine } from "../answers/states";
import { asSolve } from "../format/answer";
import { assignmentWords } from "../words";
import type { AnswerForm, AnswerSlot } from "./form";
import { listBox, troubleWith } from "./form";
import { MoveBoard } from "./move-board";
import { doingWords } from "./words";

/** A solution is played on the board, or typed. */
export class SolveForm implements AnswerForm {
  readonly #board: MoveBoard;

  constructor(private readonly slot: AnswerSlot) {
    this.#board = new MoveBoard(slot.puzzle, {
      read: () => asSolve(slot.answer).moves,
      write: (moves) => this.#type(moves),
      changed: () => slot.changed(),
    });
  }

  render(lang: Lang): ReturnType<AnswerForm["render"]> {
    const { slot } = this;
    const { puzzle } = slot;
    const answer = asSolve(slot.answer);
    const words = doingWords[lang];
    const { noSolution } = assignmentWords[lang];
    const noun = hasGrid(puzzle.board) ? "moves" : "path";
    const box = {
      label: assignmentWords[lang][noun],
      value: answer.moves,
      type: (text: string) => this.#type(text),
    };
    const amount = amountOf(puzzle.board, this.#board.line.moves, lang);
    return {
      picture: this.#board.render(lang),
      fields: html`${listBox(box, () => this.#board.takeBack(), lang)}
        <p class="muted">${paragraph([words.hints[noun], notationRule(puzzle.board, lang)], lang)}</p>
        ${troubleWith(() => readLine(puzzle, answer.moves), lang)}
        <p role="status" class="answer-status">${this.#board.isSolved ? words.reachesGoal(amount) : this.#board.step > 0 ? amount : nothing}</p>
        ${toggle(noSolution, answer.impossible, (impossible) => slot.write({ ...answer, impossible }))}`,
    };
  }

  /** Somebody who gives moves no longer says that there are none. */
  #type(moves: string): void {
    this.slot.write({ kind: "solve", moves, impossible: false });
  }
}

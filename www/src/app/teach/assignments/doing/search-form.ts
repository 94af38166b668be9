import { html } from "lit";
import { namesRows } from "../../../../features/trace/table";
import type { Lang } from "../../../../i18n/table";
import { paragraph } from "../../../../i18n/table";
import type { SearchAsk } from "../../questions/ask";
import { notationRule } from "../../questions/wording";
import { isList, readLine } from "../answers/states";
import type { SearchAnswer } from "../format/answer";
import { asSearch } from "../format/answer";
import { assignmentWords } from "../words";
import { DrawnSteps } from "./drawn-steps";
import type { AnswerForm, AnswerSlot } from "./form";
import { listBox, troubleWith } from "./form";
import { ListSteps } from "./list-steps";
import { MoveBoard } from "./move-board";
import type { StepsForm, StepsSlot } from "./search-steps";
import { TableSteps } from "./table-steps";
import { doingWords } from "./words";

function stepsFormOf(slot: StepsSlot): StepsForm {
  if (isList(slot.puzzle.board, slot.ask)) return new ListSteps(slot);
  return namesRows(slot.puzzle.board) ? new TableSteps(slot) : new DrawnSteps(slot);
}

/** The order or the trace of a search, and the path that it finds. One picture takes the taps for both. */
export class SearchForm implements AnswerForm {
  readonly #steps: StepsForm;
  readonly #path: MoveBoard;
  #isOnPath = false;

  constructor(
    private readonly slot: AnswerSlot,
    ask: SearchAsk,
  ) {
    this.#steps = stepsFormOf({
      puzzle: slot.puzzle,
      ask,
      get answer() {
        return asSearch(slot.answer);
      },
      write: (change) => this.#write(change),
      takeTaps: () => this.#turnTo(false),
    });
    this.#path = new MoveBoard(slot.puzzle, {
      read: () => asSearch(slot.answer).path,
      write: (path) => this.#write({ path }),
      changed: () => slot.changed(),
    });
  }

  render(lang: Lang): ReturnType<AnswerForm["render"]> {
    const { puzzle, answer } = this.slot;
    const { path } = asSearch(answer);
    const box = {
      label: assignmentWords[lang].path,
      value: path,
      isTarget: this.#isOnPath,
      onFocus: () => this.#turnTo(true),
      type: (text: string) => this.#write({ path: text }),
    };
    return {
      picture: this.#isOnPath ? this.#path.render(lang) : this.#steps.picture(lang),
      fields: html`${this.#steps.fields(!this.#isOnPath, lang)}${listBox(box, () => this.#path.takeBack(), lang)}
        <p class="muted">${paragraph([notationRule(puzzle.board, lang), doingWords[lang].pathHint], lang)}</p>
        ${troubleWith(() => readLine(puzzle, path), lang)}`,
    };
  }

  #turnTo(isOnPath: boolean): void {
    this.#isOnPath = isOnPath;
    this.slot.changed();
  }

  #write(change: Partial<SearchAnswer>): void {
    this.slot.write({ ...asSearch(this.slot.answer), ...change });
  }
}

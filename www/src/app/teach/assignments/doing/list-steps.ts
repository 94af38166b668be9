import type { TemplateResult } from "lit";
import { html } from "lit";
import type { Lang } from "../../../../i18n/table";
import { listNames, readableNames, readNames } from "../answers/names";
import { listedPicture } from "../answers/pictures";
import { showsEstimates } from "../answers/statement";
import { assignmentWords } from "../words";
import { listBox, troubleWith, withoutLastWord } from "./form";
import type { StepsForm, StepsSlot } from "./search-steps";
import { withName } from "./search-steps";
import { doingWords } from "./words";

/** An order of named states, as one list. */
export class ListSteps implements StepsForm {
  constructor(private readonly slot: StepsSlot) {}

  picture(lang: Lang): TemplateResult {
    const { puzzle, ask, answer } = this.slot;
    const pick = (name: string): void => this.#type(withName(this.slot.answer.order, name));
    const names = readableNames(puzzle, answer.order);
    return listedPicture(puzzle.board, { names, showsH: showsEstimates(ask), pick }, lang);
  }

  fields(isTarget: boolean, lang: Lang): TemplateResult {
    const { puzzle, answer } = this.slot;
    const { names, fault } = listNames(puzzle, answer.order);
    const box = {
      label: assignmentWords[lang].order,
      value: answer.order,
      isTarget,
      onFocus: () => this.slot.takeTaps(),
      type: (text: string) => this.#type(text),
    };
    const takeBack = (): void =>
      this.#type(fault ? withoutLastWord(answer.order) : names.slice(0, -1).join(", "));
    return html`${listBox(box, takeBack, lang)}
      <p class="muted">${names.length > 0 ? doingWords[lang].stepsSoFar(names.length) : doingWords[lang].hints.list}</p>
      ${troubleWith(() => readNames(puzzle, answer.order), lang)}`;
  }

  #type(order: string): void {
    this.slot.write({ order });
  }
}

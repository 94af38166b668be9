import { LANGUAGES } from "../../../../engine/code.js";
import { core } from "../../../../engine/core.js";
import type { Scope } from "../../../../engine/scope.js";
import type { Message } from "../../../../engine/types";
import { CodeField } from "../../../../features/heuristic/code-field.js";
import type { Lang } from "../../../../i18n/table.js";
import { startPicture } from "../answers/pictures.js";
import type { StudentAnswer } from "../format/answer.js";
import type { HeuristicAsk } from "../format/assignment.js";
import type { AnswerForm, AnswerSlot } from "./form.js";

/** A heuristic is written in an editor, in either language. */
export class CodeForm implements AnswerForm {
  #field: CodeField;
  #scope: Scope;
  /** The answer that the editor holds. */
  #held: StudentAnswer | undefined;

  constructor(
    private readonly slot: AnswerSlot,
    private readonly ask: HeuristicAsk,
    private readonly scope: Scope,
  ) {
    this.#scope = scope.child();
    this.#field = this.#newField();
  }

  render(lang: Lang, fault?: Message): ReturnType<AnswerForm["render"]> {
    // Another tab has changed the answer, and an edit here must not write over that.
    if (this.slot.answer !== this.#held) {
      this.#scope.close();
      this.#scope = this.scope.child();
      this.#field = this.#newField();
    }
    return {
      picture: startPicture(this.slot.puzzle.board, false, lang),
      fields: this.#field.render(lang, fault),
    };
  }

  #newField(): CodeField {
    const { answer, puzzle } = this.slot;
    const initial = answer?.kind === "heuristic" ? answer : undefined;
    const other = LANGUAGES.find((language) => language !== initial?.language);
    this.#held = answer;
    return new CodeField({
      puzzle: core.describe(puzzle.text),
      allowsEstimate: this.ask.allowsEstimate,
      initial,
      aside: other && initial?.aside ? { language: other, source: initial.aside } : undefined,
      scope: this.#scope,
      onChange: ({ language, source }, aside) => {
        this.#held = { kind: "heuristic", language, source, aside: aside?.source };
        this.slot.write(this.#held);
      },
    });
  }
}

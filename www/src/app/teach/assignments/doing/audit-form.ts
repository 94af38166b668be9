import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Lang } from "../../../../i18n/table";
import { hasGrid } from "../../../../kinds/index";
import { button } from "../../../../ui/controls";
import type { AuditAsk } from "../../questions/ask";
import { readableNames, readNames } from "../answers/names";
import { listedPicture, startPicture } from "../answers/pictures";
import { showsEstimates } from "../answers/statement";
import type { AuditAnswer, ClaimName } from "../format/answer";
import { asAudit, CLAIMS } from "../format/answer";
import { assignmentWords } from "../words";
import type { AnswerForm, AnswerSlot } from "./form";
import { lineBox, troubleWith } from "./form";
import { doingWords } from "./words";

/** Yes or no for each claim. On a graph, a no asks for its counterexample, which can be tapped. */
export class AuditForm implements AnswerForm {
  /** The claim whose counterexample a tap on the graph gives. */
  #target: ClaimName | undefined;

  constructor(
    private readonly slot: AnswerSlot,
    private readonly ask: AuditAsk,
  ) {}

  get #tapped(): ClaimName | undefined {
    const answer = asAudit(this.slot.answer);
    const denied = hasGrid(this.slot.puzzle.board)
      ? []
      : CLAIMS.filter((claim) => answer[claim].holds === false);
    return denied.find((claim) => claim === this.#target) ?? denied[0];
  }

  render(lang: Lang): ReturnType<AnswerForm["render"]> {
    const { board } = this.slot.puzzle;
    const showsH = showsEstimates(this.ask);
    const claim = this.#tapped;
    return {
      picture: claim
        ? listedPicture(
            board,
            { names: this.#named(claim), showsH, pick: (name) => this.#pick(claim, name) },
            lang,
          )
        : startPicture(board, showsH, lang),
      fields: CLAIMS.map((one) => this.#claim(one, lang)),
    };
  }

  #named(claim: ClaimName): string[] {
    return readableNames(this.slot.puzzle, asAudit(this.slot.answer)[claim].counterexample);
  }

  #claim(claim: ClaimName, lang: Lang): TemplateResult {
    const { puzzle, answer } = this.slot;
    const words = assignmentWords[lang];
    const said = asAudit(answer)[claim];
    const choice = (label: string, holds: boolean): TemplateResult =>
      button({ label, pressed: said.holds === holds, action: () => this.#write(claim, { holds }) });
    const label = doingWords[lang].counterexamples[claim];
    const box = lineBox({
      label,
      value: said.counterexample,
      isTarget: claim === this.#tapped,
      onFocus: () => this.#aimAt(claim),
      type: (counterexample) => this.#write(claim, { counterexample }),
    });
    const example = html`<label class="field"><span>${label}</span>${box}</label>
      ${troubleWith(() => readNames(puzzle, said.counterexample), lang)}`;
    return html`<div class="row claim" role="group" aria-label=${words.claims[claim]}>
        <strong>${words.claims[claim]}</strong>${choice(words.yes, true)}${choice(words.no, false)}
      </div>
      ${said.holds === false && !hasGrid(puzzle.board) ? example : nothing}`;
  }

  /** An edge takes two taps, and a third begins another. */
  #pick(claim: ClaimName, name: string): void {
    const named = this.#named(claim);
    const isSecond = claim === "consistent" && named.length === 1;
    this.#write(claim, { counterexample: isSecond ? `${named[0]} → ${name}` : name });
  }

  #aimAt(claim: ClaimName): void {
    this.#target = claim;
    this.slot.changed();
  }

  #write(claim: ClaimName, change: Partial<AuditAnswer[ClaimName]>): void {
    const answer = asAudit(this.slot.answer);
    this.#target = claim;
    this.slot.write({ ...answer, [claim]: { ...answer[claim], ...change } });
  }
}

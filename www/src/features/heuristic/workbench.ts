import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Context } from "../../core/view";
import type { Code, Language } from "../../engine/code";
import { sameCode } from "../../engine/code";
import { printedBy } from "../../engine/sandbox/host";
import type { Scope } from "../../engine/scope";
import type { Message } from "../../engine/types";
import { problem } from "../../ui/status";
import { ownHeuristicOf } from "../strategy/own";
import { editorNote, languagePicker, printout } from "./editor-parts";
import { EditorSlot } from "./editor-slot";
import { type Example, exampleCodes, examplesFor } from "./examples";
import { replaceCode, switchLanguage, typeCode } from "./state";
import { ownWords } from "./words";

const LONGEST_HINT = 40;

/** Where the reader writes their function. */
export class Workbench {
  readonly #slot: EditorSlot;

  constructor(
    private readonly context: Context,
    scope: Scope,
  ) {
    this.#slot = new EditorSlot(scope, (code) => context.dispatch(typeCode(code)));
  }

  get #code(): Code {
    return ownHeuristicOf(this.context.state).code ?? { language: "javascript", source: "" };
  }

  /** A reader who has no function yet gets the first example. */
  sync(fault: Message | undefined): void {
    const { context } = this;
    const [first] = this.#examplesIn(this.#code.language);
    if (first && !ownHeuristicOf(context.state).code) context.dispatch(typeCode(first.code));
    this.#slot.show(this.#code, context.language, fault);
  }

  render(fault: Message | undefined): TemplateResult {
    const { puzzle, language: lang } = this.context;
    const printed = printedBy(this.#code);
    return html`<div class="workbench">
      ${this.#slot.element}
      ${fault ? problem(fault, lang) : nothing}
      <p class="muted" ?hidden=${Boolean(fault || printed.text)}>${editorNote(puzzle, this.#code.language, true, lang)}</p>
      ${printout(printed, lang)}
    </div>`;
  }

  /** The language, the examples in it, and the code that one has replaced. */
  menus(): TemplateResult {
    const { context } = this;
    const { puzzle, state, language: lang } = context;
    const words = ownWords[lang];
    const earlier = (ownHeuristicOf(state).earlier ?? []).map(
      (code, index): Example => ({
        name: words.earlier(index + 1, code.source.trim().split("\n")[0]?.slice(0, LONGEST_HINT) ?? ""),
        code,
      }),
    );
    const starts = [...this.#examplesIn(this.#code.language), ...earlier];
    const choose = ({ target }: Event): void => {
      const start = starts[(target as HTMLSelectElement).selectedIndex - 1];
      if (start) context.dispatch(replaceCode(start.code, exampleCodes(puzzle)));
    };
    return html`${languagePicker(this.#code.language, lang, (language) => this.#switchTo(language))}
    <label class="field"><span>${words.start}</span><select @change=${choose}>
      <option .selected=${live(true)}>${words.choose}</option>${starts.map(({ name }) => html`<option>${name}</option>`)}
    </select></label>`;
  }

  #examplesIn(language: Language): Example[] {
    return examplesFor(this.context.puzzle, language, this.context.language);
  }

  /** An example gives way to the same example in the other language. */
  #switchTo(language: Language): void {
    const shown = this.#examplesIn(this.#code.language).findIndex(({ code }) => sameCode(code, this.#code));
    const example = this.#examplesIn(language)[Math.max(shown, 0)];
    if (example) this.context.dispatch(switchLanguage(example.code, exampleCodes(this.context.puzzle)));
  }
}

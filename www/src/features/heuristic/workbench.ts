import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Context } from "../../core/view";
import type { Code } from "../../engine/code.js";
import { printedBy } from "../../engine/sandbox/host.js";
import type { Scope } from "../../engine/scope";
import type { Message } from "../../engine/types";
import { problem } from "../../ui/status";
import { ownHeuristicOf } from "../strategy/own";
import { editorNote, printout } from "./editor-parts.js";
import { EditorSlot } from "./editor-slot.js";
import { type Example, exampleSources, examplesFor } from "./examples";
import { replaceSource, typeSource } from "./state";
import { ownWords } from "./words";

const LONGEST_HINT = 40;

/** Where the reader writes their function. */
export class Workbench {
  readonly #slot: EditorSlot;

  constructor(
    private readonly context: Context,
    scope: Scope,
  ) {
    this.#slot = new EditorSlot(scope, ({ source }) => context.dispatch(typeSource(source)));
  }

  get #code(): Code {
    return { language: "javascript", source: ownHeuristicOf(this.context.state).source ?? "" };
  }

  /** A reader who has no function yet gets the first example. */
  sync(fault: Message | undefined): void {
    const { context } = this;
    const [first] = examplesFor(context.puzzle, context.language);
    if (first && ownHeuristicOf(context.state).source === undefined)
      context.dispatch(typeSource(first.source));
    this.#slot.show(this.#code, context.language, fault);
  }

  render(fault: Message | undefined): TemplateResult {
    const { puzzle, language: lang } = this.context;
    return html`<div class="workbench">
      ${this.#slot.element}
      ${fault ? problem(fault, lang) : nothing}
      <p class="muted" ?hidden=${Boolean(fault)}>${editorNote(puzzle, this.#code.language, true, lang)}</p>
      ${printout(printedBy(this.#code), lang)}
    </div>`;
  }

  /** The examples, and the code that one has replaced. */
  menu(): TemplateResult {
    const { context } = this;
    const { puzzle, state, language: lang } = context;
    const words = ownWords[lang];
    const earlier = (ownHeuristicOf(state).earlier ?? []).map(
      (source, index): Example => ({
        name: words.earlier(index + 1, source.trim().split("\n")[0]?.slice(0, LONGEST_HINT) ?? ""),
        source,
      }),
    );
    const starts = [...examplesFor(puzzle, lang), ...earlier];
    const choose = ({ target }: Event): void => {
      const start = starts[(target as HTMLSelectElement).selectedIndex - 1];
      if (start) context.dispatch(replaceSource(start.source, exampleSources(puzzle)));
    };
    return html`<label class="field"><span>${words.start}</span><select @change=${choose}>
      <option .selected=${live(true)}>${words.choose}</option>${starts.map(({ name }) => html`<option>${name}</option>`)}
    </select></label>`;
  }
}

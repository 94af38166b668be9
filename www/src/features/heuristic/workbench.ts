import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Context } from "../../core/view";
import type { Scope } from "../../engine/scope";
import type { Message } from "../../engine/types";
import { gridOf } from "../../kinds";
import { problem } from "../../ui/status";
import { offeredHeuristics } from "../strategy/heuristics";
import { ownHeuristicOf } from "../strategy/own";
import type { CodeEditor } from "./code-editor";
import { type Example, exampleSources, examplesFor } from "./examples";
import { replaceSource, typeSource } from "./state";
import { ownWords } from "./words";

const LONGEST_HINT = 40;

/** Where the reader writes their function. */
export class Workbench {
  readonly #holder = Object.assign(document.createElement("div"), { className: "code-editor" });
  /** The editor finds its place in the page as it is made, so it waits for the holder to be there. */
  readonly #placed = new ResizeObserver(() => this.#holder.isConnected && void this.#open());
  #editor: CodeEditor | undefined;

  constructor(
    private readonly context: Context,
    private readonly scope: Scope,
  ) {
    this.#placed.observe(this.#holder);
    scope.onClose(() => {
      this.#placed.disconnect();
      this.#editor?.destroy();
    });
  }

  get #source(): string {
    return ownHeuristicOf(this.context.state).source ?? "";
  }

  /** A reader who has no function yet gets the first example. */
  sync(fault: Message | undefined): void {
    const { context } = this;
    const [first] = examplesFor(context.puzzle, context.language);
    if (first && ownHeuristicOf(context.state).source === undefined)
      context.dispatch(typeSource(first.source));
    this.#editor?.show({
      source: this.#source,
      label: ownWords[context.language].editor,
      faultyLine: fault?.line,
    });
  }

  render(fault: Message | undefined): TemplateResult {
    const { puzzle, language: lang } = this.context;
    const help = ownWords[lang][gridOf(puzzle.board).rules ? "levelHelp" : "help"]
      .split("`")
      .map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
    return html`<div class="workbench">
      ${this.#holder}
      ${fault ? problem(fault, lang) : nothing}
      <p class="muted" ?hidden=${Boolean(fault)}>${help}<code>${offeredHeuristics(puzzle).join(", ")}</code></p>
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

  async #open(): Promise<void> {
    this.#placed.disconnect();
    const { CodeEditor } = await import("./code-editor");
    if (this.scope.signal.aborted) return;
    this.#editor = new CodeEditor(this.#holder, this.#source, (source) =>
      this.context.dispatch(typeSource(source)),
    );
    this.context.changed();
  }
}

import { type Code, LANGUAGE_NAMES } from "../../engine/code";
import type { Scope } from "../../engine/scope";
import type { Message } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import type { CodeEditor, Shown } from "./code-editor";
import { ownWords } from "./words";

/** A place for the editor in a template. The editor is made once the place is in the page, and goes with the scope. */
export class EditorSlot {
  readonly element = Object.assign(document.createElement("div"), { className: "code-editor" });
  /** The editor finds its place in the page as it is made, so it waits for the element to be there. */
  readonly #placed = new ResizeObserver(() => this.element.isConnected && void this.#open());
  #editor: CodeEditor | undefined;
  #shown: Shown | undefined;

  constructor(
    private readonly scope: Scope,
    private readonly typed: (code: Code) => void,
  ) {
    this.#placed.observe(this.element);
    scope.onClose(() => {
      this.#placed.disconnect();
      this.#editor?.destroy();
    });
  }

  /** Call this before the element is rendered. The line of a fault is marked. */
  show(code: Code, lang: Lang, fault: Message | undefined): void {
    const label = ownWords[lang].editor(LANGUAGE_NAMES[code.language]);
    this.#shown = { code, label, faultyLine: fault?.line };
    this.#editor?.show(this.#shown);
  }

  async #open(): Promise<void> {
    this.#placed.disconnect();
    const { CodeEditor } = await import("./code-editor");
    if (!this.scope.signal.aborted && this.#shown)
      this.#editor = new CodeEditor(this.element, this.#shown, this.typed);
  }
}

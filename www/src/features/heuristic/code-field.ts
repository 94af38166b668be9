import { html, type TemplateResult } from "lit";
import { apparentLanguage, type Code, LANGUAGES, type Language } from "../../engine/code";
import type { Scope } from "../../engine/scope";
import type { Description, Message } from "../../engine/types";
import { LANGS, type Lang } from "../../i18n/table";
import { editorNote, languagePicker } from "./editor-parts";
import { EditorSlot } from "./editor-slot";
import { starterOf } from "./examples";

export interface CodeFieldOptions {
  readonly puzzle: Description;
  readonly allowsEstimate: boolean;
  /** The code to show first. If there is none, the field shows Python that returns 0. */
  readonly initial: Code | undefined;
  /** Work in the other language, as `onChange` gave it. */
  readonly aside?: Code | undefined;
  /** The editor goes when this closes. Its `changed` is called when the field needs rendering again. */
  readonly scope: Scope;
  /** Gets the code on show, and any work in the other language, after each edit and each change of language. */
  onChange(code: Code, aside: Code | undefined): void;
}

function isWork({ language, source }: Code, puzzle: Description): boolean {
  return source.trim() !== "" && LANGS.every((lang) => source !== starterOf(puzzle, language, lang).source);
}

/** Where a student writes a function as an answer. It runs nothing. Each language keeps its own text. */
export class CodeField {
  readonly #slot: EditorSlot;
  readonly #sources: Partial<Record<Language, string>> = {};
  #language: Language;

  constructor(private readonly options: CodeFieldOptions) {
    const { initial, aside, scope } = options;
    for (const code of [aside, initial]) if (code) this.#sources[code.language] = code.source;
    this.#language = initial?.language ?? "python";
    this.#slot = new EditorSlot(scope, (code) => this.#change(code));
  }

  /** The line of a `fault` is marked. Its words are left to the caller. */
  render(lang: Lang, fault?: Message): TemplateResult {
    const { puzzle, allowsEstimate } = this.options;
    this.#slot.show(this.#codeIn(this.#language, lang), lang, fault);
    return html`<div class="workbench code-field">
      <div class="row">${languagePicker(this.#language, lang, (language) => this.#switchTo(language, lang))}</div>
      ${this.#slot.element}
      <p class="muted">${editorNote(puzzle, this.#language, allowsEstimate, lang)}</p>
    </div>`;
  }

  #codeIn(language: Language, lang: Lang): Code {
    const source = this.#sources[language];
    return source === undefined ? starterOf(this.options.puzzle, language, lang) : { language, source };
  }

  /** Code that was pasted under the wrong language stays on show. It changes places with any work that was there. */
  #switchTo(language: Language, lang: Lang): void {
    const { source } = this.#codeIn(this.#language, lang);
    if (apparentLanguage(source) === language) {
      this.#sources[this.#language] = this.#workIn(language)?.source;
      this.#change({ language, source });
    } else this.#change(this.#codeIn(language, lang));
  }

  #workIn(language: Language): Code | undefined {
    const code = { language, source: this.#sources[language] ?? "" };
    return isWork(code, this.options.puzzle) ? code : undefined;
  }

  #change(code: Code): void {
    this.#language = code.language;
    this.#sources[code.language] = code.source;
    const other = LANGUAGES.find((language) => language !== code.language);
    this.options.onChange(code, other && this.#workIn(other));
    this.options.scope.changed();
  }
}

/** CodeMirror, with just what a short function needs. It is imported on demand, so that the app starts without running it. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Code, Language } from "../../engine/code";

/**
 * Indentation has meaning in Python, so its lines are not wrapped and Tab indents. After Escape, Tab moves the focus
 * on, so the keyboard is never trapped.
 */
const SUPPORT: Readonly<Record<Language, Extension>> = {
  javascript: [javascriptLanguage, EditorView.lineWrapping],
  python: [pythonLanguage, indentUnit.of("    "), keymap.of([indentWithTab])],
};

const FAULTY = Decoration.line({ class: "faulty-line" });

export interface Shown {
  readonly code: Code;
  readonly label: string;
  /** The line that has an error, counted from 1. */
  readonly faultyLine: number | null | undefined;
}

export class CodeEditor {
  readonly #view: EditorView;
  readonly #marks = new Compartment();
  #shown: Shown;
  /** Whether the text is being replaced from outside, which is not typing. */
  #isShowing = false;

  constructor(
    parent: HTMLElement,
    shown: Shown,
    private readonly typed: (code: Code) => void,
  ) {
    this.#shown = shown;
    this.#view = new EditorView({ parent, state: this.#stateOf(shown) });
  }

  #stateOf(shown: Shown): EditorState {
    const { language, source } = shown.code;
    return EditorState.create({
      doc: source,
      extensions: [
        SUPPORT[language],
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of(
          ({ docChanged, state }) =>
            docChanged && !this.#isShowing && this.typed({ language, source: state.doc.toString() }),
        ),
        this.#marks.of(marksOf(shown)),
      ],
    });
  }

  /** Other code takes the place of what is there as one edit, which can be undone. Another language starts afresh. */
  show(shown: Shown): void {
    const view = this.#view;
    const before = this.#shown;
    this.#shown = shown;
    if (shown.code.language !== before.code.language) {
      view.setState(this.#stateOf(shown));
      return;
    }
    const { doc } = view.state;
    const isOther = !view.state.toText(shown.code.source).eq(doc);
    this.#isShowing = true;
    if (isOther) view.dispatch({ changes: { from: 0, to: doc.length, insert: shown.code.source } });
    this.#isShowing = false;
    if (isOther || shown.label !== before.label || shown.faultyLine !== before.faultyLine)
      view.dispatch({ effects: this.#marks.reconfigure(marksOf(shown)) });
  }

  destroy(): void {
    this.#view.destroy();
  }
}

function marksOf({ label, faultyLine }: Shown): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.decorations.compute(["doc"], ({ doc }) =>
      Decoration.set(faultyLine ? [FAULTY.range(doc.line(Math.min(faultyLine, doc.lines)).from)] : []),
    ),
  ];
}

/** CodeMirror, with just what a short function needs. It is imported on demand, so that the app starts without running it. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const FAULTY = Decoration.line({ class: "faulty-line" });

export interface Shown {
  readonly source: string;
  readonly label: string;
  /** The line that has an error, counted from 1. */
  readonly faultyLine: number | null | undefined;
}

/** Tab is left to move the focus on, so the keyboard is never trapped here. */
export class CodeEditor {
  readonly #view: EditorView;
  readonly #marks = new Compartment();
  #shown: Shown | undefined;

  constructor(parent: HTMLElement, source: string, typed: (source: string) => void) {
    this.#view = new EditorView({
      parent,
      doc: source,
      extensions: [
        javascriptLanguage,
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && typed(state.doc.toString())),
        this.#marks.of([]),
      ],
    });
  }

  /** Other code takes the place of what is there as one edit, which can be undone. */
  show(shown: Shown): void {
    const view = this.#view;
    const { doc } = view.state;
    const isOther = !view.state.toText(shown.source).eq(doc);
    if (isOther) view.dispatch({ changes: { from: 0, to: doc.length, insert: shown.source } });
    if (isOther || shown.label !== this.#shown?.label || shown.faultyLine !== this.#shown.faultyLine)
      view.dispatch({ effects: this.#marks.reconfigure(marksOf(shown)) });
    this.#shown = shown;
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

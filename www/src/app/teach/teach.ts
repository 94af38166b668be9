import { html, nothing, type TemplateResult } from "lit";
import { puzzleOf } from "../../core/shown";
import type { PuzzleElement } from "../../element/puzzle";
import type { Lang } from "../../i18n/table";
import { Dialog, type Owner } from "../../ui/dialog";
import { Tabs } from "../../ui/tabs";
import { mistakeNotice } from "../mistake-notice";
import { AssignmentsPanel } from "./assignments/panel";
import type { SavedAssignments } from "./assignments/setting/saved";
import { CheckPanel } from "./check-panel";
import { ContestPanel } from "./contest-panel";
import { teachWords } from "./words";
import { WorksheetPanel } from "./worksheet/panel";

const TABS = ["worksheet", "assignments", "check", "contest"] as const;
type Tab = (typeof TABS)[number];

/** The tabs that work on the board on show. */
const ON_THE_BOARD: readonly Tab[] = ["worksheet", "check"];

interface Panel {
  /** The dialog calls this when the panel comes into view, and when the board changes under it. */
  start?(): void;
  /** Takes text that is pasted outside any field, which would otherwise be read as a puzzle. */
  paste?(text: string): void;
  /** The same, for a file that is dropped. */
  takeFile?(file: File): void;
  cancel(): void;
  render(lang: Lang): TemplateResult;
}

/** The dialog for setting and marking work. */
export class Teach {
  readonly #dialog: Dialog;
  readonly #panels: Record<Tab, Panel>;
  readonly #tabs: Tabs<Tab>;

  constructor(
    owner: Owner,
    private readonly element: PuzzleElement,
    assignments: SavedAssignments,
  ) {
    const changed = (): void => owner.requestUpdate();
    this.#panels = {
      worksheet: new WorksheetPanel(element, changed),
      assignments: new AssignmentsPanel(assignments, changed),
      check: new CheckPanel(element, changed),
      contest: new ContestPanel(changed),
    };
    this.#dialog = new Dialog(owner, () => this.#cancel());
    this.#tabs = new Tabs(TABS, () => {
      this.#panel.start?.();
      changed();
    });
    // A paste, or Back, can change the board behind the dialog.
    element.session?.store.subscribe((state, before) => {
      if (!this.#dialog.isOpen || puzzleOf(state).text === puzzleOf(before).text) return;
      this.#cancel();
      this.#panel.start?.();
    });
  }

  get #panel(): Panel {
    return this.#panels[this.#tabs.chosen];
  }

  show(): void {
    this.#panel.start?.();
    void this.#dialog.show();
  }

  close(): void {
    this.#dialog.close();
  }

  /** Returns whether the panel on show has taken the text. */
  offer(text: string): boolean {
    const panel = this.#dialog.isOpen ? this.#panel : undefined;
    panel?.paste?.(text);
    return panel?.paste !== undefined;
  }

  offerFile(file: File): boolean {
    const panel = this.#dialog.isOpen ? this.#panel : undefined;
    panel?.takeFile?.(file);
    return panel?.takeFile !== undefined;
  }

  render(lang: Lang): TemplateResult {
    const words = teachWords[lang];
    const tools = this.#tabs.render(words.tabs);
    const body = (): TemplateResult => {
      const state = this.element.session?.state;
      const notice = state && ON_THE_BOARD.includes(this.#tabs.chosen) ? mistakeNotice(state, lang) : nothing;
      return html`<div class="stack">${notice}${this.#panel.render(lang)}</div>`;
    };
    return this.#dialog.render({ title: words.teach, lang, kind: "tabbed", tools, body });
  }

  #cancel(): void {
    for (const panel of Object.values(this.#panels)) panel.cancel();
  }
}

import { html, type TemplateResult } from "lit";
import type { PuzzleElement } from "../../elements/puzzle";
import { homeworkWords } from "../../i18n/homework";
import type { Lang } from "../../i18n/table";
import { button } from "../../render/controls";
import { Dialog, type Owner } from "../dialog";
import { CheckPanel } from "./check";
import { ContestPanel } from "./contest";
import { WorksheetPanel } from "./worksheet-panel";

type Tab = keyof typeof homeworkWords.en.tabs;

/** The dialog for setting and marking work on the board at hand. */
export class Homework {
  readonly dialog: Dialog;
  readonly #panels: Record<Tab, { render(lang: Lang): TemplateResult }>;
  #tab: Tab = "worksheet";

  constructor(
    private readonly owner: Owner,
    element: PuzzleElement,
  ) {
    const changed = (): void => owner.requestUpdate();
    this.dialog = new Dialog(owner);
    this.#panels = {
      worksheet: new WorksheetPanel(element, changed),
      check: new CheckPanel(element, changed),
      contest: new ContestPanel(changed),
    };
  }

  render(lang: Lang): TemplateResult {
    const words = homeworkWords[lang];
    const tab = ([name, label]: [Tab, string]): TemplateResult =>
      button({
        kind: "quiet",
        label,
        pressed: name === this.#tab,
        action: () => {
          this.#tab = name;
          this.owner.requestUpdate();
        },
      });
    const tools = html`${(Object.entries(words.tabs) as [Tab, string][]).map(tab)}`;
    const body = (): TemplateResult => this.#panels[this.#tab].render(lang);
    return this.dialog.render({ title: words.homework, lang, kind: "homework", tools, body });
  }
}

import { mdiDownload, mdiLinkVariant, mdiPrinterOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Deck } from "../../../core/deck";
import { type Link, writeLink } from "../../../core/link";
import type { Code } from "../../../engine/code";
import type { Scope } from "../../../engine/scope";
import { Task } from "../../../engine/task";
import { consentQuestion } from "../../../features/heuristic/consent";
import type { Lang } from "../../../i18n/table";
import { copyText } from "../../../ui/clipboard";
import { button, select } from "../../../ui/controls";
import { download } from "../../../ui/download";
import { alert, note, taskStatus } from "../../../ui/status";
import { deckLink } from "../../address/writing";
import { AppPuzzle } from "../../app-puzzle";
import { latexFile } from "../../latex/document";
import type { Page, Setting } from "../../page";
import { DeckSlides } from "../../present/slides";
import type { PublishedAddress } from "../../share/published";
import { shareWords } from "../../share/words";
import { keyPaper } from "./answers";
import { paperHtml } from "./html";
import { papersLatex } from "./latex";
import type { Sheet } from "./link";
import { codeOf, readSheet, sheetLink } from "./link";
import type { Paper, PaperSize } from "./paper";
import { PAPER_SIZES } from "./paper";
import { titleOfSheet } from "./parts";
import { questionPaper } from "./questions";
import type { SheetKey } from "./solving";
import { solveSheet } from "./solving";
import { worksheetWords } from "./words";

type Reader = "students" | "teacher";

/** A link that the user asked to copy, and whether the browser did. */
interface Copy {
  readonly reader: Reader;
  readonly base: string;
  readonly link: string;
  readonly done: boolean;
}

/** Letter is the usual paper in these countries. */
const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/i;

/** The sides are mostly the paper's own padding, since Safari before 18.2 ignores the margins of `@page`. */
function pageStyles(size: PaperSize): string {
  return `@page { size: ${size}; margin: 13mm 6mm }
    @media print { :root, body { color-scheme: light !important; background: white !important } }`;
}

function deckOfSheet({ versions }: Sheet): Deck {
  return { boards: versions.flat().map(({ text }) => text), index: 0 };
}

/** A worksheet as it will print, under the buttons that print and share it. */
export class WorksheetPage implements Page {
  readonly isHandout = true;
  readonly #sheet: Sheet | undefined;
  readonly #key: Task<SheetKey>;
  /** `@page` has no effect inside a shadow root, so the margins go on the document. */
  readonly #margins = new CSSStyleSheet();
  /** Only the teacher's copy can be presented, since that gives the answers. */
  readonly slides: DeckSlides | undefined;
  #size: PaperSize = LETTER_COUNTRIES.test(navigator.language) ? "Letter" : "A4";
  #solved = 0;
  /** The code that the key needs, until the reader has said whether to run it. */
  #offered: Code | undefined;
  #isDeclined = false;
  #lastCopy: Copy | undefined;

  constructor(
    link: Link,
    private readonly published: PublishedAddress,
    private readonly scope: Scope,
  ) {
    this.#sheet = readSheet(link);
    this.#key = new Task(scope);
    this.#margins.replaceSync(pageStyles(this.#size));
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#margins];
    scope.onClose(() => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((styles) => styles !== this.#margins);
    });
    if (!this.#sheet?.answers) return;
    this.#offered = codeOf(this.#sheet);
    if (this.#offered === undefined) this.#solve(this.#sheet);
    this.slides = new DeckSlides(AppPuzzle.waiting(deckLink(deckOfSheet(this.#sheet))));
  }

  title(lang: Lang): string {
    const sheet = this.#sheet;
    return sheet ? titleOfSheet(sheet, lang) : worksheetWords[lang].worksheet;
  }

  render({ lang, theme, presenting }: Setting): TemplateResult {
    if (presenting && this.slides)
      return html`${Object.assign(this.slides.element, { lang, theme, presenting })}`;
    const sheet = this.#sheet;
    if (!sheet) return html`<div class="worksheet">${alert(worksheetWords[lang].damaged)}</div>`;
    return html`<div class="worksheet ${this.#size}">
      <div class="sheet-tools">${this.#buttons(sheet, lang)}${this.#status(sheet, lang)}${this.#consent(sheet, lang)}
        ${this.published.render(lang, worksheetWords[lang].handOut)}</div>
      ${guard([sheet, lang], () => this.#questions(sheet, lang).map(paperHtml))}
      ${guard([lang, this.#key.value], () => this.#keys(sheet, lang).map(paperHtml))}
    </div>`;
  }

  #questions(sheet: Sheet, lang: Lang): Paper[] {
    return sheet.versions.map((_, version) => questionPaper(sheet, version, lang));
  }

  #keys(sheet: Sheet, lang: Lang): Paper[] {
    const key = this.#key.value;
    return key ? sheet.versions.map((_, version) => keyPaper(sheet, version, key, lang)) : [];
  }

  #buttons(sheet: Sheet, lang: Lang): TemplateResult {
    const words = worksheetWords[lang];
    const copy = (reader: Reader): TemplateResult =>
      button({
        icon: mdiLinkVariant,
        label: words.copy[reader],
        action: () => void this.#copyLink(sheet, reader),
      });
    const open = (): void => {
      location.hash = writeLink(deckLink(deckOfSheet(sheet), { mode: "play" }));
    };
    const save = (): void => {
      const papers = [...this.#questions(sheet, lang), ...this.#keys(sheet, lang)];
      download("fewest-worksheet.tex", latexFile(papersLatex(papers, this.#size)));
    };
    const sizes = PAPER_SIZES.map((size) => [size, size] as const);
    const disabled = this.#key.state.is === "working";
    return html`<div class="row">
      ${button({ kind: "primary", icon: mdiPrinterOutline, label: words.print, disabled, action: () => print() })}
      ${button({ icon: mdiDownload, label: "LaTeX", disabled, action: save })}
      ${select(words.paper, sizes, this.#size, (size) => this.#resize(size))}
      ${copy("students")}${sheet.answers ? copy("teacher") : nothing}
      ${sheet.answers ? button({ kind: "quiet", label: words.back, action: open }) : nothing}
    </div>`;
  }

  #status(sheet: Sheet, lang: Lang): TemplateResult {
    const words = worksheetWords[lang];
    const retry = button({ label: words.retry, action: () => this.#solve(sheet) });
    // A link that was copied before the address was changed is no longer the one to hand out.
    const copy = this.#lastCopy?.base === this.published.base ? this.#lastCopy : undefined;
    return html`<div role="status">${copy?.done ? note(words.copied[copy.reader]) : nothing}</div>
      ${copy && !copy.done ? this.#linkToCopyByHand(copy, lang) : nothing}
      ${taskStatus(this.#key, lang, words.solving(this.#solved, sheet.versions.flat().length))}
      ${this.#key.state.is === "cancelled" ? html`<div class="row">${note(words.noKey)}${retry}</div>` : nothing}`;
  }

  /** Without the code, the key lacks the parts that depend on h. */
  #consent(sheet: Sheet, lang: Lang): TemplateResult | typeof nothing {
    if (this.#offered === undefined) return nothing;
    const answer = (isDeclined: boolean): void => {
      this.#offered = undefined;
      this.#isDeclined = isDeclined;
      this.#solve(sheet);
    };
    return consentQuestion(
      { code: this.#offered, run: () => answer(false), decline: () => answer(true) },
      lang,
    );
  }

  #linkToCopyByHand({ reader, link }: Copy, lang: Lang): TemplateResult {
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    return html`${alert(shareWords[lang].notCopied)}
      <label class="field"><span>${worksheetWords[lang].link[reader]}</span>
        <textarea readonly rows="3" .value=${link} @focus=${selectAll}></textarea>
      </label>`;
  }

  async #copyLink(sheet: Sheet, reader: Reader): Promise<void> {
    const { base } = this.published;
    const link = base + sheetLink({ ...sheet, answers: reader === "teacher" });
    this.#lastCopy = { reader, base, link, done: await copyText(link) };
    this.scope.changed();
  }

  #resize(size: PaperSize): void {
    this.#size = size;
    this.#margins.replaceSync(pageStyles(size));
    this.scope.changed();
  }

  #solve(sheet: Sheet): void {
    this.#solved = 0;
    const count = (): void => {
      this.#solved += 1;
      this.scope.changed();
    };
    void this.#key.start((control) => solveSheet(sheet, !this.#isDeclined, count, control));
  }
}

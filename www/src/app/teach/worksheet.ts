import { mdiLinkVariant, mdiPrinterOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { solveBriefly } from "../../core/answer/brief-solve";
import { type Link, writeLink } from "../../core/link";
import { strategyOf } from "../../engine/catalogue";
import { core } from "../../engine/core";
import type { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import { consentQuestion } from "../../features/heuristic/consent";
import { strategyOn } from "../../features/strategy/heuristics";
import { tableOf } from "../../features/trace/rows";
import type { Lang } from "../../i18n/table";
import { gridIn } from "../../kinds";
import { titleOf } from "../../kinds/heading";
import { copyText } from "../../ui/clipboard";
import { button } from "../../ui/controls";
import { alert, note, taskStatus } from "../../ui/status";
import { deckLink } from "../address/writing";
import { AppPuzzle } from "../app-puzzle";
import type { Page, Setting } from "../page";
import { DeckSlides } from "../present/slides";
import type { PublishedAddress } from "../share/published";
import { shareWords } from "../share/words";
import { readSheet, type Sheet, sheetLink } from "./worksheet-link";
import { type AnswerKey, answerKey, questions, type Solved, TRACE_ROWS } from "./worksheet-paper";
import { worksheetWords } from "./worksheet-words";

type Reader = "students" | "teacher";

/** A link that the user asked to copy, and whether the browser did. */
interface Copy {
  readonly reader: Reader;
  readonly base: string;
  readonly link: string;
  readonly done: boolean;
}

/** The time allowed for each board's proof. The boards of a sheet are alike, so after one has failed the rest get less. */
const SECONDS = { hopeful: 5, doubtful: 1 };

/** A worksheet as it will print, under the buttons that print and share it. */
export class WorksheetPage implements Page {
  readonly isHandout = true;
  readonly #sheet: ReturnType<typeof readSheet>;
  readonly #key: Task<AnswerKey>;
  /** `@page` has no effect inside a shadow root, so the margins go on the document. */
  readonly #margins = new CSSStyleSheet();
  /** Only the teacher's copy can be presented, since that gives the answers. */
  readonly slides: DeckSlides | undefined;
  #solved = 0;
  /** The code that the key would trace with, until the reader has said whether to run it. */
  #offered: string | undefined;
  #isDeclined = false;
  #lastCopy: Copy | undefined;

  constructor(
    link: Link,
    private readonly published: PublishedAddress,
    private readonly scope: Scope,
  ) {
    this.#sheet = readSheet(link);
    this.#key = new Task(scope);
    this.#margins.replaceSync(
      "@page { margin: 13mm } @media print { :root, body { color-scheme: light !important; background: white !important } }",
    );
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#margins];
    scope.onClose(() => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((styles) => styles !== this.#margins);
    });
    if (!this.#sheet?.answers) return;
    this.#offered = this.#sheet.trace?.source;
    if (this.#offered === undefined) this.#solve(this.#sheet);
    this.slides = new DeckSlides(AppPuzzle.waiting(deckLink({ boards: this.#sheet.puzzles, index: 0 })));
  }

  title(lang: Lang): string {
    const sheet = this.#sheet;
    return sheet ? sheet.title || titleOf(sheet.boards[0], lang) : worksheetWords[lang].worksheet;
  }

  render({ lang, theme, presenting }: Setting): TemplateResult {
    if (presenting && this.slides)
      return html`${Object.assign(this.slides.element, { lang, theme, presenting })}`;
    const sheet = this.#sheet;
    const key = this.#key.value;
    const title = this.title(lang);
    if (!sheet) return html`<div class="worksheet">${alert(worksheetWords[lang].damaged)}</div>`;
    return html`<div class="worksheet">
      <div class="sheet-tools">${this.#buttons(sheet, lang)}${this.#status(sheet, lang)}${this.#consent(sheet, lang)}
        ${this.published.render(lang, worksheetWords[lang].handOut)}</div>
      ${questions(title, sheet.boards, lang)}
      ${key ? answerKey(title, key, lang) : nothing}
    </div>`;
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
      location.hash = writeLink(deckLink({ boards: sheet.puzzles, index: 0 }, { mode: "play" }));
    };
    const disabled = this.#key.state.is === "working";
    return html`<div class="row">
      ${button({ kind: "primary", icon: mdiPrinterOutline, label: words.print, disabled, action: () => print() })}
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
      ${taskStatus(this.#key, lang, words.solving(this.#solved, sheet.puzzles.length))}
      ${this.#key.state.is === "cancelled" ? html`<div class="row">${note(words.noKey)}${retry}</div>` : nothing}`;
  }

  /** Without the code, the key has its solutions and no traces. */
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
    const select = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    return html`${alert(shareWords[lang].notCopied)}
      <label class="field"><span>${worksheetWords[lang].link[reader]}</span>
        <textarea readonly rows="3" .value=${link} @focus=${select}></textarea>
      </label>`;
  }

  async #copyLink(sheet: Sheet, reader: Reader): Promise<void> {
    const { base } = this.published;
    const link = base + sheetLink({ ...sheet, answers: reader === "teacher" });
    this.#lastCopy = { reader, base, link, done: await copyText(link) };
    this.scope.changed();
  }

  #solve(sheet: Sheet): void {
    void this.#key.start(async (control) => {
      // The boards of a sheet have one set of rules, so any of them can name the heuristic.
      const first = core.describe(sheet.puzzles[0] ?? "");
      const asked = this.#isDeclined ? undefined : sheet.trace;
      const trace = asked && strategyOn(first, strategyOf(asked.algorithm, asked));
      const boards: Solved[] = [];
      for (const puzzle of sheet.puzzles) {
        this.#solved = boards.length;
        this.scope.changed();
        const doubtful = boards.some(({ answer }) => answer.status === "limit");
        const answer = await solveBriefly(puzzle, {}, SECONDS[doubtful ? "doubtful" : "hopeful"], control);
        const table = trace && (await tableOf(puzzle, trace, TRACE_ROWS + 1, control));
        boards.push({ board: gridIn(puzzle), answer, rows: table?.rows ?? [] });
      }
      return { boards, trace };
    });
  }
}

import { mdiDownload, mdiPresentationPlay } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html } from "lit";
import type { Scope } from "../../../../engine/scope.js";
import { Task } from "../../../../engine/task.js";
import type { Lang } from "../../../../i18n/table.js";
import type { Content } from "../../../../ui/controls.js";
import { button } from "../../../../ui/controls.js";
import { download } from "../../../../ui/download.js";
import { progressBar, taskStatus } from "../../../../ui/status.js";
import { stemOf } from "../../../export/names.js";
import type { Services } from "../../../services.js";
import { mistakeName } from "../answers/verdict.js";
import type { Assignment } from "../format/assignment.js";
import { totalOf } from "../format/assignment.js";
import { assignmentWords } from "../words.js";
import type { MarkedScript } from "./class.js";
import { feedbackZip } from "./feedback.js";
import { gradebook } from "./gradebook.js";
import type { CommonMistake } from "./mistake-slides.js";
import { commonMistakes, MistakeSlides } from "./mistake-slides.js";
import { ReviewDialog } from "./review-dialog.js";
import { MarksTable, meanOf } from "./table.js";
import { markingWords } from "./words.js";

/** A marked class: its table, its commonest mistakes, and the files that are made of them. */
export class Results {
  readonly slides: MistakeSlides | undefined;
  readonly #table: MarksTable;
  readonly #review: ReviewDialog;
  readonly #feedback: Task<void>;
  #written = 0;

  constructor(
    readonly assignment: Assignment,
    private readonly scripts: readonly MarkedScript[],
    private readonly services: Services,
    readonly scope: Scope,
  ) {
    const mistakes = commonMistakes(scripts);
    this.slides = mistakes.length > 0 ? new MistakeSlides(mistakes, scope) : undefined;
    this.#review = new ReviewDialog(services.owner, scope);
    this.#table = new MarksTable(
      (script, question) => this.#review.open(scripts, script, question),
      scope.changed,
    );
    this.#feedback = new Task(scope);
  }

  /** `files` has the controls and the list of the files that the marks came from. */
  render(
    files: { readonly buttons: TemplateResult; readonly setAside: Content },
    lang: Lang,
  ): TemplateResult {
    const { assignment, scripts } = this;
    const words = markingWords[lang];
    const mean = meanOf(scripts.map(({ total }) => total));
    const saveMarks = (): void =>
      download(`${stemOf(assignment.title, "marks")}.csv`, gradebook(assignment, scripts, lang));
    const isWriting = this.#feedback.state.is === "working";
    return html`<p role="status"><strong>${words.summary(scripts.length, mean, totalOf(assignment.questions))}</strong></p>
      <div class="row">
        ${button({ kind: "primary", icon: mdiDownload, label: words.csv, action: saveMarks })}
        ${button({ icon: mdiDownload, label: words.feedback, disabled: isWriting, action: () => this.#saveFeedback(lang) })}${files.buttons}
      </div>
      ${isWriting ? progressBar(words.writing, this.#written, () => this.#feedback.cancel(), lang) : taskStatus(this.#feedback, lang)}
      <div class="results">
        <div class="stack">${this.#table.render(assignment, scripts, lang)}</div>
        <div class="stack">${files.setAside}${this.#commonest(lang)}</div>
      </div>
      ${this.#review.render(lang)}`;
  }

  #commonest(lang: Lang): TemplateResult {
    const words = markingWords[lang];
    const { slides } = this;
    const item = ({ example, count, answered, question }: CommonMistake, index: number): TemplateResult => {
      const present = (): void => {
        slides?.goTo(index);
        if (slides) this.services.present(slides);
      };
      const name = assignmentWords[lang].question(question + 1);
      return html`<li><p><strong>${name}: ${mistakeName(example.mistake, example.puzzle.board, lang)}</strong><br />
          <span class="muted">${words.madeBy(count, answered)}</span></p>
        ${button({ kind: "bare", icon: mdiPresentationPlay, label: `${words.present}: ${name}`, action: present })}</li>`;
    };
    return html`<section class="stack commonest" aria-label=${words.commonest}>
      <h3>${words.commonest}</h3>${slides ? html`<ul>${slides.mistakes.map(item)}</ul>` : html`<p class="muted">${words.noMistake}</p>`}
    </section>`;
  }

  #saveFeedback(lang: Lang): void {
    const { assignment, scripts } = this;
    const report = (part: number): void => {
      this.#written = part;
      this.scope.changed();
    };
    report(0);
    void this.#feedback.start(async (control) => {
      const zip = await feedbackZip(assignment, scripts, lang, { control, report });
      download(`${stemOf(assignment.title, "feedback")}.zip`, zip);
    });
  }
}

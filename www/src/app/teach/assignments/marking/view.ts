import { mdiFolderOpenOutline, mdiPlay, mdiPlus, mdiTrayArrowDown } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Scope } from "../../../../engine/scope.js";
import { Task } from "../../../../engine/task.js";
import type { Lang } from "../../../../i18n/table.js";
import type { Content } from "../../../../ui/controls.js";
import { button, icon } from "../../../../ui/controls.js";
import { chooseFiles } from "../../../../ui/files.js";
import { note, problem, progressBar } from "../../../../ui/status.js";
import type { Services } from "../../../services.js";
import type { Assignment } from "../format/assignment.js";
import type { HandIn } from "../format/hand-in.js";
import { markClass } from "./class.js";
import { readFiles } from "./files.js";
import { Inbox } from "./inbox.js";
import { Marker } from "./marker.js";
import type { MistakeSlides } from "./mistake-slides.js";
import type { Pile } from "./pile.js";
import { Results } from "./results.js";
import { setAsideList } from "./set-aside.js";
import { markingWords } from "./words.js";

/** The Mark tab. It marks again whenever the files or the assignment change. */
export class MarkingView {
  readonly #marker = new Marker();
  readonly #task: Task<void>;
  readonly #inbox: Inbox;
  /** The files that have been dropped, and are still to be read. */
  #unread: readonly File[] = [];
  #hasOpened = false;
  #pile: Pile | undefined;
  /** The share of the pile that has been marked. There is none while files are being read. */
  #done: number | undefined;
  /** The assignment that marking was last begun for. */
  #markedFor: Assignment | undefined;
  #results: Results | undefined;

  /** `key` is that of the saved assignment. */
  constructor(
    key: string,
    private readonly assignment: () => Assignment,
    private readonly services: Services,
    private readonly scope: Scope,
  ) {
    this.#task = new Task(scope);
    this.#inbox = new Inbox(key, scope.changed);
  }

  get slides(): MistakeSlides | undefined {
    return this.#results?.slides;
  }

  add(files: readonly File[]): void {
    this.#unread = [...this.#unread, ...files];
    this.#mark();
  }

  render(lang: Lang): TemplateResult {
    if (!this.#hasOpened) void this.#open();
    if (this.#markedFor && this.#markedFor !== this.assignment()) this.#mark();
    return html`${this.#inbox.isSaving ? nothing : note(markingWords[lang].unsaved)}${this.#body(lang)}`;
  }

  /** Marking runs the students' code, so the files of earlier visits wait until this tab is looked at. */
  async #open(): Promise<void> {
    this.#hasOpened = true;
    const hasFiles = await this.#inbox.restore();
    if (hasFiles && !this.scope.signal.aborted) this.#mark();
  }

  #body(lang: Lang): TemplateResult {
    const words = markingWords[lang];
    const prefer = (handIn: HandIn): void => {
      this.#inbox.prefer(handIn);
      this.#mark();
    };
    const choose = (): void => chooseFiles((files) => this.add(files));
    const pile = this.#pile;
    const setAside = html`${guard([pile, lang], () => setAsideList(pile?.setAside ?? [], prefer, lang))}`;
    if (this.#results) {
      const buttons = html`${button({ icon: mdiPlus, label: words.addMore, action: choose })}
        ${button({ kind: "quiet", label: words.startAgain, action: () => this.#clear() })}`;
      return this.#results.render({ buttons, setAside }, lang);
    }
    if (this.#task.state.is === "working") return this.#progress(lang);
    return html`${this.#halt(lang)}
      <div class="drop-zone">
        ${icon(mdiTrayArrowDown)}<p><strong>${words.drop}</strong></p>
        ${button({ kind: "primary", icon: mdiFolderOpenOutline, label: words.choose, action: choose })}
        <p class="muted">${this.#inbox.isSaving ? words.privacy : nothing}</p>
      </div>${setAside}`;
  }

  #progress(lang: Lang): TemplateResult {
    const words = markingWords[lang];
    const all = this.#pile?.scripts.length ?? 0;
    const done = this.#done;
    const label = done === undefined ? words.reading : words.marking(Math.round(done * all), all);
    return html`<p>${label}</p>${progressBar(label, done ?? 0, () => this.#task.cancel(), lang)}`;
  }

  /** No marks are shown until all are there, so that nobody exports half of them. */
  #halt(lang: Lang): Content {
    const { state } = this.#task;
    if (state.is !== "cancelled" && state.is !== "failed") return nothing;
    const words = markingWords[lang];
    return html`${state.is === "failed" ? problem(state.problem, lang) : note(words.stopped)}
      <div class="row">
        ${button({ icon: mdiPlay, label: words.carryOn, action: () => this.#mark() })}
        ${button({ kind: "quiet", label: words.startAgain, action: () => this.#clear() })}
      </div>`;
  }

  #dropResults(): void {
    this.#results?.scope.close();
    this.#results = undefined;
    this.#done = undefined;
  }

  #clear(): void {
    this.#dropResults();
    this.#unread = [];
    this.#inbox.clear();
    this.#pile = undefined;
    this.#markedFor = undefined;
    this.#task.reset();
  }

  #mark(): void {
    const assignment = this.assignment();
    this.#markedFor = assignment;
    this.#dropResults();
    void this.#task.start(async (control) => {
      const read = await readFiles(this.#unread, control.signal);
      control.signal.throwIfAborted();
      this.#unread = [];
      await this.#inbox.add(read);
      control.signal.throwIfAborted();
      const pile = this.#inbox.pileFor(assignment.id);
      this.#pile = pile;
      const report = (done: number): void => {
        if (!control.signal.aborted) this.#done = done;
        this.scope.changed();
      };
      report(0);
      const scripts = await markClass(this.#marker, assignment, pile.scripts, { control, report });
      control.signal.throwIfAborted();
      if (scripts.length > 0)
        this.#results = new Results(assignment, scripts, this.services, this.scope.child());
    });
  }
}

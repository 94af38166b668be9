import { mdiCodeBraces } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { choicesOf, choose } from "../../core/choosing";
import type { Context, FigureParts, Lab, Layout, View } from "../../core/view";
import { parseHeuristic } from "../../engine/catalogue";
import { sameCode } from "../../engine/code";
import { OWN } from "../../engine/own-function";
import type { Scope } from "../../engine/scope";
import { type Control, Task } from "../../engine/task";
import type { HeuristicName, Message } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { gridOf, hasGrid } from "../../kinds";
import type { Content } from "../../ui/controls";
import { button, select } from "../../ui/controls";
import type { Picture } from "../../ui/picture/picture";
import type { Pictured } from "../../ui/picture/pictured";
import consentStyles from "../heuristic/consent.css";
import { Effort } from "../heuristic/effort";
import heuristicStyles from "../heuristic/heuristic.css";
import { ownWords } from "../heuristic/words";
import { Workbench } from "../heuristic/workbench";
import { heuristicOn, offeredHeuristics } from "../strategy/heuristics";
import { ownHeuristicOf } from "../strategy/own";
import { pickSearch } from "../strategy/search-step";
import { withOwn } from "../strategy/state";
import { searchWords } from "../strategy/words";
import styles from "./audit.css";
import { auditCards, loadableExample } from "./cards";
import { dominanceOf } from "./dominance";
import { auditPicture } from "./export";
import { PROPERTIES, statusOf } from "./findings";
import { GraphAuditor } from "./graph-view";
import { examine, type Finding, keepFinding, lastFinding, type Question, sameQuestion } from "./job";
import { auditLink } from "./link";
import { plot } from "./plot";
import { auditProgress } from "./progress";
import { auditWords } from "./words";

/** The function is tried once its author has stopped typing for this long. */
const QUIET_MS = 600;

function summaryOf({ audit, overlay }: Finding, lang: Lang): string {
  const verdicts = PROPERTIES.map((property) => auditWords[lang][property][statusOf(audit, property)]);
  return [...verdicts, ...(overlay ? [dominanceOf(audit, overlay, lang).headline] : [])].join(" · ");
}

class Auditor implements View, Pictured {
  readonly #task: Task<void>;
  /** The editor and the chart of effort, which only the reader's own heuristic has. */
  readonly #own: { readonly workbench: Workbench; readonly effort: Effort } | undefined;
  #asked: Question | undefined;
  #timer: number | undefined;

  constructor(
    private readonly context: Context,
    scope: Scope,
    private readonly heuristic: HeuristicName,
  ) {
    this.#task = new Task(scope);
    if (heuristic === OWN)
      this.#own = { workbench: new Workbench(context, scope), effort: new Effort(context, scope) };
    scope.onClose(() => clearTimeout(this.#timer));
  }

  get #rivals(): HeuristicName[] {
    const { puzzle, state } = this.context;
    return withOwn(state, offeredHeuristics(puzzle)).filter((name) => name !== this.heuristic);
  }

  get #question(): Question {
    const { puzzle, state } = this.context;
    const { heuristic } = this;
    const rival = this.#rivals.find(
      (name) => name === heuristicOn(puzzle, choicesOf(state, "audit").rival ?? ""),
    );
    return {
      heuristic,
      rival,
      code: heuristic === OWN || rival === OWN ? ownHeuristicOf(state).code : undefined,
    };
  }

  get #fault(): Message | undefined {
    const { state } = this.#task;
    return state.is === "failed" ? state.problem : undefined;
  }

  sync(): void {
    this.#own?.workbench.sync(this.#fault);
    const question = this.#question;
    if (sameQuestion(question, this.#asked)) return;
    const isTyped = this.#own && this.#asked && !sameCode(question.code, this.#asked.code);
    this.#asked = question;
    clearTimeout(this.#timer);
    if (isTyped) this.#timer = window.setTimeout(() => this.#start(), QUIET_MS);
    else this.#start();
  }

  async picture(lang: Lang, control: Control): Promise<Picture> {
    return auditPicture(await this.#find(control), lang);
  }

  render(): Layout {
    const { context } = this;
    const known = lastFinding(context);
    const isFresh = sameQuestion(this.#question, known);
    // What was found before an edit stays, dimmed, so that the page does not jump at each key.
    const isUnderWay = !this.#fault && this.#task.state.is !== "cancelled";
    const finding = isFresh || (isUnderWay && known?.heuristic === this.heuristic) ? known : undefined;
    const own = this.#own;
    const stage = html`<div class="audit ${own ? "own" : ""}">
      <div class="audit-main">
        <p class="method implied">${searchWords[context.language].heuristics[this.heuristic]}</p>
        ${this.#tools()}${own?.workbench.render(this.#fault)}${own?.effort.render()}
        ${finding ? plot(finding.audit, context.puzzle.board, context.language, finding.overlay) : nothing}
      </div>
      <div class="audit-side ${isFresh ? "" : "stale"}" tabindex="0" aria-busy=${!isFresh && isUnderWay}>
        ${finding && this.#cards(finding)}${isFresh || (own && this.#fault) ? nothing : html`<div class="audit-waiting">${this.#progress()}</div>`}
      </div>
    </div>`;
    return { wide: true, stage, heading: nothing, panel: nothing, bar: nothing };
  }

  figure(): FigureParts {
    const { puzzle, language } = this.context;
    const known = lastFinding(this.context);
    const finding = sameQuestion(this.#question, known) ? known : undefined;
    return {
      picture: finding ? plot(finding.audit, puzzle.board, language, finding.overlay) : nothing,
      method: searchWords[language].heuristics[this.heuristic],
      sentence: finding ? summaryOf(finding, language) : this.#progress(),
      controls: nothing,
    };
  }

  #find(control: Control): Finding | Promise<Finding> {
    const { text, board } = this.context.puzzle;
    const known = lastFinding(this.context);
    const question = this.#question;
    return known && sameQuestion(question, known)
      ? known
      : examine({ text, board: gridOf(board) }, question, known, control);
  }

  #start(): void {
    const { context } = this;
    const { code } = this.#question;
    if (code) this.#own?.effort.measure(code);
    void this.#task.start(async (control) => {
      const finding = await this.#find(control);
      control.signal.throwIfAborted();
      if (finding === lastFinding(context)) return;
      keepFinding(context, finding);
      context.announcer.say(summaryOf(finding, context.language));
    });
  }

  #progress(): Content {
    return auditProgress(this.#task, this.context.language, () => this.#start());
  }

  #tools(): TemplateResult {
    const { context } = this;
    const lang = context.language;
    const words = auditWords[lang];
    const rivals = this.#rivals.map((name) => [name, searchWords[lang].heuristics[name]] as const);
    const write = (): void => context.dispatch(pickSearch({ heuristic: OWN }));
    return html`<div class="row audit-tools">
      ${this.#own?.workbench.menus() ?? button({ icon: mdiCodeBraces, label: ownWords[lang].write, action: write })}
      ${select(words.against, [["", words.noRival], ...rivals], this.#question.rival ?? "", (rival) =>
        context.dispatch(choose("audit", { rival: rival || undefined })),
      )}
    </div>`;
  }

  #cards(finding: Finding): TemplateResult {
    const { context } = this;
    return auditCards(finding, context.language, (example) => loadableExample(context, finding, example));
  }
}

/** Tests the chosen heuristic against true distances, and against another. The reader's own is written here. */
export const auditLab: Lab = {
  id: "audit",
  name: { en: auditWords.en.name, zh: auditWords.zh.name },
  styles: [styles, heuristicStyles, consentStyles],
  uses: ["heuristic"],
  link: auditLink,
  editsOwn: true,
  create: (context, scope, { heuristic }) => {
    const { board } = context.puzzle;
    const name = parseHeuristic(heuristic);
    return hasGrid(board) ? new Auditor(context, scope, name) : new GraphAuditor(context, scope, board, name);
  },
};

import { mdiCheckDecagram, mdiCloseOctagon, mdiHelpCircleOutline, mdiUndo } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Content, Context, Lab, Layout, Mode } from "../../elements/mode";
import { parseHeuristic } from "../../engine/catalogue";
import { run } from "../../engine/client";
import type { Audit, Board, Counterexample, HeuristicName } from "../../engine/types";
import type { Figure } from "../../export/drawing";
import type { Pictured } from "../../export/pictured";
import { auditWords, auditWordsOn } from "../../i18n/audit";
import type { Lang } from "../../i18n/table";
import { sameSpace } from "../../model/blocks";
import { sameSquares } from "../../model/squares";
import { type Control, Task } from "../../model/task";
import { captionedThumbnail, thumbnail } from "../../render/board";
import { button, icon } from "../../render/controls";
import { still } from "../../render/scene";
import { note, taskStatus } from "../../render/status";
import { dealBoard } from "../../state/editing";
import { undo } from "../../state/versions";
import { assuranceOf, exhibitOf, PROPERTIES, type Property, scopeOf, statusOf } from "./audit-findings";
import { auditFigure } from "./audit-picture";
import { plot } from "./audit-plot";

const ICONS = { proved: mdiCheckDecagram, unproved: mdiHelpCircleOutline, refuted: mdiCloseOctagon };
/** Fixed, so that a whole class sees the same sample. */
const SEED = 1;

interface Finding {
  readonly board: Board;
  readonly heuristic: HeuristicName;
  readonly audit: Audit;
  /** The counterexample that was last put on the board, as puzzle text. */
  loaded?: string;
}

/** An audit does not depend on the start, so it outlives the view that loading a counterexample replaces. */
const latest = new WeakMap<Context, Finding>();

class Auditor implements Mode, Pictured {
  readonly #task: Task<Audit>;

  constructor(
    private readonly context: Context,
    private readonly heuristic: HeuristicName,
  ) {
    this.#task = new Task(() => context.changed());
    if (!this.#known) this.#start();
  }

  get #known(): Finding | undefined {
    const known = latest.get(this.context);
    const holds = known?.heuristic === this.heuristic && sameSpace(known.board, this.context.puzzle.board);
    return holds ? known : undefined;
  }

  dispose(): void {
    this.#task.reset();
  }

  async picture(lang: Lang, control: Control): Promise<Figure> {
    const { board } = this.context.puzzle;
    return auditFigure(board, this.heuristic, this.#known?.audit ?? (await this.#audit(control)), lang);
  }

  render(): Layout {
    const audit = this.#known?.audit;
    const stage = audit ? this.#report(audit) : html`<div class="audit-waiting">${this.#status()}</div>`;
    return { wide: true, stage, heading: nothing, panel: nothing, bar: nothing };
  }

  #audit(control: Control): Promise<Audit> {
    return run("audit", { puzzle: this.context.puzzle.text, heuristic: this.heuristic, seed: SEED }, control);
  }

  #start(): void {
    const { context, heuristic } = this;
    const { board } = context.puzzle;
    void this.#task.start(async (control) => {
      const audit = await this.#audit(control);
      const words = auditWords[context.language];
      latest.set(context, { board, heuristic, audit });
      context.announce(PROPERTIES.map((property) => words[property][statusOf(audit, property)]).join(" · "));
      return audit;
    });
  }

  #status(): Content {
    const words = auditWords[this.context.language];
    if (this.#task.state.is !== "cancelled")
      return taskStatus(this.#task, this.context.language, words.working);
    return html`${note(words.cancelled)}${button({ label: words.again, action: () => this.#start() })}`;
  }

  #report(audit: Audit): TemplateResult {
    const { language, puzzle } = this.context;
    const words = auditWords[language];
    return html`<div class="audit">
      <div class="audit-scope">
        ${captionedThumbnail(still(puzzle.board, puzzle.board.goal), words.goal)}
        <p>${scopeOf(audit, puzzle.board, language)}</p>
      </div>
      ${plot(audit, puzzle.board, language)}
      ${PROPERTIES.map((property) => this.#card(audit, property))}
    </div>`;
  }

  #card(audit: Audit, property: Property): TemplateResult {
    const words = auditWordsOn(this.context.puzzle.board, this.context.language);
    const [kind, example] = [statusOf(audit, property), audit[property]];
    return html`<section class="audit-card ${kind}" aria-label=${words[property].proved}>
      <p class="headline">${icon(ICONS[kind])}<strong>${words[property][kind]}</strong></p>
      <p class="muted">${words[property].meaning}</p>
      ${example ? this.#example(example) : html`<p class="finding">${assuranceOf(audit, this.context.language)}</p>`}
    </section>`;
  }

  #example(example: Counterexample): TemplateResult {
    const { context } = this;
    const words = auditWords[context.language];
    const { scene, text } = exhibitOf(example, context.language);
    const { board } = scene;
    const isShown = sameSquares(board.start, context.puzzle.board.start);
    const load = (): void => {
      if (isShown) return;
      context.dispatch(dealBoard(board));
      const known = this.#known;
      if (known) known.loaded = context.puzzle.text;
      context.announce(words.loaded);
    };
    const undoes =
      isShown && this.#known?.loaded === context.puzzle.text && context.state.history.past.length > 0;
    return html`<div class="example">
      <div @click=${load}>${thumbnail(scene, words.counterexample)}</div>
      <p class="finding">${text}</p>
      <div class="row">
        ${button({ label: isShown ? words.loaded : words.load, disabled: isShown, action: load })}
        ${undoes ? button({ kind: "bare", icon: mdiUndo, label: words.undo, action: () => context.dispatch(undo) }) : nothing}
      </div>
    </div>`;
  }
}

/** Tests the chosen heuristic against true distances. */
export const audit: Lab = {
  id: "audit",
  name: { en: auditWords.en.name, zh: auditWords.zh.name },
  uses: ["heuristic"],
  create: (context, { heuristic }) => new Auditor(context, parseHeuristic(heuristic)),
};

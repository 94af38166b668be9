import { mdiMagnify } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { pick } from "../../core/choosing";
import { dealBoard } from "../../core/editing";
import { Slot } from "../../core/slot";
import type { Content, Context, Lab, Layout } from "../../core/view";
import { type ReplyOf, run } from "../../engine/client";
import { core } from "../../engine/core";
import { kindOf } from "../../engine/kinds";
import { randomSeed } from "../../engine/seed";
import { Task } from "../../engine/task";
import { button } from "../../ui/controls";
import { note, taskStatus } from "../../ui/status";
import { Duel } from "../search/duel";
import { methodsOf } from "../strategy/state";
import { Experiment } from "./experiment/view";
import { Maps } from "./maps";
import { Racing } from "./racing";
import { SideBySide } from "./sides";
import { compareWords } from "./words";

const VIEWS = { sides: SideBySide, race: Racing, maps: Maps, many: Experiment, duel: Duel };
type ViewName = keyof typeof VIEWS;

/** Algorithms against each other: in a race, side by side on maps or on a maze, over many boards, and where pieces can be paired, greedy against optimal. */
class Compare extends Slot {
  readonly #hunt: Task<ReplyOf<"hunt">>;

  constructor(private readonly context: Context) {
    super();
    this.#hunt = new Task(() => context.changed());
  }

  /** One piece has nothing to be paired against, unless a link asks for that. */
  get #offered(): ViewName[] {
    const { puzzle, state } = this.context;
    const pairs = methodsOf(puzzle).algorithms.includes("greedy-pairing");
    if (kindOf(puzzle.board) === "board")
      return ["race", "maps", "many", ...(pairs ? (["duel"] as const) : [])];
    return ["sides", "race", "many", ...(pairs && state.picks.compare.duel ? (["duel"] as const) : [])];
  }

  get #view(): ViewName {
    const { duel, table, maps, many } = this.context.state.picks.compare;
    const offered = this.#offered;
    if (duel && offered.includes("duel")) return "duel";
    if (many) return "many";
    if (maps && offered.includes("maps")) return "maps";
    return offered.includes("sides") && !table ? "sides" : "race";
  }

  override sync(): void {
    const view = this.#view;
    if (this.show([view], () => new VIEWS[view](this.context))) this.#hunt.reset();
    super.sync();
  }

  play(): void {
    this.inner?.play?.();
  }

  override dispose(): void {
    this.#hunt.reset();
    super.dispose();
  }

  override render(): Layout {
    const layout = super.render();
    const words = compareWords[this.context.language];
    const tab = (view: ViewName): TemplateResult =>
      button({
        kind: "quiet",
        label: words[view],
        pressed: view === this.#view,
        action: () =>
          this.context.dispatch(
            pick("compare", {
              duel: view === "duel",
              maps: view === "maps",
              many: view === "many",
              table: view === "race" && kindOf(this.context.puzzle.board) !== "board",
            }),
          ),
      });
    const hunt = button({ icon: mdiMagnify, label: words.hunt, action: () => this.#find() });
    return {
      ...layout,
      lead: html`<div class="compare-lead">
        <div>${this.#news() ?? layout.lead}</div>
        <div class="tabs" role="group" aria-label=${words.views}>${this.#offered.map(tab)}</div>
      </div>`,
      bar: html`${layout.bar}${this.#view === "duel" ? hunt : nothing}`,
    };
  }

  /** What the hunt has to say, in place of the sentence. */
  #news(): Content | undefined {
    const lang = this.context.language;
    const result = this.#hunt.value;
    if (result && !result.found) return note(compareWords[lang].notFound(result.tried));
    const status = taskStatus(this.#hunt, lang, compareWords[lang].hunting);
    return status === nothing ? undefined : status;
  }

  #find(): void {
    const request = { puzzle: this.context.puzzle.text, seed: randomSeed() };
    void this.#hunt.start(async (control) => {
      const result = await run("hunt", request, control);
      if (result.found) this.context.dispatch(dealBoard(core.describe(result.found.puzzle).board));
      return result;
    });
  }
}

export const compare: Lab = {
  id: "compare",
  name: { en: compareWords.en.name, zh: compareWords.zh.name },
  uses: [],
  create: (context) => new Compare(context),
};

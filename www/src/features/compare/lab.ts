import { mdiMagnify } from "@mdi/js";
import { html, nothing } from "lit";
import { choicesOf, choose } from "../../core/choosing";
import { dealBoard } from "../../core/editing";
import { Slot } from "../../core/slot";
import type { Context, CreateView, Lab, LabView, Layout } from "../../core/view";
import { type ReplyOf, run } from "../../engine/client";
import { core } from "../../engine/core";
import type { Scope } from "../../engine/scope";
import { randomSeed } from "../../engine/seed";
import { Task } from "../../engine/task";
import { hasGrid, kindOf } from "../../kinds";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { note, taskStatus } from "../../ui/status";
import { Duel } from "../search/duel";
import { methodsOf } from "../strategy/heuristics";
import styles from "./compare.css";
import experimentStyles from "./experiment/experiment.css";
import { Experiment } from "./experiment/view";
import { compareLink } from "./link";
import { Maps } from "./maps";
import { Racing } from "./racing";
import { SideBySide } from "./sides";
import { compareWords } from "./words";

const VIEWS = {
  sides: (context, scope) => new SideBySide(context, scope),
  race: (context, scope) => new Racing(context, scope),
  maps: (context, scope) => new Maps(context, scope),
  many: (context, scope) => new Experiment(context, scope),
  duel: (context) => new Duel(context),
} satisfies Record<string, CreateView>;
type ViewName = keyof typeof VIEWS;

/** The views that suit a puzzle. A maze has only one piece to pair, so it shows the pairings only if a link asks for them. */
function offeredIn({ puzzle, state }: Context): ViewName[] {
  const pairs = methodsOf(puzzle).algorithms.includes("greedy-pairing");
  if (!hasGrid(puzzle.board)) return ["sides", "race"];
  if (!kindOf(puzzle.board).showsRoutes)
    return ["race", "maps", "many", ...(pairs ? (["duel"] as const) : [])];
  return ["sides", "race", "many", ...(pairs && choicesOf(state, "compare").duel ? (["duel"] as const) : [])];
}

function viewIn(context: Context): ViewName {
  const { duel, table, maps, many } = choicesOf(context.state, "compare");
  const offered = offeredIn(context);
  if (duel && offered.includes("duel")) return "duel";
  if (many && offered.includes("many")) return "many";
  if (maps && offered.includes("maps")) return "maps";
  return offered.includes("sides") && !table ? "sides" : "race";
}

function menuEntries(context: Context): LabView[] {
  const words = compareWords[context.language];
  return offeredIn(context).map((view) => ({
    id: view,
    name: words.entry(words[view]),
    isChosen: view === viewIn(context),
    choose: choose("compare", {
      duel: view === "duel",
      maps: view === "maps",
      many: view === "many",
      table: view === "race" && kindOf(context.puzzle.board).showsRoutes,
    }),
  }));
}

/** Algorithms against each other: in a race, side by side on maps or on a maze, over many boards, and where pieces can be paired, greedy against optimal. */
class Compare extends Slot {
  readonly #hunt: Task<ReplyOf<"hunt">>;

  constructor(context: Context, scope: Scope) {
    super(context, scope);
    this.#hunt = new Task(scope);
  }

  override sync(): void {
    const view = viewIn(this.context);
    if (this.show([view], (scope) => VIEWS[view](this.context, scope))) this.#hunt.reset();
    super.sync();
  }

  override render(): Layout {
    const layout = super.render();
    const words = compareWords[this.context.language];
    const hunt = button({ icon: mdiMagnify, label: words.hunt, action: () => this.#find() });
    return {
      ...layout,
      lead: html`<div class="compare-lead">${this.#news() ?? layout.lead}</div>`,
      bar: html`${layout.bar}${viewIn(this.context) === "duel" ? hunt : nothing}`,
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

export const compareLab: Lab = {
  id: "compare",
  name: { en: compareWords.en.name, zh: compareWords.zh.name },
  styles: [styles, experimentStyles],
  uses: [],
  link: compareLink,
  views: menuEntries,
  create: (context, scope) => new Compare(context, scope),
};

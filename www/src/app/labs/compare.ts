import { mdiMagnify } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Content, Context, Lab, Layout } from "../../elements/mode";
import { Duel } from "../../elements/search/duel";
import { Slot } from "../../elements/slot";
import { type ReplyOf, run } from "../../engine/client";
import { core } from "../../engine/core";
import { compareWords } from "../../i18n/compare";
import { randomSeed } from "../../model/seed";
import { Task } from "../../model/task";
import { button } from "../../render/controls";
import { note, taskStatus } from "../../render/status";
import { dealBoard } from "../../state/editing";
import { methodsOf } from "../../state/methods";
import { pick } from "../../state/picking";
import { Racing } from "./compare-racing";

/** Algorithms against each other: a race, and where pieces can be paired, greedy against optimal. */
class Compare extends Slot {
  readonly #hunt: Task<ReplyOf<"hunt">>;

  constructor(private readonly context: Context) {
    super();
    this.#hunt = new Task(() => context.changed());
  }

  get #pairs(): boolean {
    return methodsOf(this.context.puzzle).algorithms.includes("greedy-pairing");
  }

  get #duels(): boolean {
    return this.#pairs && Boolean(this.context.state.picks.compare.duel);
  }

  override sync(): void {
    const duels = this.#duels;
    if (this.show([duels], () => new (duels ? Duel : Racing)(this.context))) this.#hunt.reset();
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
    if (!this.#pairs) return layout;
    const words = compareWords[this.context.language];
    const tab = (label: string, duel: boolean): TemplateResult =>
      button({
        kind: "quiet",
        label,
        pressed: duel === this.#duels,
        action: () => this.context.dispatch(pick("compare", { duel })),
      });
    const hunt = button({ icon: mdiMagnify, label: words.hunt, action: () => this.#find() });
    return {
      ...layout,
      lead: html`<div class="compare-lead">
        <div>${this.#news() ?? layout.lead}</div>
        <div class="tabs" role="group" aria-label=${words.views}>${tab(words.race, false)}${tab(words.duel, true)}</div>
      </div>`,
      bar: html`${layout.bar}${this.#duels ? hunt : nothing}`,
    };
  }

  /** What the hunt has to say, in place of the sentence. */
  #news(): Content | undefined {
    const lang = this.context.language;
    const found = this.#hunt.value;
    if (found && !found.puzzle) return note(compareWords[lang].notFound(found.tried));
    const status = taskStatus(this.#hunt, lang, compareWords[lang].hunting);
    return status === nothing ? undefined : status;
  }

  #find(): void {
    const request = { puzzle: this.context.puzzle.text, seed: randomSeed() };
    void this.#hunt.start(async (control) => {
      const found = await run("hunt", request, control);
      if (found.puzzle) this.context.dispatch(dealBoard(core.describe(found.puzzle).board));
      return found;
    });
  }
}

export const compare: Lab = {
  id: "compare",
  name: { en: compareWords.en.name, zh: compareWords.zh.name },
  uses: [],
  create: (context) => new Compare(context),
};

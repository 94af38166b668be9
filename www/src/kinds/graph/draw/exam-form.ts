/** Asks for an exam graph. */

import { mdiChevronRight, mdiDiceMultipleOutline } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { core } from "../../../engine/core";
import type { Lesson, Tied, Wish } from "../../../engine/types";
import { button, icon, select } from "../../../ui/controls";
import type { Selection } from "./selection";
import { graphDrawWords } from "./words";

const LAST_SEED = 2 ** 32 - 1;

export class ExamForm {
  #wish: Wish = { lesson: "different-orders", tied: "either", seed: 0 };
  #isOpen = false;

  constructor(private readonly selection: Selection) {}

  render(): TemplateResult {
    const words = graphDrawWords[this.selection.canvas.language];
    const { lesson, tied, seed } = this.#wish;
    const typed = ({ target }: Event): void =>
      this.#make({
        seed: Math.min(Math.max(Math.round((target as HTMLInputElement).valueAsNumber) || 1, 1), LAST_SEED),
      });
    // A picked node brings controls of its own, so the form makes way.
    const isOpen = this.#isOpen && !this.selection.node;
    const toggle = (event: Event): void => {
      event.preventDefault();
      this.#isOpen = !isOpen;
      this.selection.pickNode(undefined);
    };
    return html`<details class="fold wide" ?open=${isOpen}>
      <summary class="button quiet" @click=${toggle}>${icon(mdiChevronRight)}<span>${words.exam}</span></summary>
      <div class="settings">
        <div class="wide">${button({ icon: mdiDiceMultipleOutline, label: words.makeExam, action: () => this.#make({ seed: (seed % LAST_SEED) + 1 }) })}</div>
        <div class="wide">${select(words.lesson, Object.entries(words.lessons) as [Lesson, string][], lesson, (one) => this.#make({ lesson: one }))}</div>
        ${select(words.ties, Object.entries(words.tied) as [Tied, string][], tied, (one) => this.#make({ tied: one }))}
        <label class="field"><span>${words.seed}</span><input type="number" min="1" .value=${`${seed || ""}`} @change=${typed} /></label>
      </div>
    </details>`;
  }

  /** The graph on show is always that of the wish in the form. */
  #make(change: Partial<Wish>): void {
    const { selection } = this;
    const wish = { ...this.#wish, seed: this.#wish.seed || 1, ...change };
    this.#wish = wish;
    selection.pickNode(undefined);
    selection.edit(() => core.examGraph(wish));
  }
}

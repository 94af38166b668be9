import { mdiDiceMultipleOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { dealBoard } from "../../core/editing";
import type { Context } from "../../core/view";
import { run } from "../../engine/client";
import { core } from "../../engine/core";
import type { Scope } from "../../engine/scope";
import { randomSeed } from "../../engine/seed";
import { Task } from "../../engine/task";
import type { Board, SpaceSize, Target } from "../../engine/types";
import { gridOf, hasGrid } from "../../kinds";
import { hasOpenGoal, sameSpace } from "../../kinds/grid/blocks";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { alert, taskStatus } from "../../ui/status";
import { histogram, largeNumber } from "./histogram";
import { playWordsOn } from "./words";

/** No position is further than this, even in the largest maze with the dearest ground. */
const FARTHEST = 999_999;
const USUAL_DISTANCE = 10;

/** Every position of the puzzle's space, and boards dealt from it. */
export class SpacePanel {
  readonly #space: Task<SpaceSize>;
  readonly #deal: Task<void>;
  /** The board that `#space` is about. A deal changes only the start, and so leaves the space as it is. */
  #board: Board | undefined;
  /** The field's text, once the reader has been in it or a bar has filled it. */
  #typed: string | undefined;
  #refused = false;

  constructor(
    private readonly context: Context,
    scope: Scope,
  ) {
    this.#space = new Task(scope);
    this.#deal = new Task(scope);
  }

  /** The distance to deal at: the last one asked for, and until then the middle of the space. */
  get #wanted(): string {
    const layers = this.#space.value?.layers ?? [];
    const middle = layers.findIndex((count, distance) => count > 0 && distance >= layers.length >> 1);
    return this.#typed ?? `${middle < 0 ? USUAL_DISTANCE : middle}`;
  }

  get tabled(): boolean {
    return Boolean(this.#space.value?.layers?.length);
  }

  /** To be called when the puzzle has changed. */
  follow(): void {
    const { board } = this.context.puzzle;
    const grid = hasGrid(board) ? board : undefined;
    if (!grid || !this.#board || !sameSpace(grid, this.#board)) this.#space.reset();
    this.#board = grid;
    this.#refused = false;
    this.#deal.reset();
  }

  sync(): void {
    if (this.context.isAwake && this.#space.state.is === "idle") this.#table(false);
  }

  render(here: number | undefined): TemplateResult {
    const { language } = this.context;
    const words = playWordsOn(this.context.puzzle.board, language);
    const dealExactly = (event: Event): void => {
      event.preventDefault();
      this.#dealAsTyped();
    };
    // The default changes when the space has been counted, which it must not do under the reader's hands.
    const keep = (event: Event): void => {
      this.#typed = (event.target as HTMLInputElement).value;
      this.context.changed();
    };
    return html`<div class="space">
      ${this.#chart(here)}
      <div class="row deal">
        <input type="number" min="0" max=${FARTHEST} title=${words.dealAt} aria-label=${words.dealAt}
          aria-invalid=${this.#refused} .value=${this.#wanted}
          @focus=${keep} @input=${keep}
          @keydown=${(event: KeyboardEvent) => event.key === "Enter" && dealExactly(event)} />
        ${button({ icon: mdiDiceMultipleOutline, label: words.deal(this.#wanted), action: () => this.#dealAsTyped() })}
        ${this.#otherDeal()}
      </div>
      ${this.#refused ? alert(words.dealRange(FARTHEST)) : taskStatus(this.#deal, language, words.dealing)}
    </div>`;
  }

  /** Offers the hardest board where the histogram shows one, and otherwise any board. */
  #otherDeal(): Content {
    if (this.#space.state.is === "working") return nothing;
    const words = playWordsOn(this.context.puzzle.board, this.context.language);
    const hasHardest = (this.#space.value?.layers?.length ?? 0) > 1;
    return hasHardest
      ? button({ kind: "quiet", label: words.dealHardest, action: () => this.#dealAt("hardest") })
      : button({ kind: "quiet", label: words.dealAny, action: () => this.#dealAt("any") });
  }

  #chart(here: number | undefined): Content {
    const { language } = this.context;
    const words = playWordsOn(this.context.puzzle.board, language);
    const space = this.#space.value;
    const table = button({ label: words.table, action: () => this.#table(true) });
    if (!space)
      return this.#space.state.is === "cancelled"
        ? html`<p>${table}</p>`
        : taskStatus(this.#space, language, words.tabling);
    if (!space.layers) {
      if (space.size === null) return html`<p class="muted">${words.uncounted}</p>`;
      const size = largeNumber(space.size);
      return html`<p class="muted">${space.fits ? words.untabled(size) : words.tooLarge(size)} ${space.fits ? table : nothing}</p>`;
    }
    if (space.layers.length === 0) return nothing;
    const total = largeNumber(space.layers.reduce((sum, count) => sum + count));
    return html`<p class="caption">${hasOpenGoal(gridOf(this.context.puzzle.board)) ? words.component(total) : words.space(total)}</p>
      ${histogram(space.layers, here, this.context.puzzle.board, language, (moves) => this.#dealAt({ moves }))}
      <p class="muted axis">${words.axis}</p>`;
  }

  #table(insist: boolean): void {
    void this.#space.start((control) => run("space", { puzzle: this.context.puzzle.text, insist }, control));
  }

  #dealAsTyped(): void {
    const moves = Number(this.#wanted);
    this.#refused = !/^\d+$/.test(this.#wanted) || moves > FARTHEST;
    if (this.#refused) this.context.changed();
    else this.#dealAt({ moves });
  }

  #dealAt(target: Target): void {
    if (typeof target === "object") this.#typed = `${target.moves}`;
    this.#refused = false;
    const request = { puzzle: this.context.puzzle.text, target, count: 1, seed: randomSeed() };
    void this.#deal.start(async (control) => {
      const [dealt = ""] = (await run("deal", request, control)).puzzles;
      const { board } = core.describe(dealt);
      if (this.tabled) this.#board = gridOf(board);
      this.context.dispatch(dealBoard(board));
    });
  }
}

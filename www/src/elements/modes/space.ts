import { mdiDiceMultipleOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { run } from "../../engine/client";
import { core } from "../../engine/core";
import type { SpaceSize, Target } from "../../engine/types";
import { playWords } from "../../i18n/play";
import { Task } from "../../model/task";
import { button } from "../../render/controls";
import { histogram, largeNumber } from "../../render/histogram";
import { taskStatus } from "../../render/status";
import type { Content, Host } from "../mode";

/** Every position of the puzzle's space, and boards dealt from it. */
export class SpacePanel {
  readonly #space: Task<SpaceSize>;
  readonly #deal: Task<void>;
  /** The rules and goal that `#space` is about. A deal changes only the start. */
  #key = "";
  #asked: number | undefined;

  constructor(private readonly host: Host) {
    this.#space = new Task(() => host.requestUpdate());
    this.#deal = new Task(() => host.requestUpdate());
  }

  /** The distance to deal at: the last one asked for, and until then the middle of the space. */
  get #wanted(): number {
    return this.#asked ?? (this.#space.value?.layers?.length ?? 20) >> 1;
  }

  get tabled(): boolean {
    return Boolean(this.#space.value?.layers);
  }

  /** To be called when the puzzle has changed. */
  follow(): void {
    const { goal, movement, exceptions } = this.host.puzzle.board;
    const key = JSON.stringify([goal, movement, exceptions]);
    if (key !== this.#key) this.#space.reset();
    this.#key = key;
    this.#deal.reset();
  }

  sync(): void {
    if (this.host.seen && this.#space.state.is === "idle") this.#table(false);
  }

  dispose(): void {
    this.#space.reset();
    this.#deal.reset();
  }

  render(here: number | undefined): TemplateResult {
    const { language } = this.host;
    const words = playWords[language];
    const dealExactly = (event: Event): void => {
      event.preventDefault();
      this.#dealAt({ moves: this.#wanted });
    };
    return html`<div class="space">
      ${this.#chart(here)}
      ${taskStatus(this.#deal, language, words.dealing)}
      <div class="row deal">
        <input type="number" min="0" max="9999" title=${words.dealAt} aria-label=${words.dealAt} .value=${`${this.#wanted}`}
          @input=${(event: Event) => {
            this.#asked = Math.min(
              Math.max(Math.round((event.target as HTMLInputElement).valueAsNumber) || 0, 0),
              9999,
            );
          }}
          @keydown=${(event: KeyboardEvent) => event.key === "Enter" && dealExactly(event)} />
        ${button({ icon: mdiDiceMultipleOutline, label: words.deal, action: () => this.#dealAt({ moves: this.#wanted }) })}
        ${button({ kind: "quiet", label: words.dealAny, hint: words.dealAnyHint, action: () => this.#dealAt("any") })}
        ${button({ kind: "quiet", label: words.dealHardest, hint: words.dealHardestHint, action: () => this.#dealAt("hardest") })}
      </div>
    </div>`;
  }

  #chart(here: number | undefined): Content {
    const { language } = this.host;
    const words = playWords[language];
    const space = this.#space.value;
    const table = button({ label: words.table, action: () => this.#table(true) });
    if (!space)
      return this.#space.state.is === "cancelled"
        ? html`<p>${table}</p>`
        : taskStatus(this.#space, language, words.tabling);
    if (!space.layers) {
      const size = largeNumber(space.size);
      return html`<p class="muted">${space.fits ? words.untabled(size) : words.tooLarge(size)} ${space.fits ? table : nothing}</p>`;
    }
    return html`<p class="caption">${words.space(largeNumber(space.layers.reduce((sum, count) => sum + count)))}</p>
      ${histogram(space.layers, here, language, (moves) => this.#dealAt({ moves }))}
      <p class="muted axis">${words.axis}</p>`;
  }

  #table(insist: boolean): void {
    void this.#space.start((control) => run("space", { puzzle: this.host.puzzle.text, insist }, control));
  }

  #dealAt(target: Target): void {
    if (typeof target === "object") this.#asked = target.moves;
    const { workspace, puzzle } = this.host;
    const request = { puzzle: puzzle.text, target, count: 1, seed: Math.floor(Math.random() * 2 ** 32) };
    void this.#deal.start(async (control) => {
      const [dealt = ""] = (await run("deal", request, control)).puzzles;
      workspace.edit({ ...puzzle.board, start: core.describe(dealt).board.start });
    });
  }
}

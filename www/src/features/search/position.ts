import type { TemplateResult } from "lit";
import { html } from "lit";
import { choicesOf } from "../../core/choosing";
import type { Context } from "../../core/view";
import { cellOf } from "../../kinds/grid/cursor";
import type { BoardInput } from "../../kinds/grid/picture/board";
import { board } from "../../kinds/grid/picture/board";
import type { Mark, Scene } from "../../kinds/grid/picture/scene";
import type { Cell } from "../../kinds/grid/squares";
import type { Content } from "../../ui/controls";
import { searchWords } from "../strategy/words";
import { searchExtras } from "./picture/parts";
import type { SearchStep } from "./picture/step";
import type { Panels } from "./state";

/** The position that a search has just taken, with the panels of pseudocode and bits that go with it. */
export class Position {
  /** The cell under the pointer. The board's cells and the panel of bits light each other. */
  #pointed: Cell | undefined;

  constructor(private readonly context: Context) {}

  get #panels(): Panels {
    return choicesOf(this.context.state, "panels");
  }

  board(scene: Scene, input?: BoardInput): TemplateResult {
    const { language } = this.context;
    const pointed: Mark[] = this.#pointed && this.#panels.bits ? [{ cell: this.#pointed, kind: "ring" }] : [];
    const point = (event: Event): void =>
      this.#point(event.type === "pointerover" ? cellOf(event.target) : undefined);
    return html`<div class="pointable" @pointerover=${point} @pointerleave=${point}>
      ${board({ ...scene, marks: [...(scene.marks ?? []), ...pointed] }, searchWords[language].current, language, input)}
    </div>`;
  }

  panels(step: SearchStep): Content {
    return searchExtras(step, this.#panels, { pointed: this.#pointed, point: (cell) => this.#point(cell) });
  }

  #point(cell: Cell | undefined): void {
    this.#pointed = cell;
    if (this.#panels.bits) this.context.changed();
  }
}

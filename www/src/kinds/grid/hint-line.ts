import { html, type TemplateResult } from "lit";
import type { Board } from "../../engine/types";
import type { Canvas } from "../canvas";
import { editWords, type Refusal } from "./draw-words";

/** The line under the grids. It gives advice, or else says why the last edit was refused, until the board changes. */
export class HintLine {
  #refused: { readonly refusal: Refusal; readonly board: Board } | undefined;

  constructor(private readonly canvas: Canvas) {}

  readonly tell = (refusal: Refusal | undefined): void => {
    if (!refusal && !this.#refused) return;
    this.#refused = refusal && { refusal, board: this.canvas.board };
    this.canvas.changed();
  };

  render(advice: string, tone: "muted" | "mismatch" = "muted"): TemplateResult {
    const { board, language } = this.canvas;
    const refusal = this.#refused?.board === board ? this.#refused.refusal : undefined;
    return html`<p class="balance ${refusal ? "refused" : tone}" role="status">${refusal ? editWords[language].refusals[refusal] : advice}</p>`;
  }
}

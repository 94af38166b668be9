/** The live elements of a lesson. */

import { html, type TemplateResult } from "lit";
import { THE_END } from "../../engine/steps";
import { AppPuzzle } from "../app-puzzle";
import type { Setting } from "../page";
import type { Board, Stop } from "./content";

const stepAt = (stop: Stop): number => (stop === "end" ? THE_END : stop);

/** Boards that stand side by side. */
export class BoardRow {
  readonly #elements: readonly AppPuzzle[];
  #stop: Stop;

  constructor(boards: readonly Board[], stop: Stop) {
    this.#stop = stop;
    this.#elements = boards.map(({ puzzle, keys }) => {
      const element = new AppPuzzle();
      element.embed({ puzzle, keys: { ...keys, step: `${stepAt(stop)}` } });
      element.classList.toggle("of-map", keys.figure === "map");
      return element;
    });
  }

  /** Boards that are at this stop already stay wherever they have been taken by hand. */
  stopAt(stop: Stop): void {
    if (stop === this.#stop) return;
    this.#stop = stop;
    for (const element of this.#elements) element.goTo(stepAt(stop));
  }

  render({ lang, theme, presenting }: Setting): TemplateResult {
    const elements = this.#elements.map((element) => Object.assign(element, { lang, theme, presenting }));
    return html`<div class="boards ${elements.length > 1 ? "side-by-side" : ""}">${elements}</div>`;
  }
}

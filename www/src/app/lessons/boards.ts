/** The live elements of a lesson. */

import { html, type TemplateResult } from "lit";
import { THE_END } from "../../engine/steps";
import { AppPuzzle } from "../app-puzzle";
import type { Setting } from "../page";
import type { LessonBoard, Stop } from "./content";

const stepAt = (stop: Stop): number => (stop === "end" ? THE_END : stop);

function sameBoard(one: LessonBoard, other: LessonBoard | undefined): boolean {
  if (!other || one.puzzle !== other.puzzle) return false;
  return Object.keys({ ...one.keys, ...other.keys }).every((key) => one.keys[key] === other.keys[key]);
}

/** Whether the second board is the chart or the tree of the very search that the first shows. */
function isCompanion([first, second]: readonly LessonBoard[]): boolean {
  if (!first || !second || !["chart", "tree"].includes(second.keys.figure ?? "")) return false;
  return sameBoard(first, { ...second, keys: { ...second.keys, figure: "board" } });
}

/** Boards that stand side by side. A companion has no caption or controls, and follows the first. */
export class BoardRow {
  readonly #elements: readonly AppPuzzle[];
  #stop: Stop;

  constructor(
    private readonly boards: readonly LessonBoard[],
    stop: Stop,
  ) {
    this.#stop = stop;
    this.#elements = boards.map(({ puzzle, keys }) => {
      const element = new AppPuzzle();
      element.embed({ puzzle, keys: { ...keys, step: `${stepAt(stop)}` } });
      element.classList.toggle("of-map", keys.figure === "map" || keys.figure === "passes");
      return element;
    });
    const [first, second] = this.#elements;
    if (!first || !second || !isCompanion(boards)) return;
    second.classList.add("lesson-companion");
    first.addEventListener("fewest-step", (event) => {
      second.goTo((event as CustomEvent<{ step: number }>).detail.step);
    });
  }

  /** Whether it shows these boards. They are compared by content, since each language has its own copy of them. */
  shows(boards: readonly LessonBoard[]): boolean {
    return (
      boards.length === this.boards.length &&
      boards.every((board, index) => sameBoard(board, this.boards[index]))
    );
  }

  /** Takes the boards to a stop. If that is their stop already, they stay wherever the teacher has stepped them. */
  stopAt(stop: Stop): void {
    if (stop === this.#stop) return;
    this.#stop = stop;
    for (const element of this.#elements) element.goTo(stepAt(stop));
  }

  render({ lang, theme, presenting }: Setting): TemplateResult {
    const elements = this.#elements.map((element) => Object.assign(element, { lang, theme, presenting }));
    return html`<div class="boards ${elements.length > 1 ? "side-by-side" : ""} ${isCompanion(this.boards) ? "with-companion" : ""}">${elements}</div>`;
  }
}

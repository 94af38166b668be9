import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { AnyBoard } from "../engine/types";
import { answerWords } from "../i18n/answer";
import type { Lang } from "../i18n/table";
import { hasGrid, kindOf } from ".";
import type { Line } from "./line";
import { nameOfMove } from "./moves";

/** A longer line is listed a page at a time. */
const PAGE = 120;

/** Scrolls the list alone: `scrollIntoView` would move the host page too. */
function reveal(item?: Element): void {
  queueMicrotask(() => {
    const list = item?.closest("ol");
    if (!list || !(item instanceof HTMLElement)) return;
    const lowest = item.offsetTop + item.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), item.offsetTop);
  });
}

function longestMoveName(board: AnyBoard): number {
  return 2 * kindOf(board).longestPlaceName(board) + 1;
}

const ARROWS: Readonly<Record<string, string>> = { l: "←", u: "↑", r: "→", d: "↓" };

/** A step of a level as an arrow. A capital letter is a push. */
function stepArrow(letter: string, name: string): TemplateResult {
  const way = letter.toLowerCase();
  return html`<b class="step-arrow ${way === letter ? "" : "push"}" role="img" aria-label=${name}>${ARROWS[way]}</b>`;
}

/** The moves of a line as buttons, with the first `step` of them made. */
export function moveList(line: Line, step: number, lang: Lang, seek: (step: number) => void): TemplateResult {
  const offset = Math.floor(Math.max(step - 1, 0) / PAGE) * PAGE;
  const { board } = line.puzzle;
  const steps = kindOf(board).lettersOf(line);
  const labels = line.isNumbered ? line.after(0).pieces.map(({ label }) => label.length + 2) : [];
  const letters =
    Math.max(`${line.moves.length}`.length, 2) +
    Math.max(0, ...labels) +
    (steps ? 1 : longestMoveName(board));
  return html`<ol class="moves" aria-label=${answerWords[lang][hasGrid(board) ? "moveList" : "edgeList"]} .style=${`--letters:${letters}`}>
    ${line.moves.slice(offset, offset + PAGE).map((move, index) => {
      const count = offset + index + 1;
      const current = count === step;
      const letter = steps?.[count - 1];
      const tile = line.isNumbered
        ? html`<b class="tile-number made-of-tiles">${line.mover(count - 1)}</b> `
        : nothing;
      return html`<li><button type="button" class=${count <= step ? "made" : ""}
        aria-current=${current ? "step" : nothing} tabindex=${count === Math.max(step, 1) ? 0 : -1}
        ${ref(current ? reveal : undefined)} @click=${() => seek(count)}
      ><span class="ordinal">${count}</span> ${tile}${letter ? stepArrow(letter, nameOfMove(board, move)) : nameOfMove(board, move)}</button></li>`;
    })}
  </ol>`;
}

import { mdiEraser, mdiPlus, mdiWall } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../engine/types";
import { editWords } from "../../i18n/edit";
import { freshLabel } from "../../model/drawing";
import { countOf, EMPTY, isPiece, labelsOf, sortedLabels, WALL } from "../../model/squares";
import { button } from "../../render/controls";
import { isNumbered, looksOf, squareNames } from "../../render/looks";
import { pieceIcon } from "../../render/piece";
import type { Host } from "../mode";

/** The brushes, each piece with its counts in the start and the goal. */
export class Palette {
  #chosen: string | undefined;

  constructor(private readonly host: Host) {}

  get brush(): string {
    return this.#chosen ?? this.#labels()[0] ?? EMPTY;
  }

  /** The labels on the board, the one in hand, and on a bare board the usual first ones. */
  #labels(): string[] {
    const { board } = this.host.puzzle;
    const labels = labelsOf(board);
    const binary = labels.every((label) => label === "0" || label === "1");
    const usual = board.movement === "step" ? ["1"] : ["0", "1"];
    return sortedLabels([...labels, ...(binary ? usual : []), this.#chosen ?? EMPTY]);
  }

  #choose(brush: string): void {
    this.#chosen = brush;
    this.host.requestUpdate();
  }

  render(): TemplateResult {
    const { puzzle, language } = this.host;
    const words = editWords[language];
    const labels = this.#labels();
    const lookOf = looksOf(puzzle.board, labels);
    const nameOf = squareNames(puzzle.board, language, labels);
    const fresh = freshLabel(labels, isNumbered(labels));
    const tool = (icon: string, label: string, brush: string): TemplateResult =>
      button({ icon, label, pressed: this.brush === brush, action: () => this.#choose(brush) });
    const piece = (label: string): TemplateResult => {
      const [start, goal] = countsOf(puzzle.board, label);
      const name = words.counts(nameOf(label), start, goal);
      // A full set of tiles would fill the palette with "1 = 1".
      const shown = start !== goal || labels.length <= 4;
      return html`<button type="button" class="button brush ${start === goal ? "" : "mismatch"}" title=${name}
        aria-label=${name} aria-pressed=${this.brush === label} @click=${() => this.#choose(label)}
      >${pieceIcon(label, lookOf(label))}${shown ? html`<span>${start} ${start === goal ? "=" : "≠"} ${goal}</span>` : nothing}</button>`;
    };
    return html`<div class="palette" role="group" aria-label=${words.palette}>
      <div class="row">
        ${labels.map(piece)}
        ${fresh ? button({ kind: "bare", icon: mdiPlus, label: words.addPiece, action: () => this.#choose(fresh) }) : nothing}
      </div>
      <div class="row">${tool(mdiWall, words.wall, WALL)}${tool(mdiEraser, words.eraser, EMPTY)}</div>
    </div>`;
  }

  /** The label in hand, if it is a piece. */
  get piece(): string | undefined {
    return isPiece(this.brush) ? this.brush : undefined;
  }
}

export function countsOf(board: Board, label: string): [start: number, goal: number] {
  return [countOf(board.start, label), countOf(board.goal, label)];
}

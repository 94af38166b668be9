import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { sizeLimits } from "../../engine/kinds";
import type { Lang } from "../../i18n/table";
import { type Button, button, type Content } from "../../ui/controls";
import type { Canvas } from "../canvas";
import { gridCommands } from "../grid/commands";
import { editWords } from "../grid/draw-words";
import { isFine } from "../grid/maze";
import { Painter } from "../grid/painter";
import { board, closeUp } from "../grid/picture/board";
import type { Scene } from "../grid/picture/scene";
import { still } from "../grid/picture/scene";
import { exceptionField, gridToggle, movementField, sizeFields } from "../grid/settings";
import { cellName, labelsOf } from "../grid/squares";
import type { Editor, SearchEditor } from "../kind";
import { clearGround, resizeMaze } from "./drawing";
import { landscapeMaker, mazeMaker } from "./makers";
import { mazePalette } from "./palette";
import { MazeTools } from "./tools";

/** Draws a maze on one grid, which shows the piece and its flag. */
export class OneGridEditor implements Editor {
  readonly isOneGrid = true;
  readonly #painter: Painter;

  constructor(private readonly canvas: Canvas) {
    this.#painter = new Painter(canvas, new MazeTools(canvas));
  }

  stage(): TemplateResult {
    const { board: maze, language } = this.canvas;
    const words = editWords[language];
    const scene = { ...still(maze, maze.start), coordinates: true };
    return html`${mazePalette(this.canvas)}
      <div class="one-grid">${board(scene, words.kinds.maze, language, this.#painter)}</div>
      <p class="balance muted">${words.mazeHint}</p>`;
  }

  /** A fine maze's cells are too small to draw on by eye, so the cells round the cursor are shown enlarged. */
  closeUp(): Content {
    const { board: maze } = this.canvas;
    if (!isFine(maze)) return nothing;
    const { cursor } = this.#painter;
    const scene = { ...still(maze, maze.start), marks: [{ cell: cursor, kind: "current" }] };
    return closeUp(scene, cursor, cellName(maze.start, cursor));
  }

  settings(): TemplateResult {
    const { canvas } = this;
    const longest = sizeLimits().mazeSide;
    const fits = (...sides: number[]): boolean => sides.every((side) => side >= 1 && side <= longest);
    return html`${sizeFields(canvas, { fits, resize: resizeMaze, longest })}
      ${movementField(canvas)}<div class="row wide">${button(mazeMaker(canvas))}</div>`;
  }

  rules(): Content {
    return exceptionField(this.canvas, labelsOf(this.canvas.board)[0]);
  }

  commands(): Button[] {
    return [landscapeMaker(this.canvas), ...gridCommands(this.canvas, clearGround)];
  }

  switcher(): Content {
    return gridToggle(this.canvas, true);
  }
}

/** Draws on the picture of a maze's search. A press leaves the arrow keys to the search. */
export class MazeSearchEditor implements SearchEditor {
  readonly #painter: Painter;

  constructor(private readonly canvas: Canvas) {
    this.#painter = new Painter(canvas, new MazeTools(canvas), false);
  }

  wordsIn(lang: Lang): { edit: string; hint: string } {
    return { edit: editWords[lang].editMaze, hint: editWords[lang].editMazeHint };
  }

  picture(scene: Scene, name: string): TemplateResult {
    return board(scene, name, this.canvas.language, this.#painter);
  }

  palette(): TemplateResult {
    return mazePalette(this.canvas);
  }
}

import {
  mdiCircleMedium,
  mdiDeleteOutline,
  mdiDotsGrid,
  mdiEraser,
  mdiPackageVariantClosed,
  mdiRecordCircleOutline,
  mdiRobotOutline,
  mdiWall,
} from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { sizeLimits } from "../../engine/kinds";
import type { Board, LevelRules } from "../../engine/types";
import type { Button } from "../../ui/controls";
import { button } from "../../ui/controls";
import type { Canvas } from "../canvas";
import { editWords } from "../grid/draw-words";
import { BOX, DOT, PLAYER, targetsOf } from "../grid/level";
import { levelWords } from "../grid/level-words";
import type { Tools } from "../grid/painter";
import { Painter, rubsOut } from "../grid/painter";
import { board } from "../grid/picture/board";
import { still } from "../grid/picture/scene";
import { sizeFields } from "../grid/settings";
import type { Cell } from "../grid/squares";
import { countOf, EMPTY, sizeOf, WALL } from "../grid/squares";
import type { Stroke } from "../grid/strokes";
import type { Editor } from "../kind";
import type { LevelBrush } from "./drawing";
import { bareLevel, levelStroke, put, resizeLevel, TARGET, withDotsEverywhere } from "./drawing";
import { levelDrawWords } from "./words";

const BRUSHES: Readonly<Record<LevelRules, readonly LevelBrush[]>> = {
  sokoban: [WALL, BOX, TARGET, PLAYER, EMPTY],
  dots: [WALL, DOT, PLAYER, EMPTY],
};

const ICONS: Readonly<Record<LevelBrush, string>> = {
  [WALL]: mdiWall,
  [BOX]: mdiPackageVariantClosed,
  [TARGET]: mdiRecordCircleOutline,
  [DOT]: mdiCircleMedium,
  [PLAYER]: mdiRobotOutline,
  [EMPTY]: mdiEraser,
};

/** Draws a level on one grid. It is also the tools that say what a press or a key does there. */
export class LevelEditor implements Editor, Tools {
  readonly isOneGrid = true;
  readonly #painter: Painter;

  constructor(private readonly canvas: Canvas) {
    this.#painter = new Painter(canvas, this);
  }

  get #rules(): LevelRules {
    return this.canvas.board.rules ?? "sokoban";
  }

  get #brush(): LevelBrush {
    return BRUSHES[this.#rules].find((brush) => brush === this.canvas.chosen) ?? WALL;
  }

  stroke(cell: Cell): Stroke {
    return levelStroke(this.canvas.board, cell, this.#brush);
  }

  /** The keys are the symbols of puzzle text. */
  typed({ key }: KeyboardEvent, cell: Cell): Board | undefined {
    const item = this.#rules === "dots" ? DOT : TARGET;
    const keys: Record<string, LevelBrush> = {
      "#": WALL,
      $: BOX,
      ".": item,
      "@": PLAYER,
      p: PLAYER,
      P: PLAYER,
    };
    const brush = BRUSHES[this.#rules].find((one) => one === (rubsOut(key) ? EMPTY : keys[key]));
    return brush && put(this.canvas.board, cell, brush);
  }

  canPickUp(): boolean {
    return true;
  }

  stage(): TemplateResult {
    const { board: level, language } = this.canvas;
    const words = levelDrawWords[language];
    const [boxes, targets] = [countOf(level.start, BOX), targetsOf(level).length];
    const scene = { ...still(level, level.start), labels: [], coordinates: true };
    const hint = boxes === targets ? words.hints[this.#rules] : words.unequal(boxes, targets);
    return html`${this.#palette()}<div class="one-grid">${board(scene, levelWords[language].names[this.#rules], language, this.#painter)}</div>
      <p class="balance ${boxes === targets ? "muted" : "mismatch"}" role="status">${hint}</p>`;
  }

  settings(): TemplateResult {
    const longest = sizeLimits().levelSide;
    const fits = (...sides: number[]): boolean => sides.every((side) => side >= 1 && side <= longest);
    return sizeFields(this.canvas, { fits, resize: resizeLevel, longest });
  }

  rules(): typeof nothing {
    return nothing;
  }

  switcher(): typeof nothing {
    return nothing;
  }

  commands(): Button[] {
    const { canvas } = this;
    const { rows, columns } = sizeOf(canvas.board.start);
    const clear = (): void => canvas.paint(bareLevel(this.#rules, rows, columns));
    const fill = {
      icon: mdiDotsGrid,
      label: levelDrawWords[canvas.language].fill,
      action: () => canvas.paint(withDotsEverywhere(canvas.board)),
    };
    return [
      ...(this.#rules === "dots" ? [fill] : []),
      { icon: mdiDeleteOutline, label: editWords[canvas.language].clear, action: clear },
    ];
  }

  #palette(): TemplateResult {
    const { canvas } = this;
    const { wall, eraser, palette } = editWords[canvas.language];
    const { box, target, dot, player } = levelDrawWords[canvas.language];
    const labels = {
      [WALL]: wall,
      [EMPTY]: eraser,
      [BOX]: box,
      [TARGET]: target,
      [DOT]: dot,
      [PLAYER]: player,
    };
    const brush = (one: LevelBrush): TemplateResult =>
      button({
        icon: ICONS[one],
        label: labels[one],
        hint: labels[one],
        pressed: one === this.#brush,
        action: () => canvas.choose(one),
      });
    return html`<div class="palette" role="group" aria-label=${palette}>${BRUSHES[this.#rules].map(brush)}</div>`;
  }
}

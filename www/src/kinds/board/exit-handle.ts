import { html, type TemplateResult } from "lit";
import type { Board } from "../../engine/types";
import { consume } from "../../ui/events";
import type { Canvas } from "../canvas";
import { ARROWS } from "../grid/cursor";
import type { Refusal } from "../grid/draw-words";
import { editWords } from "../grid/draw-words";
import { hasTravelled, type Point, placeOf, pointOf } from "../grid/pointer";
import { type Cell, cellName, offsetOf, sameGrids, sizeOf } from "../grid/squares";
import { type Exit, exitOf, exitsRound, laneTo, moveExit, placeOfExit } from "./exit";

/** For an arrow key, a cell to one side counts as much as this many cells ahead. */
const SIDEWAYS_WEIGHT = 10;

interface Drag {
  readonly gesture: string;
  readonly point: Point;
  /** Each place is tried on the board as it was at first, so the lanes that the drag passes stay as they were. */
  readonly board: Board;
}

/** The sign at a lot's exit. A drag or the arrow keys take it round the edge. */
export class ExitHandle {
  #drag: Drag | undefined;

  /** `tell` is given the reason why the exit has not followed, or nothing once it has. */
  constructor(
    private readonly canvas: Canvas,
    private readonly tell: (refusal: Refusal | undefined) => void,
  ) {}

  render(exit: Exit): TemplateResult {
    const { board, language } = this.canvas;
    const words = editWords[language];
    const { rows, columns } = sizeOf(board.start);
    const [row, column] = placeOfExit(board, exit);
    const beside = cellName(board.start, laneTo(board, exit)[0] ?? [0, 0]);
    return html`<div class="exit-track"><button type="button" class="exit-sign ${exit.edge}"
      aria-label="${words.exit}: ${words.exitPlaces[exit.edge](beside)}" title=${words.exitHint}
      .style=${`top:${((row + 0.5) / rows) * 100}%;left:${((column + 0.5) / columns) * 100}%`}
      @pointerdown=${this} @pointermove=${this} @pointerup=${this} @pointercancel=${this} @keydown=${this}
    ><span>${words.exit}</span></button></div>`;
  }

  handleEvent(event: KeyboardEvent | PointerEvent): void {
    if (event instanceof KeyboardEvent) this.#key(event);
    else if (event.type === "pointerdown") this.#pickUp(event);
    else if (event.type === "pointermove") this.#follow(event);
    else this.#drag = undefined;
  }

  #pickUp(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#drag = { gesture: `exit ${Math.random()}`, point: pointOf(event), board: this.canvas.board };
  }

  #follow(event: PointerEvent): void {
    const drag = this.#drag;
    const track = (event.currentTarget as Element).parentElement;
    if (!drag || !track || !hasTravelled(drag.point, event)) return;
    const { board } = drag;
    const from = placeOf(event, board.start, track);
    const gap = (exit: Exit): number => Math.hypot(...offsetOf({ from, to: placeOfExit(board, exit) }));
    const [nearest] = exitsRound(board).sort((one, other) => gap(one) - gap(other));
    const isBack = nearest?.edge === exitOf(board)?.edge && nearest?.lane === exitOf(board)?.lane;
    this.#show(isBack ? board : nearest && moveExit(board, nearest), drag.gesture);
  }

  #key(event: KeyboardEvent): void {
    const { board } = this.canvas;
    const way = ARROWS[event.key];
    const exit = exitOf(board);
    if (!way || !exit) return;
    consume(event);
    const offset = (other: Exit): Cell =>
      offsetOf({ from: placeOfExit(board, exit), to: placeOfExit(board, other) });
    const ahead = ([down, right]: Cell): number => down * way[0] + right * way[1];
    const aside = ([down, right]: Cell): number => Math.abs(down * way[1] + right * way[0]);
    const gap = (other: Exit): number => ahead(offset(other)) + SIDEWAYS_WEIGHT * aside(offset(other));
    const choices = exitsRound(board)
      .filter((other) => ahead(offset(other)) > 0)
      .sort((one, other) => gap(one) - gap(other));
    if (choices.length > 0) this.#show(choices.map((other) => moveExit(board, other)).find(Boolean));
  }

  #show(moved: Board | undefined, gesture?: string): void {
    this.tell(moved ? undefined : "noLane");
    if (moved && !sameGrids(moved, this.canvas.board)) this.canvas.paint(moved, gesture);
  }
}

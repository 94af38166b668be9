import { html, nothing, type TemplateResult } from "lit";
import { boardKeyOf } from "../../core/shown";
import type { Context } from "../../core/view";
import type { Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { kindOf } from "../../kinds";
import { firstCell, moveOnto } from "../../kinds/grid/blocks";
import { Mover, type PlayableBoard } from "../../kinds/grid/mover";
import { type BoardInput, board } from "../../kinds/grid/picture/board";
import { type Scene, shapeOn } from "../../kinds/grid/picture/scene";
import { type Cell, type Move, type Squares, sameCell } from "../../kinds/grid/squares";
import type { Controls } from "../../kinds/kind";
import type { Content } from "../../ui/controls";
import type { LegalMove } from "./coaching";
import { Game, type GamePosition } from "./game";
import type { Instant } from "./game-scene";
import { gameOf, makeMove, takeOver } from "./state";
import { playWordsOn } from "./words";

/** How high a piece that does not slide is held. */
const CARRIED_LIFT = 0.6;

/** Turns the pointer and the keys into moves of a game. A move made while a solution is on the board takes over from it. */
export class Hands implements PlayableBoard {
  /** The legal moves with the coach's grades, and the position that they are for. */
  graded: { readonly position: GamePosition; readonly moves: readonly LegalMove[] } | undefined;
  readonly #mover = new Mover(this);
  #controls: Controls;
  #boardKey: string;
  #known: Game;
  /** The step of the position in which the piece in hand was picked up. */
  #step = 0;

  /** `watched` gives the solution on the board, while that is shown in place of the game. */
  constructor(
    private readonly context: Context,
    private readonly watched: () => readonly Move[] | undefined = () => undefined,
  ) {
    this.#known = new Game(context.puzzle, []);
    this.#controls = this.#newControls();
    this.#boardKey = boardKeyOf(context.state);
  }

  /** The line on the board. Its positions are worked out again only when its moves have changed. */
  get game(): Game {
    const { puzzle, state } = this.context;
    const moves = this.watched() ?? gameOf(state).moves;
    const { line } = this.#known;
    if (line.moves !== moves || line.puzzle.text !== puzzle.text) this.#known = new Game(puzzle, moves);
    return this.#known;
  }

  get controls(): Controls {
    return this.#controls;
  }

  get board(): Board {
    return this.context.puzzle.board;
  }

  get position(): GamePosition {
    return this.game.position(this.#made);
  }

  get squares(): Squares {
    return this.game.line.after(this.#made).squares;
  }

  get legal(): readonly LegalMove[] {
    if (this.context.playhead.isPlaying) return [];
    const { graded, position } = this;
    // A run makes several moves before the coach has turned to the next position.
    return graded?.position === position ? graded.moves : position.legal;
  }

  /** What a picture of the board needs to show the piece in hand. */
  get grip(): Pick<Instant, "held" | "dragged" | "inHand" | "legal"> {
    const { held, dragged, slides } = this.#mover;
    return {
      held,
      dragged: dragged && { cell: dragged, lift: slides ? 0 : CARRIED_LIFT },
      inHand: this.#controls.inHand,
      legal: this.legal,
    };
  }

  /** A step that a link has asked for may lie ahead of a solution that has not come yet. */
  get #made(): number {
    return Math.min(this.context.playhead.step, this.game.line.moves.length);
  }

  /** Lets go of the piece in hand if the position has changed. */
  sync(): void {
    const boardKey = boardKeyOf(this.context.state);
    const isNewBoard = boardKey !== this.#boardKey;
    if (isNewBoard) this.#controls = this.#newControls();
    if (isNewBoard || this.#step !== this.#made) this.#mover.release();
    this.#boardKey = boardKey;
    this.#step = this.#made;
  }

  changed(): void {
    this.context.changed();
  }

  move(move: Move, dragged: boolean): void {
    const { context } = this;
    const step = this.#made;
    const watched = this.watched();
    context.playhead.stop();
    if (watched) context.dispatch(takeOver(watched.slice(0, step)));
    context.dispatch(makeMove(step, move));
    if (!dragged) context.playhead.animateFrom(step);
  }

  remark(cell: Cell): string | undefined {
    const words = playWordsOn(this.board, this.context.language);
    const held = this.#controls.inHand;
    const first = firstCell(this.board, this.squares, cell);
    if (sameCell(first, this.#mover.held)) return words.held;
    const own = this.legal.filter(({ from }) => sameCell(from, held ?? first));
    const choices = held ? [moveOnto(shapeOn(this.board, this.squares, held), own, cell) ?? []].flat() : own;
    const changes = new Set(choices.flatMap(({ change }) => (change ? words.change[change] : [])));
    return choices.length > 0 ? [held ? words.target : words.movable, ...changes].join(", ") : undefined;
  }

  /** The board, which takes moves. A game and a solution both draw it so, and it keeps the focus from one to the other. */
  picture(scene: Scene, over: Content = nothing): TemplateResult {
    const { language } = this.context;
    const { input } = this.#controls;
    const interrupting: BoardInput = {
      cursor: input.cursor,
      grid: input.grid,
      canPickUp: (cell) => input.canPickUp?.(cell) ?? false,
      remark: (cell) => input.remark?.(cell),
      handleEvent: (event) => {
        if (event.type === "pointerdown" || (event as KeyboardEvent).key === "Enter") this.#stopPlayback();
        input.handleEvent(event);
      },
    };
    return html`${board(scene, commonWords[language].board, language, interrupting)}${over}`;
  }

  /** A press stops the solver before the board reads it, so that the same press can pick a piece up. */
  #stopPlayback(): void {
    if (!this.context.playhead.isPlaying) return;
    this.context.playhead.stop();
    this.sync();
  }

  #newControls(): Controls {
    return new (kindOf(this.board).controls)(this, this.#mover);
  }
}

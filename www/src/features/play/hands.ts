import { html, nothing, type TemplateResult } from "lit";
import { boardKeyOf } from "../../core/shown";
import type { Context } from "../../core/view";
import type { AnyBoard } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { kindOf } from "../../kinds";
import type { Move } from "../../kinds/grid/squares";
import type { Controls, Playable } from "../../kinds/kind";
import type { LegalMove } from "../../kinds/legal-move";
import type { Line } from "../../kinds/line";
import type { Content } from "../../ui/controls";
import { Game, type GamePosition } from "./game";
import { gameOf, makeMove, takeOver } from "./state";

/** Turns the pointer and the keys into moves of a game. A move made while a solution is on the board takes over from it. */
export class Hands implements Playable<AnyBoard> {
  /** The legal moves with the coach's grades, and the position that they are for. */
  graded: { readonly position: GamePosition; readonly moves: readonly LegalMove[] } | undefined;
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

  get board(): AnyBoard {
    return this.context.puzzle.board;
  }

  get position(): GamePosition {
    return this.game.position(this.step);
  }

  get language(): Lang {
    return this.context.language;
  }

  get line(): Line {
    return this.game.line;
  }

  get legal(): readonly LegalMove[] {
    if (this.context.playhead.isPlaying) return [];
    const { graded, position } = this;
    // A run makes several moves before the coach has turned to the next position.
    return graded?.position === position ? graded.moves : position.legal;
  }

  /** A step that a link has asked for may lie ahead of a solution that has not come yet. */
  get step(): number {
    return Math.min(this.context.playhead.step, this.game.line.moves.length);
  }

  /** Lets go of the piece in hand if the position has changed. */
  sync(): void {
    const boardKey = boardKeyOf(this.context.state);
    const isNewBoard = boardKey !== this.#boardKey;
    if (isNewBoard) this.#controls = this.#newControls();
    if (isNewBoard || this.#step !== this.step) this.#controls.release();
    this.#boardKey = boardKey;
    this.#step = this.step;
  }

  changed(): void {
    this.context.changed();
  }

  moveAlong(moves: readonly Move[]): void {
    const { step } = this;
    // A walk may win the game on its way.
    for (const move of moves) if (!this.position.solved) this.move(move, true);
    if (this.step > step) this.context.playhead.animateFrom(step);
  }

  move(move: Move, dragged: boolean): void {
    const { context } = this;
    const step = this.step;
    const watched = this.watched();
    context.playhead.stop();
    if (watched) context.dispatch(takeOver(watched.slice(0, step)));
    context.dispatch(makeMove(step, move));
    if (!dragged) context.playhead.animateFrom(step);
  }

  stopPlayback(): void {
    if (!this.context.playhead.isPlaying) return;
    this.context.playhead.stop();
    this.sync();
  }

  #newControls(): Controls {
    return new (kindOf(this.board).controls)(this);
  }
}

/** A game and a solution both draw their board through this one template, so it keeps the focus from one to the other. */
export function overBoard(board: TemplateResult, over: Content = nothing): TemplateResult {
  return html`${board}${over}`;
}

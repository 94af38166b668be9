/** Playing by hand on a grid. A `Hand` reads the pointer and the keys, and this draws what it holds. */

import type { TemplateResult } from "lit";
import type { Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import type { Controls, GameShown, Playable } from "../kind";
import type { LegalMove } from "../legal-move";
import type { LineShown } from "../line";
import { moveWordsOn } from "../move-words";
import { firstCell, moveOnto } from "./blocks";
import { Mover, type PlayableBoard } from "./mover";
import { type BoardInput, board, closeUp } from "./picture/board";
import { gameScene } from "./picture/game-scene";
import { lineScene } from "./picture/pictures";
import { type Scene, shapeOn } from "./picture/scene";
import { type Cell, type Move, type Squares, sameCell } from "./squares";

/** How high a piece that does not slide is held. */
const CARRIED_LIFT = 0.6;

/** How the pieces of one kind of grid are moved. */
export interface Hand {
  readonly input: BoardInput;
  /** The piece whose moves are shown. */
  readonly inHand: Cell | undefined;
  /** Whether the piece moves without being picked up first. */
  readonly walks: boolean;
  /** Takes a key that was pressed outside the board. Returns whether the key is one that moves. */
  key(key: string): boolean;
  /** The cell to show enlarged, on a board whose cells are too small to read. */
  closeUpOf(scene: Scene): Cell | undefined;
}

export class GridControls implements Controls, PlayableBoard {
  readonly #mover = new Mover(this);
  readonly #hand: Hand;

  constructor(
    private readonly game: Playable<Board>,
    Hand: new (game: PlayableBoard, mover: Mover) => Hand,
  ) {
    this.#hand = new Hand(this, this.#mover);
  }

  get style(): Controls["style"] {
    return this.#hand.walks ? "walking" : "pieces";
  }

  get isHolding(): boolean {
    return this.#mover.held !== undefined;
  }

  get board(): Board {
    return this.game.board;
  }

  get squares(): Squares {
    return this.game.line.after(this.game.step).squares;
  }

  get legal(): readonly LegalMove[] {
    return this.game.legal;
  }

  move(move: Move, dragged: boolean): void {
    this.game.move(move, dragged);
  }

  changed(): void {
    this.game.changed();
  }

  release(): void {
    this.#mover.release();
  }

  key(key: string): boolean {
    return this.#hand.key(key);
  }

  remark(cell: Cell): string | undefined {
    const words = moveWordsOn(this.board, this.game.language);
    const held = this.#hand.inHand;
    const first = firstCell(this.board, this.squares, cell);
    if (sameCell(first, this.#mover.held)) return words.held;
    const own = this.legal.filter(({ from }) => sameCell(from, held ?? first));
    const choices = held ? [moveOnto(shapeOn(this.board, this.squares, held), own, cell) ?? []].flat() : own;
    const changes = new Set(choices.flatMap(({ change }) => (change ? words.change[change] : [])));
    return choices.length > 0 ? [held ? words.target : words.movable, ...changes].join(", ") : undefined;
  }

  watching(shown: LineShown, lang: Lang): TemplateResult {
    return this.#picture(lineScene(this.board, shown), lang);
  }

  playing(shown: GameShown, lang: Lang): TemplateResult {
    return this.#picture(this.#scene(shown), lang);
  }

  closeUp(shown: GameShown, lang: Lang): TemplateResult | undefined {
    if (!this.#hand.walks) return undefined;
    const scene = this.#scene(shown);
    const cell = this.#hand.closeUpOf(scene);
    return cell && closeUp(scene, cell, moveWordsOn(this.board, lang).closeUp);
  }

  #scene(shown: GameShown): Scene {
    const { held, dragged, slides } = this.#mover;
    const { line, step, legal } = this.game;
    const lifted = dragged && { cell: dragged, lift: slides ? 0 : CARRIED_LIFT };
    return gameScene(this.board, line, {
      ...shown,
      step,
      legal,
      held,
      dragged: lifted,
      inHand: this.#hand.inHand,
    });
  }

  /** A press stops the solver before the board reads it, so that the same press can pick a piece up. */
  #picture(scene: Scene, lang: Lang): TemplateResult {
    const { input } = this.#hand;
    const interrupting: BoardInput = {
      cursor: input.cursor,
      grid: input.grid,
      canPickUp: (cell) => input.canPickUp?.(cell) ?? false,
      remark: (cell) => input.remark?.(cell),
      handleEvent: (event) => {
        if (event.type === "pointerdown" || (event as KeyboardEvent).key === "Enter")
          this.game.stopPlayback();
        input.handleEvent(event);
      },
    };
    return board(scene, commonWords[lang].board, lang, interrupting);
  }
}

import type { TemplateResult } from "lit";
import { html } from "lit";
import { core } from "../../../../engine/core";
import { attempt, Fault } from "../../../../engine/fault";
import type { AnyBoard } from "../../../../engine/types";
import { Game } from "../../../../features/play/game";
import type { Lang } from "../../../../i18n/table";
import type { Move } from "../../../../kinds/grid/squares";
import { kindOf } from "../../../../kinds/index";
import type { Controls, Playable } from "../../../../kinds/kind";
import type { Line, Puzzle } from "../../../../kinds/line";
import { consume } from "../../../../ui/events";
import { spelt } from "../../questions/wording";
import { withoutLastWord } from "./form";

/** Moves that are kept as text. */
interface TypedMoves {
  read(): string;
  write(text: string): void;
  changed(): void;
}

/** A board that is played by hand, as in Play. It shows where some typed moves lead, and a move made on it adds to the text. */
export class MoveBoard implements Playable<AnyBoard> {
  language: Lang = "en";
  readonly #controls: Controls;
  #known: { readonly text: string; readonly game: Game; readonly isSound: boolean } | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly typed: TypedMoves,
  ) {
    this.#controls = new (kindOf(puzzle.board).controls)(this);
  }

  get board(): AnyBoard {
    return this.puzzle.board;
  }

  get line(): Line {
    return this.#read().game.line;
  }

  get step(): number {
    return this.line.moves.length;
  }

  /** Text with a mistake in it takes no more moves, since they would write over the rest of it. */
  get legal(): readonly Move[] {
    const { game, isSound } = this.#read();
    return isSound ? game.position(this.step).legal : [];
  }

  get isSolved(): boolean {
    const { game, isSound } = this.#read();
    return isSound && game.position(this.step).solved;
  }

  move(move: Move): void {
    this.moveAlong([move]);
  }

  moveAlong(moves: readonly Move[]): void {
    if (!this.#read().isSound) return;
    // A walk may reach the goal on its way.
    const game = new Game(this.puzzle, [...this.line.moves, ...moves]);
    const solvedAt = moves.findIndex((_, index) => game.position(this.step + index + 1).solved);
    this.#write(solvedAt < 0 ? game.line.moves : game.line.moves.slice(0, this.step + solvedAt + 1));
  }

  takeBack(): void {
    if (this.#read().isSound) this.#write(this.line.moves.slice(0, -1));
    else this.typed.write(withoutLastWord(this.typed.read()));
  }

  stopPlayback(): void {
    // Nothing is ever played back here.
  }

  changed(): void {
    this.typed.changed();
  }

  /** The frame takes the focus from a board that is pressed, and hands it the arrow keys. */
  render(lang: Lang): TemplateResult {
    this.language = lang;
    const key = (event: KeyboardEvent): void => {
      if (!event.defaultPrevented && this.#controls.key(event.key)) consume(event);
    };
    return html`<div class="frame" tabindex="-1" @keydown=${key}>
      ${this.#controls.playing({ time: this.step, coached: false, hint: undefined }, lang)}
    </div>`;
  }

  #write(moves: readonly Move[]): void {
    this.typed.write(moves.length > 0 ? spelt(this.puzzle, moves).join(" ") : "");
  }

  #read(): { game: Game; isSound: boolean } {
    const text = this.typed.read();
    if (this.#known?.text === text) return this.#known;
    const replay = text.trim() ? attempt(() => core.replay(this.puzzle.text, text)) : undefined;
    const moves = replay instanceof Fault ? [] : (replay?.moves ?? []);
    this.#known = {
      text,
      game: new Game(this.puzzle, moves),
      isSound: !(replay instanceof Fault || replay?.illegal),
    };
    this.#controls.release();
    return this.#known;
  }
}

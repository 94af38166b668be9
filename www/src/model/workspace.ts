import { core } from "../engine/core";
import { faultOf } from "../engine/fault";
import type { Board, Description, Message } from "../engine/types";
import { History } from "./history";

/** The boards of one input, and which of them is shown. */
interface Page {
  readonly puzzles: readonly string[];
  readonly index: number;
  readonly current: Description;
  /** What was assumed in reading the input. */
  readonly notes: readonly Message[];
  /** The text as its author typed it, for as long as it describes the board. */
  readonly typed?: string;
}

function pageOf(text: string): Page {
  const { puzzles, notes } = core.read(text);
  return { puzzles, notes, index: 0, current: core.describe(puzzles[0] ?? "") };
}

/** The puzzle that an element shows, with its history. Input that can't be read changes nothing. */
export class Workspace {
  /** Why the last change was refused. */
  problem: Message | undefined;
  /** Typed text that does not read as a puzzle, kept until it is mended or the board changes. */
  unread: string | undefined;
  readonly #history: History<Page>;
  readonly #changed: () => void;

  /** Throws a `Fault` if the text holds no puzzle. */
  constructor(text: string, changed: () => void) {
    this.#history = new History(pageOf(text));
    this.#changed = changed;
  }

  get page(): Page {
    return this.#history.present;
  }

  get puzzle(): Description {
    return this.page.current;
  }

  /** What the text box shows. */
  get text(): string {
    return this.unread ?? this.page.typed ?? this.puzzle.text;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Replaces the board with an input in any form. Returns whether it could be read. */
  load(text: string): boolean {
    return this.#attempt(() => pageOf(text));
  }

  /** The same, for the text box, whose content is the user's and is never reformatted under them. */
  type(text: string): void {
    this.unread = text;
    this.#attempt(() => ({ ...pageOf(text), typed: text }), "typing");
  }

  /** Replaces the board on show, and leaves the others of its input in the list. */
  edit(board: Board, gesture?: unknown): void {
    this.#attempt(() => {
      const { puzzles, index } = this.page;
      const current = core.describe(core.write(board));
      const edited = puzzles.map((text, other) => (other === index ? current.text : text));
      return { puzzles: edited, index, current, notes: current.notes };
    }, gesture);
  }

  select(index: number): void {
    const text = this.page.puzzles[index];
    if (text !== undefined)
      this.#attempt(() => ({ ...this.page, index, current: core.describe(text) }), "list");
  }

  refuse(problem: Message | undefined): void {
    this.problem = problem;
    this.#changed();
  }

  undo(): void {
    this.#history.undo();
    this.#settle();
  }

  redo(): void {
    this.#history.redo();
    this.#settle();
  }

  #attempt(make: () => Page, gesture?: unknown): boolean {
    try {
      this.#history.push(make(), gesture);
    } catch (error) {
      this.refuse(faultOf(error));
      return false;
    }
    this.#settle();
    return true;
  }

  #settle(): void {
    this.unread = undefined;
    this.refuse(undefined);
  }
}

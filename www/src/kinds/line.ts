import { core } from "../engine/core";
import type { Answer, AnyBoard, Reached } from "../engine/types";
import { at, type Cell, type Move } from "./grid/squares";
import { isWalked, walk } from "./walk";

/** A puzzle as text, which the core takes, and as a board, which the page draws. */
export interface Puzzle<B = AnyBoard> {
  readonly text: string;
  readonly board: B;
}

/** A depth-first solution can run to many thousands of moves; a kept position this often keeps scrubbing instant. */
const CHECKPOINT = 1024;
/** Each frame of an animation asks for the positions at both ends of its move. */
const MOST_RECENT = 8;

export function bytesOf(moves: readonly Move[]): Uint8Array {
  const bytes = new Uint8Array(4 * moves.length);
  moves.forEach(({ from, to }, index) => {
    bytes[4 * index] = from[0];
    bytes[4 * index + 1] = from[1];
    bytes[4 * index + 2] = to[0];
    bytes[4 * index + 3] = to[1];
  });
  return bytes;
}

/** Plays on from a position. The core numbers the pieces by their places there, so their ids are carried over. */
function playOn(position: Reached, moves: readonly Move[]): Reached {
  const reached = core.play(position.text, bytesOf(moves));
  const pieces = reached.pieces.map((piece) => ({ ...piece, id: position.pieces[piece.id]?.id ?? piece.id }));
  return { ...reached, pieces };
}

/**
 * A puzzle and a sequence of moves. The page never works out which moves are legal, where they lead, or whether that
 * is the goal: a line asks the core. A piece keeps its `id` along the line, so an animation never guesses which one
 * moved.
 */
export class Line {
  readonly #checkpoints: Reached[] = [];
  readonly #recent = new Map<number, Reached>();
  readonly #movers: string[] = [];
  #numbered: boolean | undefined;
  #bytes: Uint8Array | undefined;

  constructor(
    readonly puzzle: Puzzle,
    readonly moves: readonly Move[],
  ) {}

  /** Whether a tile's number is enough to name a move. */
  get isNumbered(): boolean {
    this.#numbered ??= !isWalked(this.puzzle.board) && core.describe(this.puzzle.text).numbered;
    return this.#numbered;
  }

  /** The label of the piece that makes a move, counted from 0. */
  mover(index: number): string {
    const move = this.moves[index];
    this.#movers[index] ??= move ? at(this.after(index).squares, move.from) : "";
    return this.#movers[index];
  }

  /** The cells that a move goes through, counted from 0. Only a glide has any between its ends. */
  route(index: number): readonly Cell[] {
    const move = this.moves[index];
    if (!move) return [];
    const { route } = this.after(index + 1);
    // At a checkpoint no move has just been played.
    return route.length > 0 ? route : playOn(this.after(index), [move]).route;
  }

  /** The position after this many moves. Throws a `Fault` if one of them is illegal. */
  after(count: number): Reached {
    const made = Math.min(count, this.moves.length);
    const known = this.#recent.get(made);
    if (known) return known;
    const position = isWalked(this.puzzle.board)
      ? walk(this.puzzle, this.#bytesUpTo(made))
      : this.#play(made);
    this.#recent.set(made, position);
    for (const old of [...this.#recent.keys()].slice(0, -MOST_RECENT)) this.#recent.delete(old);
    return position;
  }

  /** The moves that can be made after this many. */
  legalAfter(count: number): readonly Move[] {
    const { text, board } = this.puzzle;
    if (isWalked(board)) return core.legalMovesAfter(text, this.#bytesUpTo(count)).moves;
    return core.legalMoves(this.after(count).text).moves;
  }

  #bytesUpTo(count: number): Uint8Array {
    this.#bytes ??= bytesOf(this.moves);
    return this.#bytes.subarray(0, 4 * count);
  }

  #play(count: number): Reached {
    const index = Math.floor(count / CHECKPOINT);
    return playOn(this.#checkpoint(index), this.moves.slice(index * CHECKPOINT, count));
  }

  #checkpoint(index: number): Reached {
    const checkpoints = this.#checkpoints;
    checkpoints[0] ??= core.play(this.puzzle.text, bytesOf([]));
    let position = checkpoints[index] ?? checkpoints.at(-1) ?? checkpoints[0];
    while (checkpoints.length <= index) {
      const end = checkpoints.length * CHECKPOINT;
      position = playOn(position, this.moves.slice(end - CHECKPOINT, end));
      checkpoints.push(position);
    }
    return position;
  }
}

/** A line of moves at one instant. */
export interface LineShown {
  readonly line: Line;
  /** The moves made. It has a fraction while one is under way. */
  readonly time: number;
  /** Whether the moves that are still to come show faintly, where routes are drawn. */
  readonly showsWhole?: boolean;
  /** A solution that costs less than this line. */
  readonly better?: readonly Move[] | undefined;
  /** The puzzle's answer. If that says impossible, the cells that its reason is about are marked. */
  readonly answer?: Answer | undefined;
  /** The ends of a next move that is not legal. */
  readonly illegal?: readonly Cell[] | undefined;
}

/** Every step of a line, from its start to its end. */
export function everyStep({ moves }: Line): number[] {
  return Array.from({ length: moves.length + 1 }, (_, step) => step);
}

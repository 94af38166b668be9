import type { Board } from "../../engine/types";
import { tileNumbers } from "../grid/drawing";
import { isNumbered, looksOf } from "../grid/picture/looks";

const LETTERS = [..."ACDEFGHJKLMNPQRSTUVXYZBW"];

/**
 * The label for a new kind of piece: the next number among tiles, or else a letter whose colour no other piece has.
 * When the colours run out, pieces that look alike show their letters.
 */
export function freshLabel(board: Board, taken: readonly string[]): string | undefined {
  if (isNumbered(taken)) return tileNumbers().find((number) => !taken.includes(number));
  const lookOf = looksOf(board, taken);
  const tones = taken.map((label) => lookOf(label).tone);
  const free = LETTERS.filter((letter) => !taken.includes(letter));
  return free.find((letter) => !tones.includes(lookOf(letter).tone)) ?? free[0];
}

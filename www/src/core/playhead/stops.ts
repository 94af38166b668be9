/** The steps that a clicker goes through, as an author writes them: `0,5,40,end`. */

import { THE_END } from "../../engine/steps";
import { wholeStep } from "./track";

const END = "end";

/** The stops in order, with `THE_END` for the last step. Text that is no such list gives none. */
export function readStops(text: string | null | undefined): number[] | undefined {
  const words = (text ?? "")
    .normalize("NFKC")
    .toLowerCase()
    .match(/[^\s,;、]+/g);
  if (!words?.every((word) => word === END || /^\d+$/.test(word))) return undefined;
  return inOrder(words.map((word) => (word === END ? THE_END : wholeStep(Number(word)))));
}

export function writeStops(stops: readonly number[]): string {
  return inOrder(stops)
    .map((stop) => (stop === THE_END ? END : stop))
    .join();
}

/** The stops of a track whose last step is known. */
export function stopsUpTo(stops: readonly number[], last: number): number[] {
  return inOrder(stops.map((stop) => Math.min(stop, last)));
}

function inOrder(steps: readonly number[]): number[] {
  return [...new Set(steps)].sort((one, other) => one - other);
}

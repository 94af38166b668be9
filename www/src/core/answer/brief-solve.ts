import { run } from "../../engine/client";
import type { Control } from "../../engine/task";
import type { Answer, Options } from "../../engine/types";
import { isAuto, PERIOD_MS } from "./solving";

/**
 * Solves for a file or a printout, which cannot wait for a proof that may never come. A named algorithm has nothing
 * to give before its end, so it gets the ten seconds that a search on the page gets.
 */
export function solveBriefly(
  puzzle: string,
  options: Options,
  seconds: number,
  control: Control,
): Promise<Answer> {
  const timeLimit = isAuto(options) ? seconds : PERIOD_MS / 1000;
  return run("solve", { puzzle, options: { ...options, timeLimit } }, control);
}

import type { Strategy } from "../../engine/catalogue";
import { run } from "../../engine/client";
import { kindOf } from "../../engine/kinds";
import type { Control } from "../../engine/task";
import type { Frame } from "../../engine/types";
import type { Puzzle } from "../../kinds/grid/line";

/** The plain BFS is followed this far. */
const MOST_STEPS = 300_000;

/** The end of the plain BFS that is charted behind a bidirectional search of a board. Other searches have none. */
export async function plainBfs(
  { board, text }: Puzzle,
  { algorithm }: Strategy,
  control: Control,
): Promise<Frame | undefined> {
  if (algorithm !== "bidirectional" || kindOf(board) !== "board") return undefined;
  const request = { puzzle: text, options: { algorithm: "bfs" }, step: MOST_STEPS, count: 1, finish: false };
  return (await run("trace", request, control)).frames[0];
}

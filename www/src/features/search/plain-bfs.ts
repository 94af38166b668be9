import type { Strategy } from "../../engine/catalogue";
import { run } from "../../engine/client";
import type { Control } from "../../engine/task";
import type { Frame } from "../../engine/types";
import { kindOf } from "../../kinds";
import type { Puzzle } from "../../kinds/line";

/** The plain BFS is followed this far. */
const MOST_STEPS = 300_000;

/** Whether this search is charted with a plain BFS behind it. */
export function needsPlainBfs({ board }: Puzzle, { algorithm }: Strategy): boolean {
  return algorithm === "bidirectional" && !kindOf(board).showsRoutes;
}

/** The last frame of that plain BFS. */
export async function plainBfs({ text }: Puzzle, control: Control): Promise<Frame | undefined> {
  const request = { puzzle: text, options: { algorithm: "bfs" }, step: MOST_STEPS, count: 1, finish: false };
  return (await run("trace", request, control)).frames[0];
}

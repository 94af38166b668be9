// A solution's moves leave the wasm, and cross between threads, as bytes. The rest of the page gets objects.

import type { Report } from "./protocol";
import type { Answer, Best, Move, Reply } from "./types";

/** A move is the row and column of its source, and then those of its target. */
const BYTES_A_MOVE = 4;

function movesOf(bytes: Uint8Array): Move[] {
  const moves: Move[] = [];
  for (let at = 0; at < bytes.length; at += BYTES_A_MOVE) {
    moves.push({
      from: [bytes[at] ?? 0, bytes[at + 1] ?? 0],
      to: [bytes[at + 2] ?? 0, bytes[at + 3] ?? 0],
    });
  }
  return moves;
}

type Solution = Pick<Best, "moves">;

function answersIn(reply: Reply): (Answer | null)[] {
  if ("solve" in reply) return [reply.solve];
  if ("trace" in reply) return reply.trace.frames.map((frame) => frame.answer);
  if ("table" in reply) return [reply.table.answer];
  if ("log" in reply) return [reply.log.answer];
  return [];
}

function solutionOf(answer: Answer | null): Solution | undefined {
  if (answer?.status === "solved") return answer;
  return answer?.status === "limit" ? answer.best : undefined;
}

function solutionsIn(report: Report): (Solution | undefined)[] {
  if (report.type === "progress") return [report.best];
  return report.type === "done" ? answersIn(report.reply).map(solutionOf) : [];
}

/** Gives each solution in the report the `Move` objects that its type promises. */
export function unpackMoves(report: Report): void {
  for (const solution of solutionsIn(report)) {
    if (solution?.moves instanceof Uint8Array) solution.moves = movesOf(solution.moves);
  }
}

import { run } from "../../engine/client";
import type { BestScore } from "./score-lines";

/** The engine gets this long for each score. Most boards that anybody has won are proved at once. */
const SECONDS = 1;

/** A file can say anything, so a score from one is refused if the engine proves that no game can reach it. */
export async function isPossibleScore({ text, moves }: BestScore): Promise<boolean> {
  const answer = await run("solve", { puzzle: text, options: { timeLimit: SECONDS } });
  if (answer.status === "impossible") return false;
  return moves >= (answer.status === "solved" ? answer.cost : answer.lowerBound);
}

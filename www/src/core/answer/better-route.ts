import type { Scope } from "../../engine/scope";
import type { Control } from "../../engine/task";
import { Task } from "../../engine/task";
import type { Answer, AnyBoard } from "../../engine/types";
import { kindOf } from "../../kinds";
import type { Puzzle } from "../../kinds/line";
import { solveBriefly } from "./brief-solve";
import { isProved, type Route, routeOf } from "./routes";

const SECONDS = 2;

function isDoubtful(answer: Answer | null | undefined, board: AnyBoard): boolean {
  return answer?.status === "solved" && !answer.optimal && Boolean(kindOf(board).showsRoutes || board.costs);
}

/** The route of the first of these answers, if it is proved to be the best and costs less than that of the second. */
function ifBetter(found: Answer | undefined, answer: Answer | null | undefined): Route | undefined {
  const best = routeOf(found);
  return best && isProved(best) && answer?.status === "solved" && best.cost < answer.cost ? best : undefined;
}

/** What `BetterRoute` comes to show, for a caller that can wait. */
export async function routeBetterThan(
  answer: Answer,
  { text, board }: Puzzle,
  control: Control,
): Promise<Route | undefined> {
  return isDoubtful(answer, board)
    ? ifBetter(await solveBriefly(text, {}, SECONDS, control), answer)
    : undefined;
}

/** The best route, to show beside a worse one that a named search has found in a maze or over costs. */
export class BetterRoute {
  readonly #task: Task<Answer>;
  #text: string | undefined;

  constructor(scope: Scope) {
    this.#task = new Task(scope);
  }

  follow({ text, board }: Puzzle, answer: Answer | null | undefined): void {
    if (text !== this.#text) this.#task.reset();
    this.#text = text;
    if (isDoubtful(answer, board) && this.#task.state.is === "idle")
      void this.#task.start((control) => solveBriefly(text, {}, SECONDS, control));
  }

  /** The route, once it is proved, if it beats this answer. */
  than(answer: Answer | null | undefined): Route | undefined {
    return ifBetter(this.#task.value, answer);
  }
}

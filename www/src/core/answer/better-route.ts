import type { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import type { Answer } from "../../engine/types";
import { kindOf } from "../../kinds";
import type { Puzzle } from "../../kinds/line";
import { solveBriefly } from "./brief-solve";
import { isProved, type Route, routeOf } from "./routes";

const SECONDS = 2;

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
    const isDoubtful =
      answer?.status === "solved" && !answer.optimal && (kindOf(board).showsRoutes || board.costs);
    if (isDoubtful && this.#task.state.is === "idle")
      void this.#task.start((control) => solveBriefly(text, {}, SECONDS, control));
  }

  /** The route, once it is proved, if it beats this answer. */
  than(answer: Answer | null | undefined): Route | undefined {
    const best = routeOf(this.#task.value);
    return best && isProved(best) && answer?.status === "solved" && best.cost < answer.cost
      ? best
      : undefined;
  }
}

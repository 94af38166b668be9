import { run } from "../engine/client";
import type { Advice, Answer } from "../engine/types";
import { Task } from "./task";

/** What is known about the position that a player has reached. It works in the background and never holds up a move. */
export class Coach {
  /** A shortest way on from the position. */
  readonly route: Task<Answer>;
  /** What each legal move would do. */
  readonly advice: Task<Advice>;
  readonly #distances = new Map<string, number>();
  #position: string | undefined;

  constructor(changed: () => void) {
    this.route = new Task(changed);
    this.advice = new Task(changed);
  }

  /** The moves left from a position, given as puzzle text, if it has been solved on the way. */
  distance(position: string | undefined): number | undefined {
    return position === undefined ? undefined : this.#distances.get(position);
  }

  /** Turns to a position, and starts whatever is wanted there and not yet under way. */
  follow(position: string, wanted: { route: boolean; advice: boolean }): void {
    if (position !== this.#position) this.stop();
    this.#position = position;
    if (wanted.route && this.route.state.is === "idle") {
      void this.route.start(async (control) => {
        const answer = await run("solve", { puzzle: position, options: {} }, control);
        if (answer.status === "solved") this.#distances.set(position, answer.length);
        return answer;
      });
    }
    const remaining = this.distance(position);
    if (wanted.advice && remaining && this.advice.state.is === "idle") {
      void this.advice.start((control) => run("coach", { puzzle: position, distance: remaining }, control));
    }
  }

  stop(): void {
    this.route.reset();
    this.advice.reset();
  }
}

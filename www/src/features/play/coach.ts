import { isProved, type Route, type Routes, routeAfter, startsWith } from "../../core/answer/routes";
import { Solving } from "../../core/answer/solving";
import { run } from "../../engine/client";
import type { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import type { Advice, AnyBoard } from "../../engine/types";
import type { Move } from "../../kinds/grid/squares";

/** How the player came to a position. */
export interface Arrival {
  /** The position before, as puzzle text. */
  readonly from: string;
  readonly move: Move;
  readonly board: AnyBoard;
}

/**
 * What is known about the position that a player has reached. It works in the background and never holds up a move.
 *
 * A route is handed on from each position to the next, and gives way only to a better one. So each hint
 * that is followed leaves less to go than the last, and hints cannot go in circles.
 */
export class Coach {
  /** The search from the position. */
  readonly solving: Solving;
  /** What each legal move would do. It needs a proved distance. */
  readonly advice: Task<Advice>;
  #position: string | undefined;
  /**
   * Whether the route from here may be shown at once. It may if it is the rest of a hint's route, or another search
   * has worked on it.
   */
  #vetted = false;
  #offered: Route | undefined;

  constructor(
    scope: Scope,
    private readonly routes: Routes,
  ) {
    this.solving = new Solving(scope, routes, false);
    this.advice = new Task(scope);
  }

  /** The best way on, once it is proved or the search has had a moment to better it. */
  get route(): Route | undefined {
    const known = this.#position === undefined ? undefined : this.routes.get(this.#position);
    return known && (isProved(known) || this.#vetted || this.solving.settled) ? known : undefined;
  }

  /** The cost left from a position, given as puzzle text, if that has been proved. */
  distance(position: string | undefined): number | undefined {
    const route = position === undefined ? undefined : this.routes.get(position);
    return route && isProved(route) ? route.cost : undefined;
  }

  /** The route to point along. While the player looks at it, only a proved one takes its place. */
  hint(): Route | undefined {
    const { route } = this;
    if (!this.#offered || (route && isProved(route))) this.#offered = route;
    return this.#offered;
  }

  /** Turns to a position. `vetted` is whether another search has already spent a while on it. */
  turnTo(position: string, arrival: Arrival | undefined, vetted = false): void {
    if (position !== this.#position) {
      const offered = arrival?.from === this.#position ? this.#offered : undefined;
      this.stop();
      this.#position = position;
      this.#vetted = false;
      if (arrival) this.#handOn(position, arrival, offered);
    }
    this.#vetted ||= vetted;
  }

  /** Starts whatever is wanted at the position and not yet under way. */
  work(wanted: { route: boolean; advice: boolean }): void {
    const position = this.#position;
    if (position === undefined) return;
    const remaining = this.distance(position);
    if (wanted.route && remaining === undefined && this.solving.state.is === "idle") {
      void this.solving.start(position, {});
    }
    if (wanted.advice && remaining && this.advice.state.is === "idle") {
      void this.advice.start((control) => run("coach", { puzzle: position, distance: remaining }, control));
    }
  }

  stop(): void {
    this.#offered = undefined;
    this.solving.reset();
    this.advice.reset();
  }

  #handOn(position: string, { from, move, board }: Arrival, offered: Route | undefined): void {
    for (const route of [offered, this.routes.get(from)]) {
      const after = route && routeAfter(route, move, board);
      if (after) this.routes.learn(position, after);
    }
    this.#vetted = offered !== undefined && startsWith(offered, move);
  }
}

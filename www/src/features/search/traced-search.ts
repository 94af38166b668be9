import { BetterRoute } from "../../core/answer/better-route";
import type { Route } from "../../core/answer/routes";
import type { Context } from "../../core/view";
import type { Strategy } from "../../engine/catalogue";
import { isSearch } from "../../engine/catalogue";
import type { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import type { Frame } from "../../engine/types";
import type { AnyStep } from "./picture/step";
import { stepOfSearch } from "./picture/step";
import { needsPlainBfs, plainBfs } from "./plain-bfs";
import { Tracing } from "./tracing";

/** The search that Steps shows, with the work that it is set against: a plain BFS, and the best route. */
export class TracedSearch {
  readonly tracing: Tracing;
  readonly #plain: Task<Frame | undefined>;
  readonly #better: BetterRoute;

  /** `standIn` is a frame to show until the search's own has arrived. */
  constructor(
    private readonly context: Context,
    scope: Scope,
    readonly strategy: Strategy,
    private readonly standIn: Frame | undefined,
  ) {
    const { puzzle } = context;
    this.tracing = new Tracing({ puzzle: puzzle.text, options: strategy }, scope);
    this.#plain = new Task(scope);
    this.#better = new BetterRoute(scope);
    if (needsPlainBfs(puzzle, strategy)) void this.#plain.start((control) => plainBfs(puzzle, control));
  }

  get frame(): Frame | undefined {
    return this.tracing.frame ?? this.standIn;
  }

  /** The step on show, once a frame has arrived. */
  get step(): AnyStep | undefined {
    const { frame, strategy } = this;
    const { puzzle, language } = this.context;
    if (!frame || !isSearch(strategy.algorithm)) return undefined;
    return stepOfSearch(puzzle.board, strategy, frame, this.tracing.furthest ?? frame, language);
  }

  /** The end of a plain BFS, to set a bidirectional search against. */
  get plain(): Frame | undefined {
    return this.#plain.value;
  }

  /** A route that beats the one which the step on show has found. */
  get better(): Route | undefined {
    return this.#better.than(this.frame?.answer);
  }

  /** How the search has ended, as a class that colours its sentence. */
  get outcome(): string | undefined {
    const answer = this.frame?.answer;
    if (this.better) return "beaten";
    return answer?.status === "solved" && !answer.optimal ? "unproved" : answer?.status;
  }

  sync(): void {
    this.tracing.follow(this.context.playhead.step);
    this.#better.follow(this.context.puzzle, this.tracing.furthest?.answer);
  }
}

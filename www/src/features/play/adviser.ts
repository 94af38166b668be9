import { solveMethod } from "../../core/answer/method";
import type { Route } from "../../core/answer/routes";
import { hidesOptimum } from "../../core/answer/secrecy";
import { isAuto, Solving } from "../../core/answer/solving";
import { searchStatus } from "../../core/answer/standing";
import type { Context } from "../../core/view";
import type { Scope } from "../../engine/scope";
import type { Answer } from "../../engine/types";
import { costOf } from "../../kinds/moves";
import type { Content } from "../../ui/controls";
import { taskStatus } from "../../ui/status";
import { Coach } from "./coach";
import type { Help } from "./controls";
import type { Game } from "./game";
import type { GameScore } from "./scoreboard";
import { gameOf, isCoached, takeHint } from "./state";

/** The searches behind a game: one for the number to beat, and the coach's, which also gives the help. */
export class Adviser {
  readonly coach: Coach;
  /** Help that was asked for in this position. */
  pendingHelp: Help | undefined;
  /** The search from the start, unless the answer already has one. */
  readonly #ownSearch: Solving;

  constructor(
    private readonly context: Context,
    scope: Scope,
  ) {
    this.#ownSearch = new Solving(scope, context.answer.routes);
    this.coach = new Coach(scope, context.answer.routes);
  }

  /** The answer from the start, unless a challenge keeps it back. */
  get answer(): Answer | undefined {
    return hidesOptimum(this.context.state) ? undefined : this.#target.value;
  }

  get hint(): Route | undefined {
    return this.pendingHelp === "hint" ? this.coach.hint() : undefined;
  }

  /** The search that gives the number to beat. */
  get #target(): Solving {
    const { solution } = this.context.answer;
    const shared =
      isAuto(solveMethod(this.context.state)) && solution.route && this.#ownSearch.state.is === "idle";
    return shared ? solution : this.#ownSearch;
  }

  /**
   * Turns to the position after `step` moves. If the space is `tabled`, the distance from there costs nothing to
   * find, so it is always asked for, and the histogram's marker follows the player.
   */
  follow(game: Game, step: number, tabled: boolean): void {
    const { seen, state, puzzle } = this.context;
    if (seen && this.#target.state.is === "idle") void this.#target.start(puzzle.text, {});
    const target = this.#target;
    const move = game.line.moves[step - 1];
    const arrival = move && { from: game.position(step - 1).text, move, board: game.board };
    this.coach.turnTo(game.position(step).text, arrival, step === 0 && target.settled);
    const asked = isCoached(state) || this.pendingHelp !== undefined || tabled;
    const covered = step === 0 && (target.state.is === "working" || target.route !== undefined);
    this.coach.work({
      route: seen && asked && !hidesOptimum(state) && !covered,
      advice: isCoached(state) && seen,
    });
  }

  ask(help: Help): void {
    this.context.dispatch(takeHint);
    this.pendingHelp = help;
    if (!this.coach.route && this.coach.solving.state.is !== "working") this.coach.stop();
    this.context.changed();
  }

  stop(): void {
    this.#ownSearch.reset();
    this.coach.stop();
  }

  scoreAfter(game: Game, made: number): GameScore {
    const { state } = this.context;
    const { bySolver, help, finishProved } = gameOf(state);
    const moves = game.line.moves.slice(0, made);
    const solvers = new Set(bySolver.filter((index) => index < made));
    return {
      board: game.board,
      moves,
      spent: costOf(game.board, moves),
      solvers: moves.filter((_, index) => solvers.has(index)),
      isSolversLast: solvers.has(made - 1),
      helped: help !== "none",
      target: this.#target.route,
      hidden: hidesOptimum(state),
      coached: isCoached(state),
      remaining: this.coach.route,
      before: made > 0 ? this.coach.distance(game.position(made - 1).text) : undefined,
      finishProved,
    };
  }

  /** The search for help that is awaited, else the search from the start. */
  progress(): Content {
    const { puzzle, language, answer } = this.context;
    const { solving, route } = this.coach;
    if (this.pendingHelp && !route && solving.state.is !== "idle") return taskStatus(solving, language);
    const target = this.#target;
    const resume = (): void => void (target === answer.solution ? answer.solve() : target.resume());
    return searchStatus(target, puzzle.board, language, resume);
  }
}

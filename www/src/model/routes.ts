import type { Answer, Best, Limit, Outcome } from "../engine/types";
import { type Move, sameCell } from "./squares";

/** The best way known from a position to the goal. */
export interface Route {
  readonly moves: readonly Move[];
  /** No way is shorter than this. */
  readonly lowerBound: number;
}

export function isProved({ moves, lowerBound }: Route): boolean {
  return moves.length <= lowerBound;
}

/** An answer's solution, proved or not, if it has one. */
export function routeOf(answer: Answer | undefined): Route | undefined {
  if (answer?.status === "solved")
    return { moves: answer.moves, lowerBound: answer.optimal ? answer.cost : 0 };
  if (answer?.status !== "limit" || !answer.best) return undefined;
  return { moves: answer.best.moves, lowerBound: answer.lowerBound };
}

/** A route as the engine would report it, had it stopped there for this reason. */
export function outcomeOf(route: Route, reason: Limit): Outcome {
  const moves = route.moves.map(({ from, to }): Best["moves"][number] => ({ from: [...from], to: [...to] }));
  const best = { length: moves.length, cost: moves.length, moves };
  if (isProved(route)) return { status: "solved", optimal: true, ...best };
  return { status: "limit", reason, lowerBound: route.lowerBound, best };
}

/** Pools an answer with what was known of its position. One that stopped at a limit comes back with the better of each bound. */
export function withKnown(answer: Answer, position: string, routes: Routes): Answer {
  const found = routeOf(answer);
  if (found) routes.learn(position, found);
  if (answer.status !== "limit") return answer;
  routes.raiseBound(position, answer.lowerBound);
  const known = routes.get(position);
  const { reason, algorithm, stats, notes } = answer;
  return known ? { ...outcomeOf(known, reason), algorithm, stats, notes } : answer;
}

export function startsWith({ moves: [first] }: Route, { from, to }: Move): boolean {
  return sameCell(from, first?.from) && sameCell(to, first?.to);
}

/** What a route becomes after a move. Any move can be taken back, so none changes the distance by more than one. */
export function routeAfter(route: Route, move: Move): Route {
  const back = { from: move.to, to: move.from };
  const moves = startsWith(route, move) ? route.moves.slice(1) : [back, ...route.moves];
  return { moves, lowerBound: Math.max(route.lowerBound - 1, 0) };
}

/** The best route known from each position, by its puzzle text. What is known only ever improves. */
export class Routes {
  readonly #routes = new Map<string, Route>();

  get(position: string): Route | undefined {
    return this.#routes.get(position);
  }

  /** Of two equally long routes the earlier stays, since somebody may be following it. */
  learn(position: string, route: Route): void {
    const known = this.#routes.get(position) ?? route;
    this.#routes.set(position, {
      moves: route.moves.length < known.moves.length ? route.moves : known.moves,
      lowerBound: Math.max(route.lowerBound, known.lowerBound),
    });
  }

  raiseBound(position: string, lowerBound: number): void {
    const known = this.#routes.get(position);
    if (known) this.learn(position, { ...known, lowerBound });
  }

  clear(): void {
    this.#routes.clear();
  }
}

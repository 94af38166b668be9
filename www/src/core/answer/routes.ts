import type { Answer, AnyBoard, Best, Limit, Outcome } from "../../engine/types";
import { exactly } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { type Move, sameCell } from "../../kinds/grid/squares";
import { costOf } from "../../kinds/moves";
import { untitled } from "../deck";

/** The best way known from a position to the goal. */
export interface Route {
  readonly moves: readonly Move[];
  readonly cost: number;
  /** No way costs less than this. */
  readonly lowerBound: number;
}

export function isProved({ cost, lowerBound }: Route): boolean {
  return cost <= lowerBound;
}

/** An answer's solution, proved or not, if it has one. */
export function routeOf(answer: Answer | undefined): Route | undefined {
  if (answer?.status === "solved")
    return { moves: answer.moves, cost: answer.cost, lowerBound: answer.optimal ? answer.cost : 0 };
  if (answer?.status !== "limit" || !answer.best) return undefined;
  return { moves: answer.best.moves, cost: answer.best.cost, lowerBound: answer.lowerBound };
}

/** A route as the engine would report it, had it stopped there for this reason. */
export function outcomeOf(route: Route, reason: Limit): Outcome {
  const moves = route.moves.map(({ from, to }): Best["moves"][number] => ({ from: [...from], to: [...to] }));
  const best = { length: moves.length, cost: route.cost, moves };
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

/** What a route becomes after a move, unless the move leaves it with no way back. No move lowers the distance by more than it costs. */
export function routeAfter(route: Route, move: Move, board: AnyBoard): Route | undefined {
  const paid = costOf(board, [move]);
  const lowerBound = Math.max(exactly(route.lowerBound - paid), 0);
  if (startsWith(route, move))
    return { moves: route.moves.slice(1), cost: exactly(route.cost - paid), lowerBound };
  const back = kindOf(board).moveBack(board, move);
  return (
    back && { moves: [back, ...route.moves], cost: exactly(route.cost + costOf(board, [back])), lowerBound }
  );
}

/** The positions that are remembered have this many characters at most. Only a long walk in a large maze has more. */
const MOST_CHARACTERS = 20_000_000;

/** The best route known from each position, by its puzzle text, whatever the title. A route that is kept only improves. */
export class Routes {
  readonly #routes = new Map<string, Route>();

  get(position: string): Route | undefined {
    return this.#routes.get(untitled(position));
  }

  /** Of two equally good routes the earlier stays, since somebody may be following it. */
  learn(text: string, route: Route): void {
    const position = untitled(text);
    const known = this.#routes.get(position) ?? route;
    const { moves, cost } = route.cost < known.cost ? route : known;
    this.#routes.set(position, { moves, cost, lowerBound: Math.max(route.lowerBound, known.lowerBound) });
    if (this.#routes.size * position.length > MOST_CHARACTERS) {
      // The first route is never dropped. It is the one from the start, and gives a game its number to beat.
      const [, oldest] = this.#routes.keys();
      if (oldest !== undefined) this.#routes.delete(oldest);
    }
  }

  raiseBound(position: string, lowerBound: number): void {
    const known = this.get(position);
    if (known) this.learn(position, { ...known, lowerBound });
  }

  clear(): void {
    this.#routes.clear();
  }
}

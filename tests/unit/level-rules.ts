/** The rules of Sokoban and of dots, written again from a level's text, so that the solver is not its own judge. */

import type { Move } from "../../www/src/kinds/grid/squares";

/** A cell is `row * WIDTH + column`. */
const WIDTH = 100;
export const cellAt = ([row, column]: readonly number[]): number => row * WIDTH + column;
export const WAYS = [1, -1, WIDTH, -WIDTH];

/** `things` are the boxes, or the dots that are left, in order. */
export interface Position {
  readonly player: number;
  readonly things: readonly number[];
}

export class Level {
  readonly floor: number[];
  readonly targets: number[];
  readonly start: Position;
  readonly #isSokoban: boolean;

  constructor(text: string) {
    const rows = text.split("level:\n")[1].split("\n");
    const cellsWith = (symbols: string) =>
      rows.flatMap((line, row) =>
        [...line].flatMap((symbol, column) => (symbols.includes(symbol) ? [cellAt([row, column])] : [])),
      );
    this.#isSokoban = text.includes("rules: sokoban\n");
    this.floor = cellsWith(" -@$.*+P");
    this.targets = this.#isSokoban ? cellsWith(".*+") : [];
    this.start = { player: cellsWith("@+P")[0], things: cellsWith(this.#isSokoban ? "$*" : ".") };
  }

  /** Gives nothing if the step is not legal. */
  step({ player, things }: Position, way: number): Position | undefined {
    const [to, beyond] = [player + way, player + 2 * way];
    if (!WAYS.includes(way) || !this.floor.includes(to)) return undefined;
    if (!things.includes(to)) return { player: to, things };
    const others = things.filter((cell) => cell !== to);
    if (!this.#isSokoban) return { player: to, things: others };
    if (!this.floor.includes(beyond) || things.includes(beyond)) return undefined;
    return { player: to, things: [...others, beyond].sort((one, other) => one - other) };
  }

  isWon({ things }: Position): boolean {
    return things.every((cell) => this.targets.includes(cell));
  }

  isSolvedBy(moves: readonly Move[]): boolean {
    let position = this.start;
    for (const move of moves) {
      const [from, to] = [move.from, move.to].map(cellAt);
      position = from === position.player && this.step(position, to - from);
      if (!position) return false;
    }
    return this.isWon(position);
  }

  /** Breadth first. `mayPush` is asked before each step onto a box or a dot. */
  *reach(start: Position, mayPush = (_from: number, _to: number) => true) {
    const keyOf = ({ player, things }: Position) => `${player} ${things}`;
    const found = new Map([[keyOf(start), { ...start, steps: 0 }]]);
    for (const position of found.values()) {
      yield position;
      for (const way of WAYS) {
        const next = this.step(position, way);
        if (!next || found.has(keyOf(next))) continue;
        if (next.things === position.things || mayPush(next.player, next.player + way))
          found.set(keyOf(next), { ...next, steps: position.steps + 1 });
      }
    }
  }

  canWin(start: Position, mayPush?: (from: number, to: number) => boolean): boolean {
    for (const position of this.reach(start, mayPush)) if (this.isWon(position)) return true;
    return false;
  }

  /** The positions straight after each push that can be the first. */
  firstPushes(): Position[] {
    return [...this.reach(this.start, () => false)]
      .flatMap((position) => WAYS.map((way) => this.step(position, way)))
      .filter((next) => next && next.things !== this.start.things);
  }

  /** The steps to each cell that the player could walk to, with only the walls in the way. */
  stepsFrom(player: number): Map<number, number> {
    return new Map([...this.reach({ player, things: [] })].map((one) => [one.player, one.steps]));
  }

  /** The floor that lies within the walls. */
  get inside(): number[] {
    return [...this.stepsFrom(this.start.player).keys()];
  }

  /** Rows plus columns. */
  toNearestTarget(cell: number): number {
    const rowOf = (one: number) => Math.floor(one / WIDTH);
    const apart = (target: number) =>
      Math.abs(rowOf(target) - rowOf(cell)) + Math.abs((target % WIDTH) - (cell % WIDTH));
    return Math.min(...this.targets.map(apart));
  }

  /** The steps of always going to the nearest dot, if every tie falls as well as it can. */
  nearestFirst({ player, things } = this.start): number {
    if (things.length === 0) return 0;
    const steps = this.stepsFrom(player);
    const least = Math.min(...things.map((dot) => steps.get(dot)));
    const onFrom = (dot: number) =>
      this.nearestFirst({ player: dot, things: things.filter((one) => one !== dot) });
    return least + Math.min(...things.filter((dot) => steps.get(dot) === least).map(onFrom));
  }
}

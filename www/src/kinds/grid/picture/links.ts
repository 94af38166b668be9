/** The distances that a heuristic adds up on a level. Each is a line along the way that it measures, with its length. */

import { type SVGTemplateResult, svg } from "lit";
import { remembered } from "../../../engine/remembered";
import type { Board, Trip } from "../../../engine/types";
import { at, type Cell, offsetOf, sameCell, shifted, WALL } from "../squares";
import type { Mark, Scene } from "./scene";

const STEPS: readonly Cell[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
/** Lines that share a corridor run side by side, each this part of a cell from its middle. */
const LANES = [0, 0.2, -0.2];
/** A large number covers whatever is nearer to it than this many cells. */
const NUMBER_REACH = 0.8;

interface Link {
  readonly length: number;
  /** The places that its line goes through. In a side lane, all but its ends lie off the middles of the cells. */
  readonly points: readonly Cell[];
  /** The places on the line where its length could stand, the best first. */
  readonly spots: readonly Cell[];
}

/**
 * The cells of a way that is as long as a trip says. A box can take a step only if there is floor behind it to push
 * from. There is no such way if the heuristic ignores walls and one is in between, or if the box can never get
 * there.
 */
function wayOf({ start, rules }: Board, { from, to, length }: Trip): Cell[] | undefined {
  const isFloor = (cell: Cell): boolean =>
    start[cell[0]]?.[cell[1]] !== undefined && at(start, cell) !== WALL;
  const parents = new Map<string, Cell | undefined>([[`${from}`, undefined]]);
  const queue: Cell[] = [from];
  for (const cell of queue) {
    if (sameCell(cell, to)) break;
    for (const step of STEPS) {
      const next = shifted(cell, step);
      const isBlocked =
        !isFloor(next) || (rules === "sokoban" && !isFloor(shifted(cell, [-step[0], -step[1]])));
      if (isBlocked || parents.has(`${next}`)) continue;
      parents.set(`${next}`, cell);
      queue.push(next);
    }
  }
  const way: Cell[] = [];
  for (let cell: Cell | undefined = to; cell; cell = parents.get(`${cell}`)) way.push(cell);
  return way.length === length + 1 ? way.reverse() : undefined;
}

function between(one: Cell, other: Cell): Cell {
  return [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
}

/** The middle of each step of a way. Two ways share a step if they have one of these in common. */
function middlesOf(way: readonly Cell[]): Cell[] {
  return way.slice(1).map((cell, index) => between(way[index] ?? cell, cell));
}

/** A length stands near the middle of its line, and if it can, on a step that no other line shares. */
export const linksOf = remembered(({ board, links: trips = [] }: Scene): Link[] => {
  const ways = trips.map((trip) => wayOf(board, trip) ?? [trip.from, trip.to]);
  const lanesOnStep = new Map<string, number[]>();
  const lanesOn = (middle: Cell): number[] => lanesOnStep.get(`${middle}`) ?? [];
  const lanes = ways.map((way) => {
    const middles = middlesOf(way);
    const taken = middles.flatMap(lanesOn);
    const lane = LANES.find((one) => !taken.includes(one)) ?? 0;
    for (const middle of middles) lanesOnStep.set(`${middle}`, [...lanesOn(middle), lane]);
    return lane;
  });
  return ways.map((way, index) => {
    const lane = lanes[index] ?? 0;
    const inLane = (cell: Cell): Cell => shifted(cell, [lane, lane]);
    const ranked = middlesOf(way)
      .map((middle, step) => ({
        middle,
        rank: lanesOn(middle).length * way.length + Math.abs(step + 1 - way.length / 2),
      }))
      .sort((one, other) => one.rank - other.rank);
    return {
      length: trips[index]?.length ?? 0,
      points: way.map((cell, step) => (step === 0 || step === way.length - 1 ? cell : inLane(cell))),
      spots: ranked.map(({ middle }) => inLane(middle)),
    };
  });
});

export function levelLinks(scene: Scene): SVGTemplateResult {
  const lines = linksOf(scene).map(
    ({ points }) =>
      `M${points.map(([row, column]) => `${Math.round(column * 100) + 50} ${Math.round(row * 100) + 50}`).join("L")}`,
  );
  return svg`<path class="links" d=${lines.join("")} />`;
}

/** A length is written large unless it would then cover a piece, the end of its line or another length. */
export function lengthMarks(scene: Scene): Mark[] {
  // Among many dots, most links are one step long, and look it.
  const told = linksOf(scene).filter(({ length }) => length > 1 || scene.board.rules === "sokoban");
  const taken = scene.pieces.map(({ cell }) => cell);
  return told.map(({ points, spots, length }) => {
    const others = [...taken, ...points.slice(-1)];
    const clear = spots.find((spot) =>
      others.every((other) => Math.hypot(...offsetOf({ from: spot, to: other })) >= NUMBER_REACH),
    );
    const cell = clear ?? spots[0] ?? [0, 0];
    taken.push(cell);
    return {
      cell,
      badge: { text: `${length}`, kind: "length", centred: true, isLarge: clear !== undefined },
    };
  });
}

// Measurements, and how they are held against their targets.

import assert from "node:assert/strict";

/** @typedef {{ met: boolean, value: string, target: string, detail: string }} Figure */
/** @typedef {{ title: string, default: () => Promise<Figure[]> }} Row */
/**
 * @typedef {{
 *   length?: number,
 *   optimal?: boolean,
 *   best?: { length: number },
 *   algorithm: string,
 *   stats: { expanded: number, generated: number },
 * }} Answer
 */
/** @typedef {{ answer: Answer, milliseconds: number }} Solve */
/** @typedef {{ name: string, lengths: number[], milliseconds: number }} Baseline */

const number = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;

/** @param {number} milliseconds */
export const time = (milliseconds) => `${number(milliseconds)} ms`;

/** @param {number} bytes */
export const megabytes = (bytes) => bytes / 2 ** 20;

/** @type {(value: number, target: number, unit: string, detail: string) => Figure} */
export const atLeast = (value, target, unit, detail) => ({
  met: value >= target,
  value: `${number(value)}${unit}`,
  target: `at least ${number(target)}`,
  detail,
});

/** @type {typeof atLeast} */
export const atMost = (value, target, unit, detail) => ({
  met: value <= target,
  value: `${number(value)}${unit}`,
  target: `at most ${number(target)}`,
  detail,
});

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** @param {Solve[]} solves */
export const totalTime = (solves) => solves.reduce((sum, solve) => sum + solve.milliseconds, 0);

/**
 * A time counts only if its answer is right.
 * @param {Solve[]} solves
 * @param {number[]} lengths
 */
export function expectShortest(solves, lengths) {
  const proved = solves.map(({ answer }) => answer.optimal && answer.length);
  assert.deepEqual(proved, lengths);
}

/**
 * How much faster Fewest was than a baseline, on boards of one depth.
 * @type {(solves: Solve[], baseline: Baseline, depth: number, target: number) => Figure}
 */
export function speedUp(solves, baseline, depth, target) {
  const lengths = solves.map(() => depth);
  expectShortest(solves, lengths);
  assert.deepEqual(baseline.lengths, lengths, baseline.name);
  const ours = totalTime(solves) / solves.length;
  const theirs = baseline.milliseconds / solves.length;
  const detail = `depth ${depth}: ${time(ours)} a board; ${baseline.name}: ${time(theirs)}`;
  return atLeast(theirs / ours, target, "x faster", detail);
}

// Builds the command line and the harness in benches/native, and runs the harness.

import { output, stop } from "../shell.mjs";

/** @typedef {import("./figures.mjs").Baseline} Baseline */
/** @typedef {import("./figures.mjs").Solve} Solve */
/**
 * @typedef {{
 *   "plain-bfs": { milliseconds: number, depths: string[][], random: string[] },
 *   textbook: Baseline,
 *   pathfinding: Baseline,
 *   "fresh-solvers": Solve[],
 *   "one-solver": Solve[],
 *   named: Solve[],
 *   observer: { milliseconds: number, baseline: number },
 *   process: { milliseconds: number, bytes: number },
 * }} Results
 */

/** @type {(command: string[], input?: string) => string} */
const printed = (command, input) =>
  output(command, { input, maxBuffer: 2 ** 28, stdio: ["pipe", "pipe", "inherit"] }) ??
  stop(`Failed: ${command.join(" ")}`);

const BUILD = "cargo build --release --bin fewest --bench native --message-format json-render-diagnostics";
/** @type {{ target?: { name: string }, executable?: string }[]} */
const artifacts = printed(BUILD.split(" "))
  .split("\n")
  .map((line) => JSON.parse(line));

/** @param {string} name */
const executable = (name) =>
  artifacts.find((artifact) => artifact.executable && artifact.target?.name === name)?.executable ??
  stop(`Cargo built no program called ${name}.`);

export const commandLine = executable("fewest");

/**
 * @template {keyof Results} Name
 * @param {Name} name
 * @param {string[]} [puzzles]
 * @param {string[]} [args]
 * @returns {Results[Name]}
 */
export function native(name, puzzles, args = []) {
  return JSON.parse(printed([executable("native"), name, ...args], JSON.stringify(puzzles)));
}

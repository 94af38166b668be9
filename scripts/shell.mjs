// Running other programs from the scripts.

import { spawnSync } from "node:child_process";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

export const root = dirname(dirname(fileURLToPath(import.meta.url)));
export const dist = resolve(root, process.env.FEWEST_DIST || "dist");
export const generated = join(root, "www", "generated");

/**
 * Ends the script with a message and no stack trace.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program with its output shown, and tells whether it succeeded.
 * @param {string[]} command
 * @param {Options} [options]
 */
export function attempt([program = "", ...args], options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/**
 * Runs a program with its output shown, and ends the script if it fails.
 * @param {string[]} command
 * @param {Options} [options]
 */
export function run(command, options) {
  if (!attempt(command, options)) stop(`Failed: ${command.join(" ")}`);
}

/**
 * What a program prints, or nothing if it is missing or fails.
 * @param {string[]} command
 * @param {Options} [options]
 */
export function output([program = "", ...args], options = {}) {
  const result = spawnSync(program, args, { cwd: root, ...options, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

// Finding and installing the system's programs that the tests need.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, output, stop } from "../shell.mjs";

/**
 * The file that a setting names, else the first of `names` on the PATH, else the first of `places`.
 * @param {{ setting: string, names: string[], places: string[] }} where
 */
export function findProgram({ setting, names, places }) {
  const chosen = process.env[setting];
  if (chosen) return existsSync(chosen) ? chosen : stop(`${setting} names no file: ${chosen}`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const installed = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  // On Ubuntu a browser's command can be a stub that only asks for a snap, so a candidate has to run.
  const working = installed.find((path) => existsSync(path) && output([path, "--version"]));
  return working ?? places.find((path) => existsSync(path));
}

/**
 * Does nothing unless run as root on a system with apt.
 * @param {string[]} packages
 */
export function installWithApt(...packages) {
  if (process.getuid?.() !== 0 || !attempt(["apt-get", "update", "-qq"])) return;
  attempt(["apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

/**
 * Tries each installer until the program is found, and otherwise stops with the advice.
 * @param {{ name: string, find: () => string | undefined, installers: (() => void)[], advice: string }} program
 */
export function ensureProgram({ name, find, installers, advice }) {
  for (const install of installers) {
    if (find()) return;
    console.log(`Installing ${name}`);
    install();
  }
  if (!find()) stop(advice);
}

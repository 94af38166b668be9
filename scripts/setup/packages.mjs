// The npm packages. Scripts import none of them statically until `ensurePackages` has run.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../shell.mjs";

/** @param {string[]} path */
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

/** Installs the packages, unless each one that the project names is there at its locked version. */
export function ensurePackages() {
  const { dependencies, devDependencies } = readJson("package.json");
  const locked = existsSync(join(root, "package-lock.json")) ? readJson("package-lock.json").packages : {};
  const ready = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    if (!existsSync(join(root, folder, "package.json"))) return false;
    return !locked[folder] || locked[folder].version === readJson(folder, "package.json").version;
  });
  if (ready) return;
  console.log("Installing npm packages");
  // On Windows npm is a batch file, which only a shell can start.
  run(["npm", "install", "--include=dev", "--ignore-scripts", "--no-save", "--no-audit", "--no-fund"], {
    shell: process.platform === "win32",
  });
}

/**
 * The command that starts a program of an installed package.
 * @param {string} name
 * @param {string} program
 */
export function packageCommand(name, program) {
  const { bin } = readJson("node_modules", name, "package.json");
  return [process.execPath, join(root, "node_modules", name, bin[program])];
}

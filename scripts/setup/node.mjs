// The test tools need a later Node than the package does, and on an earlier one they fail obscurely.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, stop } from "../shell.mjs";

/**
 * Why the tests cannot run on a version of Node, if they cannot. It runs before any package is installed,
 * so it reads the range in `devEngines` for itself: `^MAJOR.MINOR` or `>=MAJOR.MINOR`, with `||` between.
 * @param {string} version
 */
export function nodeTrouble(version) {
  /** @type {string} */
  const range = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).devEngines.runtime.version;
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const allowed = [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, first, second]) => ({
    major: Number(first),
    minor: Number(second),
    orLater: sign === ">=",
  }));
  const fits = allowed.some((least) =>
    major === least.major ? minor >= least.minor : least.orLater && major > least.major,
  );
  if (fits) return undefined;
  const names = allowed.map((least) => `${least.major}.${least.minor}+`).join(", ");
  return `The tests need one of Node ${names}, and this is ${version}. Install one from https://nodejs.org`;
}

export function ensureNode() {
  const trouble = nodeTrouble(process.versions.node);
  if (trouble) stop(trouble);
}

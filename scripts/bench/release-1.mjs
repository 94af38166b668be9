// Release 1's command line, built from this repository's history, to measure against in the same run.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, root, run } from "../shell.mjs";

const COMMIT = "09a87df";
const folder = join(root, "target", "release-1");

/** The program, or nothing if this copy of the repository lacks that commit. */
export function release1() {
  const program = join(folder, "target", "release", process.platform === "win32" ? "fewest.exe" : "fewest");
  if (existsSync(program)) return program;
  if (!existsSync(folder)) run(["git", "clone", "--quiet", "--no-checkout", root, folder]);
  if (!attempt(["git", "-C", folder, "checkout", "--quiet", COMMIT])) return undefined;
  run(["cargo", "build", "--quiet", "--release", "--manifest-path", join(folder, "Cargo.toml")]);
  return program;
}

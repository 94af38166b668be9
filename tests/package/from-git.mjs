// `npm run test:install` installs the last commit as a stranger would. Each test builds from nothing.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.mjs";
import { GUARINI, installAndUse, runIn, temporaryFolder } from "./consumer.mjs";

const repository = pathToFileURL(root).href;

test("npm installs a working package from git", (context) =>
  installAndUse(context, temporaryFolder(context), `git+${repository}`));

test("cargo installs a working command from git", (context) => {
  const folder = temporaryFolder(context);
  runIn(folder, "cargo", "install", "--quiet", "--locked", "--root", folder, "--git", repository, "fewest");
  writeFileSync(join(folder, "puzzle.txt"), GUARINI);
  const answer = runIn(folder, join(folder, "bin/fewest"), "solve", "--json", "puzzle.txt");
  assert.equal(JSON.parse(answer).length, 16);
});

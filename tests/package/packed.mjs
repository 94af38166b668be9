// Checks of the dist/ that is already built.

import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "../../scripts/build/page.mjs";
import { root } from "../../scripts/shell.mjs";
import { installAndUse, runIn, temporaryFolder } from "./consumer.mjs";

test("fewest.js holds no export, lesson or app code", async () => {
  const { sources: paths } = await compile("www/src/fewest.ts");
  assert.ok(paths.includes("www/src/element/puzzle.ts"));
  const strays = paths.filter((path) => /\/(export|lessons?|app|gifenc|uqr)[/.]/.test(path));
  assert.deepEqual(strays, []);
});

test("the packed package solves, has types, and serves the app", async (context) => {
  const folder = temporaryFolder(context);
  const packed = runIn(root, "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder);
  await installAndUse(context, folder, `./${packed}`);
});

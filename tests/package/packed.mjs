// Checks of the dist/ that is already built.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sources } from "../../scripts/build/size.mjs";
import { root } from "../../scripts/shell.mjs";
import { installAndUse, runIn, temporaryFolder } from "./consumer.mjs";

test("fewest.js holds no export, lesson or app code", async () => {
  const paths = (await sources()).filter(({ bytes }) => bytes > 0).map(({ path }) => path);
  assert.ok(paths.includes("www/src/elements/puzzle.ts"));
  const strays = paths.filter((path) => /\/(export|lessons?|app|gifenc|uqr)[/.]/.test(path));
  assert.deepEqual(strays, []);
});

test("the packed package solves, has types, and serves the app", async (context) => {
  const folder = temporaryFolder(context);
  const packed = runIn(root, "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder);
  await installAndUse(context, folder, `./${packed}`);
});

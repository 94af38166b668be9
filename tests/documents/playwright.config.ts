import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config";
import { root } from "../../scripts/shell.mjs";

/** Every file and its PDF are left in `outputDir`, to be looked at. */
export default defineConfig({
  ...browserTests,
  testDir: ".",
  outputDir: join(root, "test-results", "documents"),
  timeout: 180_000,
});

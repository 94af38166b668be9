import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/setup/chromium.mjs";
import { dist } from "./scripts/shell.mjs";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "[^.]*.spec.ts",
  outputDir: process.env.FEWEST_DIST ? `${dist}-test-results` : "test-results",
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--no-first-run",
      ],
    },
  },
});

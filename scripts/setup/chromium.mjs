// The browser that most tests, the benchmark and the film drive.

import { chromium } from "@playwright/test";
import { attempt } from "../shell.mjs";
import { packageCommand } from "./packages.mjs";
import { ensureProgram, findProgram, installWithApt } from "./programs.mjs";

/**
 * The setting FEWEST_CHROMIUM, else a browser on the PATH, else Playwright's own. The headless shell comes
 * first: the whole browser starts two more pages of its own for each test, which doubles the suite's time.
 */
export const findChromium = () =>
  findProgram({
    setting: "FEWEST_CHROMIUM",
    names: [
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
    ],
    places: [chromium.executablePath()],
  });

const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

export const launchChromium = () => chromium.launch({ executablePath: findChromium(), args: OFFLINE });

function installWithPlaywright() {
  attempt([...packageCommand("@playwright/test", "playwright"), "install", "chromium"], { timeout: 600_000 });
}

export const ensureChromium = () =>
  ensureProgram({
    name: "Chromium",
    find: findChromium,
    installers: [
      () => installWithApt("chromium-headless-shell", "fonts-noto-cjk"),
      () => installWithApt("chromium", "fonts-noto-cjk"),
      installWithPlaywright,
    ],
    advice: "The browser tests need Chromium or Chrome. Install one, or set FEWEST_CHROMIUM to its path.",
  });

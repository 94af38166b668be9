// The browser that the tests drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { attempt, output, stop } from "../shell.mjs";
import { packageCommand } from "./packages.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The setting FEWEST_CHROMIUM, else a browser on the PATH, else Playwright's own. */
export function findChromium() {
  const chosen = process.env.FEWEST_CHROMIUM;
  if (chosen) return existsSync(chosen) ? chosen : stop(`FEWEST_CHROMIUM names no file: ${chosen}`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const installed = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  // Ubuntu's chromium-browser can be a stub that only asks for a snap, so a candidate has to run.
  const working = installed.find((path) => existsSync(path) && output([path, "--version"]));
  return working ?? [chromium.executablePath()].find((path) => existsSync(path));
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !attempt(["apt-get", "update", "-qq"])) return;
  attempt(["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-noto-cjk"], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

function installWithPlaywright() {
  attempt([...packageCommand("@playwright/test", "playwright"), "install", "chromium"], { timeout: 600_000 });
}

export function ensureChromium() {
  for (const install of [installWithApt, installWithPlaywright]) {
    if (findChromium()) return;
    console.log("Installing Chromium");
    install();
  }
  if (findChromium()) return;
  stop("The browser tests need Chromium or Chrome. Install one, or set FEWEST_CHROMIUM to its path.");
}

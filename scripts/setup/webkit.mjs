// WebKitGTK, which shares its engine with Safari, and the virtual screen that it needs.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { stop } from "../shell.mjs";
import { installWithApt } from "./programs.mjs";
import { maySkip } from "./skipping.mjs";

/**
 * Neither program has `--version`, by which other programs are found.
 * @param {string} name
 */
const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

export function findWebKit() {
  const driver = onPath("WebKitWebDriver");
  const screen = onPath("Xvfb");
  return driver && screen ? { driver, screen } : undefined;
}

const ADVICE = "on Debian: sudo apt-get install webkit2gtk-driver xvfb";

/** Many systems have no WebKitGTK to install, so only CI on Linux insists on it. */
export function whySkipWebKit() {
  if (findWebKit() || (process.env.CI && process.platform === "linux")) return false;
  return `The WebKit tests are skipped: they need WebKitGTK, on Linux (${ADVICE}).`;
}

export function ensureWebKit() {
  if (findWebKit() || process.platform !== "linux" || maySkip()) return;
  console.log("Installing WebKit");
  installWithApt("webkit2gtk-driver", "xvfb");
  if (!findWebKit() && !whySkipWebKit()) stop(`The WebKit tests need WebKitGTK (${ADVICE}).`);
}

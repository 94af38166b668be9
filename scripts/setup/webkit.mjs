// WebKitGTK, which shares its engine with Safari, and the virtual screen that it needs.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installWithApt } from "./programs.mjs";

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

/** WebKitGTK exists only for Linux, so a system without it skips its tests, and says so. */
export function installWebKit() {
  if (findWebKit() || process.platform !== "linux") return;
  console.log("Installing WebKit");
  installWithApt("webkit2gtk-driver", "xvfb");
}

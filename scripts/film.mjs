// `npm run film` makes the README's moving picture from the app that was last built.

import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages } from "./setup/packages.mjs";
import { dist, root, stop } from "./shell.mjs";

const FILM = "docs/film.gif";

if (!existsSync(join(dist, "index.html"))) stop(`There is no app in ${dist}. Run: npm run build`);
ensurePackages();
const { ensureChromium, launchChromium } = await import("./setup/chromium.mjs");
const { gifOf } = await import("./film/gif.mjs");
const { shootScenes } = await import("./film/scenes.mjs");

ensureChromium();
const browser = await launchChromium();
try {
  const frames = await shootScenes(browser);
  const gif = await gifOf(frames, await browser.newPage());
  writeFileSync(join(root, FILM), gif);
  const seconds = frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0) / 1000;
  console.log(`${FILM}: ${frames.length} frames, ${seconds} s, ${Math.round(gif.length / 1000)} KB`);
} finally {
  await browser.close();
}

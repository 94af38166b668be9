// `npm run pictures` does each guide's first example in the app that was last built, and saves a picture of its end.

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { writeWhole } from "./build/files.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { dist, root, stop } from "./shell.mjs";

const VIEWPORT = { width: 1280, height: 720 };
const LOCALES = { en: "en-US", zh: "zh-CN" };
/** The app holds the pictures, so they are kept small. */
const QUALITY = 80;

if (!existsSync(join(dist, "index.html"))) stop(`There is no app in ${dist}. Run: npm run build`);
ensurePackages();
const { ensureChromium, launchChromium } = await import("./setup/chromium.mjs");
const { GUIDE_FOLDERS, picturePath } = await import("./build/guides.mjs");
const { EXAMPLES } = await import("./pictures/examples.mjs");
const { showInTerminal } = await import("./pictures/terminal.mjs");

const scenes = Object.entries({ ...EXAMPLES, "command-line": showInTerminal });
const wanted = process.argv.slice(2);

ensureChromium();
const browser = await launchChromium();
try {
  for (const [id, perform] of scenes.filter(([id]) => wanted.length === 0 || wanted.includes(id))) {
    for (const lang of /** @type {const} */ (["en", "zh"])) {
      const page = await browser.newPage({
        viewport: VIEWPORT,
        locale: LOCALES[lang],
        reducedMotion: "reduce",
      });
      page.setDefaultTimeout(120_000);
      await perform(page, lang);
      await page.mouse.move(0, 0);
      const path = picturePath(id, GUIDE_FOLDERS[lang]);
      const dialog = page.getByRole("dialog");
      const subject = (await dialog.isVisible()) ? dialog : page;
      writeWhole(path, await subject.screenshot({ type: "webp", quality: QUALITY, animations: "disabled" }));
      console.log(relative(root, path));
      await page.close();
    }
  }
} finally {
  await browser.close();
}

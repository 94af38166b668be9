import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { findMkDocs } from "../../scripts/setup/mkdocs.mjs";
import { example, read } from "./examples";
import { dist, expect, test } from "./fixtures";
import { press, showText, textBox } from "./page";
import { part } from "./parts";

/** Builds a site with the default settings, and gives its pages, scripts and styles by their paths. */
function builtSite(folder: string): [path: string, text: string][] {
  mkdirSync(join(folder, "docs/week"), { recursive: true });
  copyFileSync(join(dist, "fewest.js"), join(folder, "docs/fewest.js"));
  writeFileSync(join(folder, "mkdocs.yml"), `site_name: Course\n${example("A Markdown site", "yaml")}`);
  for (const name of ["index.md", "guarini.md", "week/one.md"]) {
    writeFileSync(join(folder, "docs", name), example("A Markdown site"));
  }
  execFileSync(findMkDocs() ?? "mkdocs", ["build", "--quiet"], { cwd: folder });
  const site = join(folder, "site");
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(html|js|css|json)$/.test(path))
    .map((path) => [path.replaceAll(sep, "/").replace(/index\.html$/, ""), read(join(site, path))]);
}

for (const base of ["", "courses/search/"]) {
  test(`the Markdown example solves on every page of a MkDocs site at /${base}`, async ({ page, serve }) => {
    const site = builtSite(test.info().outputPath());
    // The theme's fonts and pictures, and its highlighter from another host, play no part.
    await page.route(/\.(woff2?|ttf|png|ico)\b|highlight\.js/, (route) =>
      route.fulfill({ body: "window.hljs = { highlightAll() {}, initHighlightingOnLoad() {} };" }),
    );
    const files = Object.fromEntries(site.map(([path, text]) => [`/${base}${path}`, text]));
    const address = (await serve({ files })) + base;
    for (const path of ["", "week/one/", "guarini/"]) {
      await page.goto(address + path);
      await expect(part.frame(page)).toContainText("16 moves");
      await expect(page.locator("script[src$='fewest.js']")).toHaveJSProperty("src", `${address}fewest.js`);
    }

    // The theme turns the page at `n` and `p`, and opens dialogs at `s` and `?`.
    await press(page, "Draw");
    await showText(page);
    await textBox(page).clear();
    await page.keyboard.type("snap?");
    await expect(textBox(page)).toHaveValue("snap?");
    await expect(page).toHaveURL(`${address}guarini/`);
  });
}

// The first example of the command line, run and then shown as a terminal would show it.

import { execFileSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { root, run } from "../shell.mjs";
import { snippetsOf } from "./snippets.mjs";

const STYLE = "margin: 0; padding: 28px 36px; background: #171c26; color: #e6e9ef; font: 26px/1.4 monospace";

/**
 * @param {import("@playwright/test").Page} page
 * @param {"en" | "zh"} lang
 */
export async function showInTerminal(page, lang) {
  run(["cargo", "build", "--quiet"]);
  const [prompt = ""] = snippetsOf("command-line", "console")[0].split("\n");
  const env = { PATH: [join(root, "target", "debug"), process.env.PATH].join(delimiter), LANG: lang };
  const printed = execFileSync("sh", ["-c", `${prompt.slice("$ ".length)} 2>&1`], { env, encoding: "utf8" });
  await page.setContent(`<body style="margin: 0"><pre style="${STYLE}"></pre>`);
  const height = await page.locator("pre").evaluate((terminal, text) => {
    terminal.textContent = text;
    return terminal.clientHeight;
  }, `${prompt}\n${printed}`);
  await page.setViewportSize({ width: page.viewportSize()?.width ?? 0, height });
}

// The guides in the app, and their examples as they are told.

import { execFileSync } from "node:child_process";
import { GUIDE_IDS } from "../../scripts/build/guides.mjs";
import { EXAMPLES } from "../../scripts/pictures/examples.mjs";
import { snippetsOf } from "../../scripts/pictures/snippets.mjs";
import { violations } from "./axe";
import { appUrl, dist, expect, test } from "./fixtures";
import { counter, press, pressInHeader } from "./page";
import { part } from "./parts";

const title = (page) => page.getByRole("heading", { level: 2 });
const contents = (page) => page.getByRole("navigation", { name: /^(Guides|使用指南)$/ }).getByRole("link");

const ENDINGS = {
  solve: (page) => expect(part.verdict(page)).toContainText("14 moves"),
  class: (page) => expect(part.sentence(page)).toContainText("Expand Rimnicu Vilcea"),
  figures: (page) => expect(part.figureMethod(page)).toHaveText([/^Greedy best-first · /, /^A\* · /]),
  homework: (page) => expect(page.getByRole("dialog")).toContainText(/step 3.*Fagaras/is),
  heuristics: (page) => expect(page.getByText("Proved over all 181,440 states.")).toHaveCount(2),
};

for (const [id, perform] of Object.entries(EXAMPLES)) {
  test(`the first example of the guide ${id} ends as it says`, async ({ page }) => {
    test.slow();
    await perform(page, "en");
    await ENDINGS[id](page);
  });
}

test("the notebook's cell gives a live figure", async ({ page, serve }) => {
  const [cell] = snippetsOf("figures", "python");
  // A notebook shows the text that `HTML` is given.
  const program = cell.replace("from IPython.display import HTML", "HTML = print");
  const html = execFileSync("python3", ["-c", program], { cwd: dist, encoding: "utf8", maxBuffer: 2 ** 24 });
  await page.goto(await serve(html));
  await press(page, "Step forward");
  await expect(counter(page)).toHaveText("1 / 6");
});

for (const [lang, menuItem, theme] of [
  ["en", "Guides", "light"],
  ["zh", "使用指南", "dark"],
]) {
  test(`every guide opens from the menu with no network, and fits a phone: ${lang}`, async ({ page }) => {
    await page.context().setOffline(true);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${appUrl}#v=1&preset=guarini&lang=${lang}&theme=${theme}`);
    await pressInHeader(page, menuItem);
    await expect(contents(page)).toHaveCount(GUIDE_IDS.length);
    for (const link of await contents(page).all()) {
      await link.click();
      await expect(title(page)).toHaveText(await link.innerText());
      await expect(page.getByRole("article").getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
      await expect(page.locator("html")).toHaveJSProperty("scrollWidth", 360);
      expect(await violations(page)).toEqual([]);
    }
  });
}

test("a guide outlasts a reload, leads to its examples, and leaves the board as it was", async ({ page }) => {
  await page.goto(`${appUrl}#v=1&preset=guarini&step=3`);
  await expect(counter(page)).toHaveText("3 / 16");
  await pressInHeader(page, "Guides");
  await page.getByRole("link", { name: "watch the search" }).click();
  await page.reload();
  await expect(title(page)).toHaveText("Show a search in class");
  await press(page, "Back to the board");
  await expect(counter(page)).toHaveText("3 / 16");
  await page.goBack();
  const examples = page.getByRole("link", { name: /^#v=1/ });
  await expect(examples).toHaveCount(6);
  for (const link of await examples.all()) {
    await link.click();
    await expect(page.getByRole("combobox", { name: "View" })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.goBack();
  }
  await page.goto(`${appUrl}#v=1&guide=nothing`);
  await expect(page.getByRole("alert")).toHaveText("There is no guide called “nothing”.");
});

test("a guide can be read where its picture does not load", async ({ page, serve, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route("**/pictures.js", (route) => route.abort());
  await page.goto(`${await serve()}#v=1&guide=homework`);
  await expect(page.getByRole("article")).toContainText("Mark the class");
  await expect(page.getByRole("article").getByRole("img")).toHaveCount(0);
});

import { join } from "node:path";
import { marked } from "marked";
import { example, guide, read, revealFiles } from "./examples";
import { dist, expect, test } from "./fixtures";
import { part } from "./parts";

test("the plain HTML example solves", async ({ page, serve }) => {
  await page.goto(await serve(example("Plain HTML")));
  await expect(part.frame(page)).toContainText("16 moves");
});

test("the Markdown example solves", async ({ page, serve }) => {
  const html = await marked(`${example("A Markdown site", "html")}\n${example("A Markdown site")}`);
  const files = { "/course/week/1/": html, "/course/fewest.js": read(join(dist, "fewest.js")) };
  await page.goto(`${await serve({ files })}course/week/1/`);
  await expect(part.frame(page)).toContainText("16 moves");
});

test("the iframe example solves", async ({ page, serve }) => {
  await page.goto(await serve(example("An iframe")));
  await expect(part.frame(page.frameLocator("iframe"))).toContainText(/\d moves/);
});

test("in the reveal.js example a clicker steps the board, then the deck, both ways", async ({
  page,
  serve,
}) => {
  await page.goto(await serve({ html: example("A reveal.js deck"), files: revealFiles }));
  await page.locator(".reveal.ready").waitFor();
  await page.evaluate(() =>
    document.addEventListener("fewest-step", ({ detail }) => {
      document.body.dataset.step = `${detail.step}`;
    }),
  );
  const click = async (key: string, slide: number, step?: number): Promise<void> => {
    await page.keyboard.press(key);
    await expect(page.locator(".slides > section").nth(slide)).toHaveClass(/present/);
    if (step !== undefined) await expect(page.locator("body")).toHaveAttribute("data-step", `${step}`);
  };
  await click("PageDown", 1);
  await expect(part.frame(page)).toContainText("2 moves");
  await expect(part.frame(page)).toBeInViewport({ ratio: 1 });
  await click("PageDown", 1, 1);
  await click("PageDown", 1, 2);
  await click("PageDown", 2, 2);
  await click("PageUp", 1, 2);
  await click("PageUp", 1, 1);
  await click("PageUp", 1, 0);
  await click("PageUp", 0, 0);
});

test("the guide names every custom property", () => {
  const names = (text: string): Set<string> => new Set(text.match(/--fewest-[a-z-]+/g));
  expect(names(guide)).toEqual(names(read("www/src/ui/theme.css") + read("www/src/element/frame.css")));
});

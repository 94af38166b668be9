import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { appUrl, expect, test } from "./fixtures";
import { counter, occupied, openMenu, paste, pastWelcome, press, pressInHeader } from "./page";
import { part } from "./parts";

const saved = JSON.parse(readFileSync("tests/fixtures/links-1.json", "utf8"));
const hashOf = (about: string) => saved.find((link) => link.about === about).hash;
const field = (page, name: RegExp) => page.getByRole("dialog").getByRole("textbox", { name }).inputValue();
const MARKUP = `<img src=x onerror=alert(1)> "a" & *b* {{c}} </script>`;

test("a saved link brings back its own moves and step, not whichever solution is found today", async ({
  page,
}) => {
  await page.goto(appUrl + hashOf("a step of a solution"));
  await expect(counter(page)).toHaveText("2 / 6");
  expect(await occupied(page)).toEqual(["b4", "d3", "d1"]);
  await expect(page.getByRole("list", { name: "Moves" })).toContainText(/b2–b3.*b3–b4.*b4–a4.*d3–d2/s);
});

test("the address follows the board, mode, algorithm and step, and Back and Forward work", async ({
  page,
  context,
}) => {
  await page.goto(pastWelcome);
  await pressInHeader(page, "Next puzzle");
  const title = await part.title(page).innerText();
  await press(page, "Search");
  await page.getByLabel("Algorithm").selectOption("astar");
  await openMenu(page);
  await page.getByLabel("Go to step").fill("3");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/mode=search&algorithm=astar&heuristic=matching&step=3&v=1$/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(part.sentence(other)).toHaveText(await part.sentence(page).innerText());
  await page.goBack();
  await expect(part.title(page)).toHaveText(title);
  await page.goBack();
  await expect(part.title(page)).toHaveText("Knight Spirit");
  await page.goForward();
  await page.goForward();
  await expect(counter(page)).toHaveText(/^3 \//);
});

test("a cut or later link gets a message and leaves the saved board alone", async ({ page, context }) => {
  await page.goto(pastWelcome);
  await paste(page, "title: Mine\nmoves: step\nstart: 1.\ngoal: .1");
  await expect(part.title(page)).toHaveText("Mine");
  for (const [hash, words] of [
    [hashOf("a board").slice(0, -20), "cut off"],
    ["#v=7&p=eA", "format 7"],
  ]) {
    const other = await context.newPage();
    await other.goto(appUrl + hash);
    await expect(other.getByRole("alert")).toContainText(words);
    await expect(part.title(other)).toHaveText("Mine");
  }
});

test("the QR code reads as the link, and a local app says that others can't open it", async ({ page }) => {
  await page.goto(appUrl + hashOf("a board"));
  await press(page, "Share");
  await expect(page.getByText("other people can't open these links")).toBeVisible();
  await page.getByLabel("Where Fewest is published").fill("https://example.org/fewest");
  await expect(page.getByText("other people can't open these links")).toBeHidden();
  const link = await field(page, /^Link/);
  const board = `https://example.org/fewest/${hashOf("a board").replace("v=1&", "")}`;
  expect(link).toBe(`${board}&v=1`);
  expect((await part.qrCode(page).boundingBox()).height).toBeGreaterThan(450);
  const pixels = await page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(400, 400).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 400, 400);
      return [...context.getImageData(0, 0, 400, 400).data]
        .map((value) => String.fromCharCode(value))
        .join("");
    },
    [...(await part.qrCode(page).screenshot())],
  );
  expect(
    jsQR(
      Uint8ClampedArray.from(pixels, (value) => value.charCodeAt(0)),
      400,
      400,
    )?.data,
  ).toBe(link);
  expect(await field(page, /^Challenge link/)).toBe(`${board}&mode=play&challenge=1&v=1`);
});

test("each snippet works on another site, and a title full of markup stays text", async ({ page, serve }) => {
  await page.goto(`${await serve()}#v=1`);
  await paste(page, `title: ${MARKUP}\nmoves: step\nstart: 1#./...\ngoal: .#1/...`);
  await expect(part.title(page)).toHaveText(MARKUP);
  await press(page, "Share");
  await press(page, "Embed");
  await press(page, "With all its tabs");
  const snippets = [
    await field(page, /^Live board/),
    await field(page, /^Frame/),
    await field(page, /^Picture/),
  ];
  await page.goto(await serve({ html: snippets.join("\n"), files: { "/puzzle.png": "" } }));
  for (const place of [page, page.frameLocator("iframe")]) {
    await expect(part.title(place)).toHaveText(MARKUP);
    await expect(part.verdict(place)).toContainText("4 moves");
  }
  await expect(page.frameLocator("iframe").getByRole("banner")).toHaveCount(0);
  await expect(page.locator("img")).toHaveAttribute("alt", MARKUP);
});

test("presenting, a clicker reveals the answer, steps through it and goes on to the next board", async ({
  page,
}) => {
  await page.goto(pastWelcome);
  await paste(
    page,
    "moves: step\nstart: 1..\ngoal: ..1\n---\ntitle: Second\nmoves: step\nstart: 1.\ngoal: .1",
  );
  await pressInHeader(page, "Present");
  await expect(part.frame(page)).toHaveAttribute("data-theme", "projector");
  await expect(page.getByRole("banner").or(part.modeTabs(page)).filter({ visible: true })).toHaveCount(0);
  for (const step of [0, 1, 2]) {
    await page.keyboard.press("PageDown");
    await expect(counter(page)).toHaveText(`${step} / 2`);
  }
  await page.keyboard.press("PageDown");
  await expect(part.title(page)).toHaveText("Second");
  await press(page, "Stop presenting");
  // Leaving full screen takes a moment, and ends whatever presentation is on by then.
  await expect.poll(() => page.evaluate(() => document.fullscreenElement === null)).toBe(true);
  await press(page, "Search");
  await pressInHeader(page, "Present");
  await page.keyboard.press("PageDown");
  await expect(counter(page)).toHaveText(/^1 \//);
  await expect(part.sentence(page)).toHaveCSS("font-size", "30px");
});

// What older browsers, iOS and Safari need. Chromium stands in, with the feature taken away.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { dist, expect, hostPage, test } from "./fixtures";
import { button, openGallery, presetLink, press } from "./page";
import { part, verdictOfKind } from "./parts";

const refuseCopying = (page: Page, clipboard: "absent" | "refusing") =>
  page.addInitScript((kind) => {
    const refusing = { writeText: () => Promise.reject(new DOMException("", "NotAllowedError")) };
    Object.defineProperty(navigator, "clipboard", { value: kind === "absent" ? undefined : refusing });
    document.execCommand = () => false;
  }, clipboard);

for (const clipboard of ["absent", "refusing"] as const) {
  test(`Share says that nothing was copied, with a clipboard that is ${clipboard}`, async ({ page }) => {
    await refuseCopying(page, clipboard);
    await page.goto(presetLink("guarini"));
    await press(page, "Share");
    await button(page, "Copy").first().click();
    await expect(page.getByRole("alert")).toContainText("did not allow copying");
    await expect(page.getByText("Copied")).toHaveCount(0);
    const isTakenOver = () => !document.dispatchEvent(new ClipboardEvent("copy", { cancelable: true }));
    expect(await page.evaluate(isTakenOver)).toBe(false);
  });
}

test("with no clipboard API, the copy command copies", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(presetLink("guarini"));
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  await page.evaluate(() => void Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Share");
  await button(page, "Copy").first().click();
  await expect(page.getByText("Copied")).toBeVisible();
  const link = await page.getByRole("textbox", { name: /^Link/ }).first().inputValue();
  expect(await clipboard.evaluate((real) => real.readText())).toBe(link);
});

test("a worksheet's link that was not copied is shown instead", async ({ page }) => {
  await refuseCopying(page, "absent");
  await page.goto(presetLink("hardest-eight"));
  await press(page, "Teach");
  await press(page, "Make worksheet");
  await press(page, "Copy students' link");
  await expect(page.getByRole("alert")).toContainText("did not allow copying");
  await expect(page.getByText("Copied")).toHaveCount(0);
  await page.goto(await page.getByRole("textbox", { name: "Students' link" }).inputValue());
  await expect(page.getByRole("button", { name: "Copy teacher's link" })).toHaveCount(0);
  await expect(part.sheets(page)).toHaveCount(1);
});

test("the file input is in the document while it is open, and scores come back through it", async ({
  page,
}) => {
  await page.goto(presetLink("guarini"));
  await openGallery(page, "Mine");
  const exportAll = page.getByRole("button", { name: "Export all" });
  await expect(exportAll).toBeDisabled();
  const choose = async () =>
    (await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]))[0];
  await choose();
  const chooser = await choose();
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  await expect(page.locator("input[type=file]")).toHaveCount(1);

  const score = `~~~ best: 4 ${JSON.stringify("moves: step\nstart:\n1..\ngoal:\n..1\n")}\n`;
  const buffer = Buffer.from(`~~~ scores\n${score}~~~ best: 3\n~~~\n`);
  await chooser.setFiles({ name: "scores.txt", mimeType: "text/plain", buffer });
  await expect(part.importReport(page)).toContainText(/Restored 1 best score\.\s+Skipped 1 damaged line/);
  await expect(page.locator("input[type=file]")).toHaveCount(0);
  const [file] = await Promise.all([page.waitForEvent("download"), exportAll.click()]);
  expect(readFileSync(await file.path(), "utf8")).toBe(`~~~ scores\n${score}~~~\n`);
});

test("saving asks for lasting storage, beside a warning of Safari's limit", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => {
      document.body.dataset.asked = "yes";
      return Promise.reject(new TypeError("refused"));
    };
  });
  await page.goto(presetLink("guarini"));
  await openGallery(page, "Mine");
  await expect(page.getByText(/Safari erases .* after seven days/)).toBeVisible();
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await press(page, "Save this board");
  await expect(page.getByText("Added to My puzzles.")).toBeVisible();
  await expect(page.locator("body")).toHaveAttribute("data-asked");
});

/** The colour at a point near the corner of a verdict, where there is no text. */
async function verdictColour(page: Page): Promise<number[]> {
  const png = await verdictOfKind(page, "proved").screenshot();
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), -20, -3);
      return [...(context?.getImageData(0, 0, 1, 1).data ?? [])];
    },
    [...png],
  );
}

for (const theme of ["light", "dark"]) {
  test(`without color-mix(), the ${theme} theme keeps a host's colours`, async ({ page, serve }) => {
    const html = hostPage(
      `<fewest-puzzle preset="five-move-eight" theme="${theme}" style="--fewest-good: #f0f"></fewest-puzzle>`,
    );
    await page.goto(await serve(html));
    const mixed = await verdictColour(page);
    const script = readFileSync(join(dist, "fewest.js"), "utf8").replaceAll("color-mix(", "unknown(");
    await page.goto(await serve({ html, files: { "/fewest.js": script } }));
    const unmixed = await verdictColour(page);
    await expect(verdictOfKind(page, "proved")).toHaveCSS("background-image", /gradient/);
    await expect(part.edges(page).first()).toHaveCSS("fill", "rgb(179, 193, 228)");
    // A gradient is dithered.
    const differences = mixed.map((channel, index) => Math.abs(channel - (unmixed[index] ?? Number.NaN)));
    expect(Math.max(...differences)).toBeLessThanOrEqual(3);
    expect(unmixed[0]).toBeGreaterThan((unmixed[1] ?? 255) + 10);
  });
}

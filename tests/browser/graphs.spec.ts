// Graphs in every view, as the eye, a screen reader and an exported file get them.

import { violations } from "./axe";
import { card, open, TITLE } from "./export-tab";
import { save, textsOf } from "./exporting";
import { expect, test } from "./fixtures";
import { linkTo, presetLink, press } from "./page";
import { part } from "./parts";
import { openAfresh } from "./scenes";

const NAME = "<b>&amp;";
const GRAPH = `title: ${TITLE}\nedges:\nS -> "${NAME}" 1\n"${NAME}" -> G 2.5\nS -> G 5\nh: "${NAME}"=9\n`;

for (const [keys, told] of [
  ["algorithm=astar&step=1", /Expand S: its f.*Frontier, next first.*Search tree/],
  ["view=compare&step=9", /Uniform cost.*cost 3\.5/],
  ["view=audit", /Not admissible.*A\* goes wrong/],
  ["view=trace&algorithm=ucs", /Frontier after it.*G \(3\.5\)/],
] as const) {
  test(`the search's picture of ${keys} has the graph, with its names as text`, async ({ page }) => {
    await open(page, GRAPH, `&mode=search&${keys}`);
    const texts = await textsOf(page, "Search");
    expect(texts).toMatch(told);
    expect(texts).toContain(`|${NAME}|`);
  });
}

test("a graph and its path export as pictures, a film and text, and it has no map", async ({ page }) => {
  await open(page, GRAPH);
  expect(await textsOf(page, "Board")).toContain("h = 9");
  expect(await textsOf(page, "Solution")).toContain("cost 3.5, over 2 edges");
  expect(`${(await save(page, "Solution", "TXT")).bytes}`).toContain(`1. S–${NAME}\n2. ${NAME}–G`);
  expect((await save(page, "Slides", "GIF")).bytes.subarray(0, 6).toString()).toBe("GIF89a");
  await expect(card(page, "Map")).toHaveCount(0);
});

test("Check moves marks a typed path", async ({ page }) => {
  await page.goto(presetLink("romania"));
  await press(page, "Teach");
  await press(page, "Check moves");
  await page.getByRole("textbox", { name: "A student's path" }).fill("arad, Sibiu → Fagaras Bucharest");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Dearer by 32");
});

test("a second tab opens the address at the same step, under the same conventions", async ({
  page,
  context,
}) => {
  await page.goto(linkTo(GRAPH, "&mode=search&algorithm=ucs&ties=oldest"));
  await press(page, "Step forward");
  await expect(page).toHaveURL(/step=1/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(part.sentence(other)).toHaveText(await part.sentence(page).innerText());
  await expect(other.getByText("Uniform cost · Ties to the oldest")).toBeVisible();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`no view of a graph has an axe violation, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const keys of [
      "mode=play",
      "mode=search&algorithm=astar&step=5",
      "mode=search&view=compare&step=3",
      "mode=search&view=audit",
      "mode=search&view=trace",
      "mode=quiz",
      "mode=quiz&exercise=next",
    ]) {
      await openAfresh(page, presetLink("romania", `&${keys}`));
      await page.getByText("Timisoara").first().waitFor();
      expect(await violations(page), keys).toEqual([]);
    }
  });
}

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { chooseView, presetLink, press, trialsTable } from "./page";
import { part } from "./parts";

test("many boards give the textbook's table, a chart and a CSV, and the link brings back the same", async ({
  page,
}) => {
  await page.goto(presetLink("two-by-three", "&mode=search&view=compare"));
  await chooseView(page, "compare-many");
  await press(page, "Remove A* · Misplaced");
  await expect(part.sentence(page)).toContainText(
    /^At depth 20, BFS generates \d+ states on average, against/,
  );
  const row = page.getByRole("row").nth(2);
  await expect(row.locator("th, td")).toHaveText(["2", "3", "14", "3.22", "5", /^1\.\d\d$/]);
  await expect(
    part.chartLines(page.getByRole("img", { name: /^States generated against depth/ })),
  ).toHaveCount(2);
  await expect(page.getByRole("button", { name: "CSV" })).toBeInViewport({ ratio: 1 });
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "CSV")]);
  const lines = readFileSync(await file.path(), "utf8")
    .trim()
    .split("\r\n");
  expect([lines.length, lines[1]]).toEqual([21, expect.stringMatching(/^"BFS",2,3,1[34]\.?\d*,3\.2/)]);

  await expect(page).toHaveURL(/many=1&race=bfs%2Castar.matching/);
  const table = await trialsTable(page).innerText();
  const link = page.url();
  await page.goto("about:blank");
  await page.goto(`${link}&embed=1`);
  await expect(trialsTable(page)).toHaveText(table, { useInnerText: true });
});

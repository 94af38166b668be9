import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures";
import { chooseView, paste, pastWelcome, press, traceTable } from "./page";
import { part } from "./parts";

async function open(page, text?: string) {
  await page.goto(pastWelcome);
  if (text) await paste(page, text);
  await press(page, "Search");
  await chooseView(page, "trace");
  return traceTable(page).locator("tbody tr");
}

async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  return (await readFile(await download.path(), "utf8")).split("\r\n").slice(0, -1);
}

test("a whole search is listed, and saved with its title as text", async ({ page }) => {
  const rows = await open(page, "title: =1+1\nmoves: step\nstart: 1..\ngoal: ..1");
  await expect(rows).toHaveCount(3);
  await expect(part.tracedPositions(page)).toHaveText(["a1", "b1", "c1"]);
  await expect(page.getByText("The whole search takes 3 states.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Show more" })).toHaveCount(0);
  const [title, headings, ...lines] = await saved(page);
  expect(title).toBe(`\uFEFF"'=1+1"`);
  expect(headings).toBe('"Step","Position","g","h","g + h","Frontier","Frontier after it"');
  expect(lines.map((line) => line.split(",").slice(0, 3).join())).toEqual([
    '1,"[1..]",0',
    '2,"[.1.]",1',
    '3,"[..1]",2',
  ]);
});

test("a long search gives more on demand, and says where it is cut short", async ({ page }) => {
  const rows = await open(page, "8 6 7\n2 5 4\n3 0 1");
  await expect(rows).toHaveCount(50);
  await press(page, "Show more");
  await expect(rows).toHaveCount(100);
  await expect(page.getByText("The first 100 states taken.")).toBeVisible();
  const lines = await saved(page);
  expect(lines).toHaveLength(100_003);
  expect(lines.at(-1)).toContain("Cut short");
  await expect(page.getByText("Cut short")).toBeVisible();
});

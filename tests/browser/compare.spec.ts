import { readFileSync } from "node:fs";
import { appUrl, expect, test } from "./fixtures";
import { hopeless, paste, presetLink, press } from "./page";

const TRAP = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";

async function open(page, text: string) {
  await page.goto(appUrl);
  await paste(page, text);
  await press(page, "Search");
  await press(page, "Compare");
}

const entrant = (page, name: string) =>
  page.getByRole("row").filter({ has: page.getByRole("checkbox", { name, exact: true }) });
const length = (page, name: string) => entrant(page, name).getByRole("cell").first();

test("a race tells proved from unproved, and takes new entrants", async ({ page }) => {
  await open(page, TRAP);
  await expect(length(page, "BFS")).toHaveText("6 proved");
  await expect(length(page, "Greedy pairing")).toHaveText("8 not proved");
  await expect(length(page, "A* ×2 · Matching")).toContainText("not proved");
  await expect(page.locator(".sentence")).toContainText("The shortest is 6 moves.");
  await press(page, "Add");
  await expect(length(page, "A* · Distances")).toHaveText("6 proved");
  await entrant(page, "Greedy pairing").getByRole("checkbox").uncheck();
  await expect(length(page, "Greedy pairing")).toHaveText("");
});

test("an entrant out of budget is stopped with its bound", async ({ page }) => {
  await open(page, hopeless());
  await expect(length(page, "IDA* · Manhattan distance")).toHaveText(/stopped, at least \d+/, {
    timeout: 25_000,
  });
});

test("a quick entrant finishes while slow ones run, and Cancel keeps its result", async ({ page }) => {
  await open(
    page,
    "moves: king\nstart: 11111111/11111111/......../......../......../......../......../........\ngoal: ......../......../......../......../......../......../11111111/11111111",
  );
  await page.getByRole("combobox", { name: "Time for each" }).selectOption("30");
  await page.getByRole("combobox", { name: "Algorithm" }).selectOption("iddfs");
  await press(page, "Add");
  await expect(length(page, "Greedy pairing")).toContainText("not proved");
  await expect(length(page, "Iterative deepening")).toContainText("searching");
  await press(page, "Cancel");
  await expect(length(page, "Iterative deepening")).toContainText("cancelled");
  await expect(length(page, "Greedy pairing")).toContainText("not proved");
});

test("the hunt loads a board that beats greedy, and the duel stays on show", async ({ page }) => {
  await open(page, "moves: step\nstart: 111./..../..../....\ngoal: ..../111./..../....");
  await press(page, "Greedy or optimal");
  await expect(page.locator(".sentence")).toContainText("as good as");
  await press(page, "Find a board that beats greedy");
  await expect(page.locator(".sentence")).toContainText("The cheapest pairing takes only");
  await expect(page.getByRole("grid", { name: "Optimal pairing" })).toBeVisible();
});

test("many boards give the textbook's table, a chart and a CSV, and the link brings back the same", async ({
  page,
}) => {
  await page.goto(presetLink("two-by-three", "&mode=search&view=compare"));
  await press(page, "Many boards");
  await press(page, "Remove A* · Misplaced");
  await expect(page.locator(".sentence")).toContainText(
    /^At depth 20, BFS generates \d+ positions on average, against/,
  );
  const row = page.getByRole("row").nth(2);
  await expect(row.locator("th, td")).toHaveText(["2", "3", "14", "3.22", "5", /^1\.\d\d$/]);
  await expect(page.locator(".experiment polyline")).toHaveCount(2);
  await expect(page.getByRole("button", { name: "CSV" })).toBeInViewport({ ratio: 1 });
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "CSV")]);
  const lines = readFileSync(await file.path(), "utf8")
    .trim()
    .split("\r\n");
  expect([lines.length, lines[1]]).toEqual([21, expect.stringMatching(/^"BFS",2,3,1[34]\.?\d*,3\.2/)]);

  await expect(page).toHaveURL(/many=1&race=bfs%2Castar.matching/);
  const table = await page.locator(".trials").innerText();
  const link = page.url();
  await page.goto("about:blank");
  await page.goto(`${link}&embed=1`);
  await expect(page.locator(".trials")).toHaveText(table, { useInnerText: true });
});

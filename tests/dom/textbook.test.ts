import { appUrl, linkTo, press, pressInMenu } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const open = (page, preset: string, keys: string) => page.goto(`${appUrl}#v=1&preset=${preset}&${keys}`);
const picker = (page) => page.getByRole("combobox", { name: "Heuristic" });
const picked = (page) => picker(page).getByRole("option", { selected: true });
const entrants = (page) => page.getByRole("rowheader");

test("on tiles Manhattan distance is listed once, whatever it was asked for as", async ({ page }) => {
  for (const keys of ["", "&heuristic=distance", "&heuristic=matching", "&heuristic=manhattan"]) {
    await open(page, "aima-eight", `mode=search&algorithm=astar&step=1${keys}`);
    await expect(part.method(page)).toHaveText("A* · Manhattan distance");
    await expect(part.sumOfBadges(page)).toHaveText("h = 3 + 1 + 2 + 2 + 3 + 2 + 2 + 3 = 18");
    await expect(picker(page).getByRole("option")).toHaveText([
      "Zero",
      "Misplaced",
      "Differences − 1",
      "Differences",
      "Manhattan distance",
      "Linear conflict",
      "Pattern tables",
      "Your function",
    ]);
  }
});

test("hamming is shown as Misplaced, and not listed again", async ({ page }) => {
  await open(page, "aima-eight", "mode=search&algorithm=astar&heuristic=hamming&step=1");
  await expect(part.sumOfBadges(page)).toHaveText("h = 8 misplaced pieces");
  await expect(picked(page)).toHaveText("Misplaced");
  await expect(picker(page).getByRole("option")).toHaveCount(8);
});

test("where walls make them differ, distances keep their own name", async ({ page }) => {
  const walled = "moves: step\nstart: 1#./2..\ngoal: .#1/2..";
  for (const [heuristic, name, h] of [
    ["distance", "Distances", 4],
    ["manhattan", "Manhattan distance", 2],
  ]) {
    await page.goto(linkTo(walled, `&mode=search&algorithm=astar&heuristic=${heuristic}&step=1`));
    await expect(picked(page)).toHaveText(`${name}`);
    await expect(part.sumOfBadges(page)).toHaveText(`h = ${h}`);
  }
});

test("the quiz states the rule of linear conflict, and names the conflicts", async ({ page }) => {
  await page.goto(linkTo("moves: step\nstart: 321/...\ngoal: 123/...", "&exercise=h"));
  await expect(picked(page)).toHaveText("Manhattan distance");
  await picker(page).selectOption("linear-conflict");
  await expect(page.getByText("plus 2 for each of the fewest tiles")).toBeVisible();
  await page.getByRole("spinbutton", { name: "h" }).fill("8");
  await press(page, "Check");
  await expect(page.getByText("h = 2 + 2 + 4 for conflicts = 8", { exact: true })).toBeVisible();
});

test("the usual race on tiles is in the textbook's words, with no entrant twice", async ({ page }) => {
  await open(page, "aima-eight", "mode=search&view=compare");
  const usual = [
    "BFS",
    "Bidirectional",
    "A* · Misplaced",
    "A* · Manhattan distance",
    "A* · Linear conflict",
    "IDA* · Manhattan distance",
    "Weighted A*, w = 2 · Manhattan distance",
    "Greedy best-first · Manhattan distance",
  ];
  await expect(entrants(page)).toHaveText(usual);
  const manhattan = page.getByRole("checkbox", { name: "A* · Manhattan distance", exact: true });
  await manhattan.uncheck();
  await pressInMenu(page, "Add");
  await expect(manhattan).toBeChecked();
  await expect(entrants(page)).toHaveText(usual);

  await open(page, "aima-eight", "mode=search&view=compare&race=astar.distance,astar.matching,astar.hamming");
  await expect(entrants(page)).toHaveText(["A* · Manhattan distance", "A* · Misplaced"]);
});

test("on knights Audit refutes Manhattan distance, and linear conflict is refused", async ({ page }) => {
  await open(page, "guarini", "mode=search&view=audit&heuristic=manhattan");
  await expect(page.getByText("Not admissible", { exact: true })).toBeVisible();
  await open(page, "guarini", "mode=search&algorithm=astar&heuristic=linear-conflict");
  await expect(page.getByRole("alert")).toContainText("“linear-conflict” is for sliding tiles only");
});

import {
  chooseView,
  hopeless,
  linkTo,
  openMenu,
  paste,
  pastWelcome,
  press,
  pressInMenu,
} from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const TRAP = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";

async function open(page, text: string) {
  await page.goto(pastWelcome);
  await paste(page, text);
  await press(page, "Search");
  await chooseView(page, "compare-race");
}

const entrant = (page, name: string) =>
  page.getByRole("row").filter({ has: page.getByRole("checkbox", { name, exact: true }) });
const length = (page, name: string) => entrant(page, name).getByRole("cell").first();

test("a race tells proved from unproved, and takes new entrants", async ({ page }) => {
  await open(page, TRAP);
  await expect(length(page, "BFS")).toHaveText("6 proved");
  await expect(length(page, "Greedy pairing")).toHaveText("8 not proved");
  await expect(length(page, "Weighted A*, w = 2 · Matching")).toContainText("not proved");
  await expect(part.sentence(page)).toContainText("The shortest is 6 moves.");
  await pressInMenu(page, "Add");
  await expect(length(page, "A* · Distances")).toHaveText("6 proved");
  await entrant(page, "Greedy pairing").getByRole("checkbox").uncheck();
  await expect(length(page, "Greedy pairing")).toHaveText("");
});

test("an entrant out of budget is stopped with its bound", async ({ page }) => {
  await page.goto(linkTo(hopeless(), "&mode=search&view=compare&race=idastar.manhattan"));
  await expect(length(page, "IDA* · Manhattan distance")).toHaveText(/stopped, at least \d+/, {
    timeout: 25_000,
  });
});

test("a quick entrant finishes while slow ones run, and Cancel keeps its result", async ({ page }) => {
  await open(
    page,
    "moves: king\nstart: 11111111/11111111/......../......../......../......../......../........\ngoal: ......../......../......../......../......../......../11111111/11111111",
  );
  await openMenu(page);
  await page.getByRole("combobox", { name: "Time for each" }).selectOption("30");
  await page.getByRole("combobox", { name: "Algorithm" }).selectOption("iddfs");
  await pressInMenu(page, "Add");
  await expect(length(page, "Greedy pairing")).toContainText("not proved");
  await expect(length(page, "Iterative deepening")).toContainText("searching");
  await press(page, "Cancel");
  await expect(length(page, "Iterative deepening")).toContainText("cancelled");
  await expect(length(page, "Greedy pairing")).toContainText("not proved");
});

test("the hunt loads a board that beats greedy, and the duel stays on show", async ({ page }) => {
  await open(page, "moves: step\nstart: 111./..../..../....\ngoal: ..../111./..../....");
  await chooseView(page, "compare-duel");
  await expect(part.sentence(page)).toContainText("as good as");
  await press(page, "Find a board that beats greedy");
  await expect(part.sentence(page)).toContainText("The cheapest pairing takes only");
  await expect(page.getByRole("grid", { name: "Optimal pairing" })).toBeVisible();
});

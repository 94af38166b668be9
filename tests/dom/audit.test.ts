import { chooseView, hopeless, paste, pastWelcome, presetLink, press, puzzleElement } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const SMALL = "moves: step\nstart: ABA/B.A/BAB\ngoal: AAB/B.A/BAB";

const card = (page, name: string) => page.getByRole("region", { name, exact: true });
const choose = (page, heuristic: string) =>
  page.getByRole("combobox", { name: "Heuristic" }).selectOption(heuristic);

async function open(page, text: string, heuristic: string) {
  await page.goto(pastWelcome);
  await paste(page, text);
  await press(page, "Search");
  await chooseView(page, "audit");
  await choose(page, heuristic);
}

test("a whole space is a proof, and a counterexample loads and can be undone", async ({ page }) => {
  await open(page, SMALL, "differences-1");
  await expect(card(page, "Admissible")).toContainText("Proved over all 630 states.");
  await expect(card(page, "Consistent")).toContainText("Not consistent");

  await choose(page, "differences");
  const refuted = card(page, "Admissible");
  await press(refuted, "Load this board");
  await press(refuted, "Undo");
  await press(refuted, "Load this board");
  await expect(refuted.getByRole("button", { name: "Loaded" })).toBeDisabled();
  const length = await puzzleElement(page).evaluate(async (element) => (await element.solve()).length);
  expect(length).toBe(1);
});

test("a long audit can be cancelled and begun again", async ({ page }) => {
  await open(page, hopeless(), "manhattan");
  await expect(page.getByText(/^Checking states: [\d,]+ so far$/)).toBeVisible();
  await expect(page.getByText(/expanded/)).toHaveCount(0);
  await press(page, "Cancel");
  await expect(page.getByText("Cancelled before any verdict.")).toBeVisible();
  await press(page, "Check again");
  await expect(page.getByText(/The space is too large to go further/)).toBeVisible({ timeout: 25_000 });
});

test("two heuristics are laid over each other, and the one that dominates is named", async ({ page }) => {
  await page.goto(presetLink("two-by-three", "&mode=search&view=audit&heuristic=misplaced"));
  const verdict = page.getByRole("region", { name: "Dominance" });
  await page.getByLabel("Lay over it").selectOption("manhattan");
  await expect(verdict).toContainText("Manhattan distance dominates Misplaced");
  await expect(verdict).toContainText("of all 360 states");
  await expect(page.getByText("Misplaced, on its own")).toBeVisible();
  await expect(part.auditKey(page)).toContainText(/Misplaced\s*Manhattan distance/);
  await expect(page).toHaveURL(/against=manhattan/);
  await page.getByRole("combobox", { name: "Heuristic" }).selectOption("differences");
  await expect(verdict).toContainText("Neither dominates");
  await expect(verdict.getByRole("img")).toHaveCount(2);
});

test("in a maze, the failing cell is named", async ({ page }) => {
  await page.goto(presetLink("knight-maze", "&mode=search&view=audit&heuristic=manhattan"));
  await expect(card(page, "Admissible")).toContainText("At j8 h = 3, but the goal is 1 move away.");
});

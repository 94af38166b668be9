import { chooseView, paste, pastWelcome, press, traceTable } from "../browser/page";
import { expect, test } from "./fixtures";

async function open(page, text: string) {
  await page.goto(pastWelcome);
  await paste(page, text);
  await press(page, "Search");
  await chooseView(page, "trace");
  return traceTable(page).locator("tbody tr");
}

test("a label beyond the basic plane fills one cell", async ({ page }) => {
  const rows = await open(page, "moves: step\nstart: 𠮷../##A\ngoal: ..𠮷/##A");
  await expect(rows.nth(1).getByRole("img")).toHaveAccessibleName("State: . 𠮷 . / # # A");
});

test("the rows of a small maze name its cells", async ({ page }) => {
  const rows = await open(page, "moves: step\nstart: S../...\ngoal: .../..S");
  await expect(rows.first().getByRole("cell").first()).toHaveText("a2");
});

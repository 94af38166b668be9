import { expect, test } from "./fixtures";
import { paste, pastWelcome, press } from "./page";
import { part } from "./parts";

test("a board that is impossible only for the assumed goal says so, and the choice outlasts a reload", async ({
  page,
}) => {
  await page.goto(pastWelcome);
  await paste(page, "283104765");
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("the board can reach “Snail”");
  await press(page, "Snail");
  await page.reload();
  await expect(part.verdict(page)).toContainText("4 moves proved shortest");
  await expect(part.tileNumbers(page)).toHaveText(["8", "2", "1", "8"]);
  await expect(page.getByRole("button", { name: "Snail" })).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Control+z");
  await expect(part.verdict(page)).toContainText("Impossible");
});

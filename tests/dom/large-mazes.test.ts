import { explore, linkTo, press } from "../browser/page";
import { expect, test } from "./fixtures";

test("Play says why it deals nothing where every position is a goal", async ({ page }) => {
  await page.goto(linkTo("moves: step\nstart: A./..\ngoal: ??/??", "&mode=play"));
  await explore(page);
  await press(page, "Any solvable board");
  await expect(page.getByText("there is no unsolved board to deal")).toBeVisible();
});

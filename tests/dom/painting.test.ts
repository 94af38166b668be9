import { linkTo, preset, press, textBox } from "../browser/page";
import { expect, test } from "./fixtures";

test("Clear drops a piece's own movement", async ({ page }) => {
  await page.goto(linkTo(preset("make-way"), "&mode=edit"));
  await expect(textBox(page)).toHaveValue(/N=knight/);
  await press(page, "Clear");
  await expect(textBox(page)).toHaveValue(/^moves: king\nstart:/);
});

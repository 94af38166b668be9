import { LINE, open, set } from "./attributes-steps";
import { expect, test } from "./fixtures";
import { part } from "./parts";

test("controls, theme, lang and the colour properties change the look", async ({ page, host }) => {
  await open(
    host,
    `<fewest-puzzle theme="dark" lang="zh" style="--fewest-square: rgb(1, 2, 3)">${LINE}</fewest-puzzle>`,
  );
  await expect(part.verdict(page)).toContainText("3 步");
  await expect(part.frame(page)).toHaveCSS("background-color", "rgb(17, 21, 28)");
  await expect(part.squares(page).first()).toHaveCSS("fill", "rgb(1, 2, 3)");
  await set(page, { theme: "projector", lang: "en", controls: "none" });
  await expect(part.frame(page)).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByRole("grid", { name: "Board" })).toBeVisible();
});

import { pastWelcome, press } from "../browser/page";
import { expect, test } from "./fixtures";

test("a file holds no more boards than its statement allows", async ({ page }) => {
  await page.goto(pastWelcome);
  await press(page, "Teach");
  await press(page, "Contest files");
  const make = page.getByRole("button", { name: "Make and download" });
  for (const [judge, most] of Object.entries({ knights: 10, uva10422: 13 })) {
    await page.getByLabel("Problem").selectOption(judge);
    await page.getByLabel("Boards in each").fill(`${most + 1}`);
    await expect(page.getByRole("alert")).toContainText(`from 1 to ${most}.`);
    await expect(make).toBeDisabled();
    await page.getByLabel("Boards in each").fill(`${most}`);
    await expect(make).toBeEnabled();
  }
});

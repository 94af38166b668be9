import { expect, test } from "./fixtures";
import { paste, pastWelcome } from "./page";

test("what was assumed is shown, and an input past the limits is refused", async ({ page }) => {
  await page.goto(pastWelcome);
  await paste(page, "[[4,1,2],[5,0,3]]");
  await expect(page.getByText("sliding tiles")).toBeVisible();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(50e6).fill(49)], "line.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(page.getByRole("alert")).toContainText("4 MB");
});

import { appUrl, pressInHeader } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const lessonLink = (id: string) => `${appUrl}#v=1&lesson=${id}`;

for (const [name, stored, shown] of [
  ["an earlier release", { revealed: [1, 40], slide: 3, scroll: { section: 40, top: 0 } }, /^1 \//],
  ["a longer edition", { revealed: [], press: 500 }, /^(\d+) \/ \1$/],
]) {
  test(`a lesson opens from the place that ${name} stored`, async ({ page }) => {
    await page.addInitScript((lesson) => history.replaceState({ lesson }, ""), stored);
    await page.goto(lessonLink("greedy"));
    await pressInHeader(page, "Present");
    await expect(part.slideNumber(page)).toHaveText(shown);
  });
}

test("an unknown lesson is named", async ({ page }) => {
  await page.goto(lessonLink("magic"));
  await expect(page.getByRole("alert")).toContainText("magic");
});

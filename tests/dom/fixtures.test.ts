// The other tests here prove nothing unless these matchers can fail.

import { button, press } from "../browser/page";
import { expect, test } from "./fixtures";

const AT_ONCE = { timeout: 0 };

test("a matcher refuses what is different, hidden or absent", async ({ page, host }) => {
  await host(`<button aria-disabled="true">One <b>two</b></button><input aria-label="Size" value="3">
    <p hidden>Secret</p><details><summary>More</summary><p>Folded</p></details>`);
  const [named, absent, field] = [button(page, "One two"), button(page, "One"), page.getByLabel("Size")];
  await expect(named).toHaveText("One two");
  for (const [locator, matcher, ...wanted] of [
    [named, "toHaveText", "One"],
    [named, "toHaveText", ["One two", "One two"]],
    [named, "toContainText", /three/],
    [named, "toHaveAccessibleName", "One"],
    [named, "toHaveCount", 0],
    [named, "toBeEnabled"],
    [named, "toBeHidden"],
    [field, "toHaveValue", "4"],
    [field, "toBeDisabled"],
    [field, "toBeChecked"],
    [absent, "toBeVisible"],
    [page.getByText("Secret"), "toBeVisible"],
    [page.getByText("Folded"), "toBeVisible"],
    [page, "toHaveURL", /step=/],
  ]) {
    await expect(expect(locator)[matcher](...wanted, AT_ONCE), matcher).rejects.toThrow("Expected");
  }
  for (const locator of [named, absent]) {
    const negated = async () => await expect(locator).not.toContainText("two", AT_ONCE);
    await expect(negated).rejects.toThrow("Expected: not");
  }
});

test("an error in the page is recorded", async ({ page, host }) => {
  await host(`<button onclick="console.error('logged'); throw new Error('thrown')">Fail</button>`);
  await press(page, "Fail");
  expect(page.errors.splice(0)).toEqual([
    expect.stringContaining("logged"),
    expect.stringContaining("thrown"),
  ]);
});

import { readFileSync } from "node:fs";
import { appUrl, expect, test } from "./fixtures";
import { drop, paste, press, textBox } from "./page";

const rows = readFileSync("tests/inputs/expected.tsv", "utf8")
  .trim()
  .split("\n")
  .map((row) => row.split("\t"));
const KEPT = "title: Kept\nmoves: step\nstart:\n1.\ngoal:\n.1\n";

/** What copying a file from an editor gives: its text, whatever its encoding was. */
function copied(name: string, bytes: Buffer) {
  const encoding = name.includes("utf16") ? "utf-16" : name.includes("gbk") ? "gbk" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

const ways = {
  paste: (page, name, bytes) => paste(page, copied(name, bytes)),
  drop: (page, _, bytes) => drop(page, bytes),
  async open(page, name, buffer) {
    const chooser = page.waitForEvent("filechooser");
    await press(page, "Open a file");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
  },
};

for (const [way, give] of Object.entries(ways)) {
  test(`every sample input gives its result by ${way}`, async ({ page }) => {
    await page.goto(`${appUrl}#v=1&mode=edit`);
    for (const [name, expected] of rows) {
      await textBox(page).fill(KEPT);
      await give(page, name, readFileSync(`tests/inputs/${name}`));
      if (expected.startsWith("error")) {
        const line = /line (\d+)/.exec(expected)?.[1];
        await expect(page.getByRole("alert"), name).toContainText(line ? `Line ${line}` : /\w/);
        await expect(textBox(page), name).toHaveValue(KEPT);
        continue;
      }
      await expect(textBox(page), name).not.toHaveValue(KEPT);
      const found = await page.locator("fewest-puzzle").evaluate(async (element) => {
        const results = [];
        for (const _ of element.session.state.history.present.boards) {
          const answer = await element.solve();
          results.push(answer.length ?? answer.status);
          await element.updateComplete;
          element.shadowRoot.querySelector('[aria-label="Next board"]')?.click();
        }
        return results.join(" ");
      });
      expect(found, name).toBe(expected);
    }
  });
}

test("what was assumed is shown, and an input past the limits is refused", async ({ page }) => {
  await page.goto(appUrl);
  await paste(page, "[[4,1,2],[5,0,3]]");
  await expect(page.getByText("sliding tiles")).toBeVisible();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(50e6).fill(49)], "line.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(page.getByRole("alert")).toContainText("4 MB");
});

import { readFileSync } from "node:fs";
import { appUrl, button, drop, paste, pressInNew, puzzleElement, textBox, typeText } from "../browser/page";
import { expect, test } from "./fixtures";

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
    await pressInNew(page, "Open a file");
    await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  },
};

/** Solves the board on show and each that follows it. */
async function resultsOfEachBoard(page) {
  const next = button(page, "Next board");
  const results = [];
  while (true) {
    const answer = await puzzleElement(page).evaluate((element) => element.solve());
    results.push(answer.length ?? answer.status);
    if ((await next.count()) === 0 || (await next.getAttribute("aria-disabled"))) return results.join(" ");
    await next.click();
  }
}

for (const [way, give] of Object.entries(ways)) {
  test(`every sample input gives its result by ${way}`, async ({ page }) => {
    await page.goto(`${appUrl}#v=1&mode=edit`);
    for (const [name, expected] of rows) {
      await typeText(page, KEPT);
      await give(page, name, readFileSync(`tests/inputs/${name}`));
      if (expected.startsWith("error")) {
        const line = /line (\d+)/.exec(expected)?.[1];
        await expect(page.getByRole("alert"), name).toContainText(line ? `Line ${line}` : /\w/);
        await expect(textBox(page), name).toHaveValue(KEPT);
        continue;
      }
      await expect(textBox(page), name).not.toHaveValue(KEPT);
      expect(await resultsOfEachBoard(page), name).toBe(expected);
    }
  });
}

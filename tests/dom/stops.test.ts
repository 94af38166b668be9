// Stops, groups, and the figures of a comparison and of a trace.

import { example } from "../browser/examples";
import { button, counter, presetLink, press, puzzleElement, traceTable } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const element = (attributes) => `<fewest-puzzle ${attributes}></fewest-puzzle>`;

async function pressOn(page, figure, key: string) {
  await figure.evaluate((one) => one.focus());
  await page.keyboard.press(key);
}

test("the clicker and the buttons go by stops, and the arrows by steps", async ({ page, host }) => {
  await host(element('figure="board" preset="guarini" stops="4, 10，end"'));
  await expect(counter(page)).toHaveText("0 / 16");
  for (const [key, step] of [
    ["PageDown", 4],
    ["ArrowRight", 5],
    ["PageDown", 10],
    ["PageDown", 16],
    ["ArrowLeft", 15],
    ["PageUp", 10],
  ]) {
    await pressOn(page, puzzleElement(page), key);
    await expect(counter(page)).toHaveText(`${step} / 16`);
  }
  await press(page, "Step forward");
  await expect(counter(page)).toHaveText("16 / 16");
});

test("stops that cannot be read are named, and every step is then a stop", async ({ page, host }) => {
  await host(element('figure="board" preset="guarini" stops="first,last"'));
  await expect(part.frame(page)).toContainText("first,last");
  await expect(counter(page)).toHaveText("0 / 16");
  await pressOn(page, puzzleElement(page), "PageDown");
  await expect(counter(page)).toHaveText("1 / 16");
});

test("a group steps together whichever has the focus, and leaves others alone", async ({ page, host }) => {
  const pair = example("Stops and groups").match(/<div.*<\/div>/s)[0];
  await host(pair + element('figure="board" preset="guarini" group="another"'));
  await expect(counter(page)).toHaveText(["0 / 48", "0 / 29", "0 / 16"]);
  const [bfs, dfs] = [0, 1].map((index) => puzzleElement(page).nth(index));
  await pressOn(page, dfs, "PageDown");
  await expect(counter(page)).toHaveText(["5 / 48", "5 / 29", "0 / 16"]);
  await pressOn(page, bfs, "ArrowRight");
  await expect(counter(page)).toHaveText(["6 / 48", "6 / 29", "0 / 16"]);
  await dfs.evaluate((one) => one.removeAttribute("group"));
  await pressOn(page, bfs, "PageDown");
  await expect(counter(page)).toHaveText(["40 / 48", "6 / 29", "0 / 16"]);
});

test("a comparison shows the searches of its race, and no tabs", async ({ page, host }) => {
  await host(element('figure="compare" preset="mud" race="bfs,dfs" step="40"'));
  await expect(part.sideFacts(page)).toHaveText(["40 expanded", "28 expanded · cost 50, in 28 moves"]);
  await expect(part.tabButtons(page)).toHaveCount(0);
});

test("a table gains a row at each step, with its frontier", async ({ page, host }) => {
  await host(element('figure="table" preset="romania" algorithm="astar" step="1"'));
  const rows = traceTable(page).getByRole("row");
  await expect(rows).toHaveCount(2);
  await expect(rows.last()).toContainText("Sibiu (393) Timisoara (447) Zerind (449)");
  await pressOn(page, puzzleElement(page), "ArrowRight");
  await expect(part.tracedPositions(page)).toHaveText(["Arad", "Sibiu"]);
});

test("a challenge keeps back the new figures too", async ({ page, host }) => {
  await host(
    ["table", "compare"]
      .map((kind) => element(`figure="${kind}" preset="mud" step="end" challenge`))
      .join(""),
  );
  await expect(page.getByText(/gives? .*away/)).toHaveCount(2);
  await expect(traceTable(page)).toHaveCount(0);
  await expect(part.sideBoards(page)).toHaveCount(0);
});

test("Share proposes stops, takes the teacher's own, and says when they cannot be read", async ({ page }) => {
  await page.goto(presetLink("mud", "&mode=search&algorithm=bfs"));
  await press(page, "Share");
  await press(page, "Embed");
  const field = page.getByRole("textbox", { name: /^Stops/ });
  const snippet = page.getByRole("textbox", { name: /^Figure/ });
  await expect(button(page, "Propose")).toBeEnabled();
  await press(page, "Propose");
  await expect(field).toHaveValue("0,1,2,3,16,30,37,end");
  await field.fill("9 2 end");
  await expect(snippet).toHaveValue(/stops="2,9,end"/);
  await field.fill("two");
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await expect(snippet).not.toHaveValue(/stops=/);
});

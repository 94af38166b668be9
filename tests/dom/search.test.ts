import { spawnSync } from "node:child_process";
import { counter, numbers, press, pressInMenu } from "../browser/page";
import { part } from "../browser/parts";
import { EIGHT, jump, open, TRAP } from "../browser/search-steps";
import { expect, test } from "./fixtures";

test("BFS on the greedy trap fills its layers and says why 6 is shortest", async ({ page }) => {
  await open(page, TRAP, "bfs");
  for (const step of [1, 10, 46]) {
    await pressInMenu(page, "Finish layer");
    await expect(counter(page)).toHaveText(new RegExp(`^${step} /`));
  }
  await pressInMenu(page, "Go to the end");
  await expect(part.sentence(page)).toContainText("Layers 0–5 hold no goal, so 6 is shortest");
  await expect(part.layerCounts(page)).toHaveText(["1", "9", "36", "77", "112", "118", "94", /\d*/]);
  await press(page, "Step back");
  await expect(part.sentence(page)).toContainText("from layer 6");
});

test("IDA* spells out each cut, and an overestimate ends unproved", async ({ page }) => {
  await open(page, undefined, "idastar", "differences-1");
  await jump(page, 2);
  await expect(part.sentence(page)).toHaveText(/^g \+ k − 1 = 1 \+ \d − 1 = \d > 5: cut/);
  await pressInMenu(page, "Go to the end");
  await expect(part.sentence(page)).toContainText("7 is shortest");
  await page.getByRole("combobox", { name: "Heuristic" }).selectOption("differences");
  await pressInMenu(page, "Go to the end");
  await expect(part.sentence(page)).toContainText("Nothing proves that it is shortest");
});

for (const algorithm of ["bfs", "dfs", "bidirectional", "iddfs", "astar", "idastar", "best-first"]) {
  test(`${algorithm}: back and forward give the identical page, and the counts are the command line's`, async ({
    page,
  }) => {
    await open(page, EIGHT, algorithm);
    await jump(page, 4);
    await expect(counter(page)).toHaveText(/^4 \/ /);
    const state = () =>
      part.modeAreas(page).evaluateAll((all) => all.map((one) => one.innerHTML.replace(/<!--.*?-->/g, "")));
    await pressInMenu(page, "Go to the end");
    const ending = ["dfs", "best-first"].includes(algorithm)
      ? part.unprovedSentence(page)
      : part.solvedSentence(page);
    await expect(ending).toBeVisible();
    const last = await state();
    const command = spawnSync("target/debug/fewest", ["solve", "--json", "--algorithm", algorithm], {
      input: EIGHT,
    });
    await expect(numbers(page).first()).toHaveText(
      JSON.parse(command.stdout).stats.expanded.toLocaleString("en"),
    );
    await press(page, "Step back");
    await expect(ending).toBeHidden();
    await press(page, "Step forward");
    await expect.poll(state).toEqual(last);
  });
}

test("a search can be taken to its ten millionth position, and a step back", { timeout: 270_000 }, async ({
  page,
}) => {
  // Each way runs the whole search, which takes about ten seconds, and several times that on a busy computer.
  const afterSearch = { timeout: 120_000 };
  await open(
    page,
    "moves: knight\nstart: 00000/00001/00.11/01111/11111\ngoal: 11111/01111/00.11/00001/00000",
    "idastar",
    "differences-1",
  );
  await jump(page, 10_000_000);
  await expect(numbers(page).first()).toHaveText(/\d,\d{3},\d{3}/, afterSearch);
  await press(page, "Step back");
  await expect(counter(page)).toHaveText("9,999,999 / ?");
  await expect(part.sentence(page)).toContainText("− 1 =", afterSearch);
  expect(await part.frame(page).locator("*").count()).toBeLessThan(3000);
});

test("greedy and optimal pairings stand side by side", async ({ page }) => {
  await open(page, TRAP, "greedy-pairing");
  await expect(part.sentence(page)).toContainText("takes 8 moves. The cheapest pairing takes only 6");
  await expect(part.pairingTotals(page)).toHaveText([/= 8$/, /= 6$/]);
});

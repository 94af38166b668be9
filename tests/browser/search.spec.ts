import { spawnSync } from "node:child_process";
import { appUrl, expect, test } from "./fixtures";
import { openMenu, paste, press } from "./page";

const TRAP = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";
const EIGHT = "moves: step\nstart: 283/164/7.5\ngoal: 123/8.4/765";

async function open(page, text: string | undefined, algorithm: string, heuristic?: string) {
  await page.goto(appUrl);
  if (text) await paste(page, text);
  await press(page, "Search");
  await page.getByLabel("Algorithm").selectOption(algorithm);
  if (heuristic) await page.getByLabel("Heuristic").selectOption(heuristic);
  // The controls move down when the first step arrives.
  await expect(page.locator(".sentence")).toBeVisible();
}

async function jump(page, step: number) {
  await openMenu(page);
  await page.getByLabel("Go to step").fill(`${step}`);
  await page.keyboard.press("Enter");
}

test("BFS on the greedy trap fills its layers and says why 6 is shortest", async ({ page }) => {
  await open(page, TRAP, "bfs");
  for (const step of [1, 10, 46]) {
    await press(page, "Finish layer");
    await expect(page.locator(".counter")).toHaveText(new RegExp(`^${step} /`));
  }
  await press(page, "Go to the end");
  await expect(page.locator(".sentence")).toContainText("Layers 0–5 hold no goal, so 6 is shortest");
  await expect(page.locator(".layers b")).toHaveText(["1", "9", "36", "77", "112", "118", "94", /\d*/]);
  await press(page, "Step back");
  await expect(page.locator(".sentence")).toContainText("from layer 6");
});

test("the five-move eight-puzzle expands 5 positions, and its whole tree is legible on a projector", async ({
  page,
}) => {
  await open(page, EIGHT, "astar", "manhattan");
  await press(page, "Go to the end");
  await expect(page.locator(".sentence")).toContainText("5 is shortest");
  await expect(page.locator(".facts dd").first()).toHaveText("5");
  const boxes = await page
    .locator(".vertex .halo")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(12);
  for (const { width, right, bottom } of boxes)
    expect([width > 60, right < 1280, bottom < 720]).toEqual([true, true, true]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});

test("a board of 16 columns is legible, and its search fits the window", async ({ page }) => {
  const floor = ".".repeat(16);
  const start = ["1.1.............", floor, floor, floor].join("/");
  const goal = [floor, floor, floor, ".............1.1"].join("/");
  await open(page, `moves: step\nstart: ${start}\ngoal: ${goal}`, "bfs");
  await jump(page, 80);
  await expect(page.locator(".counter")).toHaveText(/^80 \//);
  const widthOf = async (selector) => (await page.locator(selector).first().boundingBox()).width;
  expect(await widthOf(".stage .board")).toBeGreaterThan(440);
  expect(await widthOf('.strip [role="img"]')).toBeGreaterThan(135);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await page.keyboard.press("Escape");
  await press(page, "Present");
  await expect(page.locator(".frame.presenting .bar")).toBeInViewport({ ratio: 1 });
});

test("IDA* spells out each cut, and an overestimate ends unproved", async ({ page }) => {
  await open(page, undefined, "idastar", "differences-1");
  await jump(page, 2);
  await expect(page.locator(".sentence")).toHaveText(/^g \+ k − 1 = 1 \+ \d − 1 = \d > 5: cut/);
  await press(page, "Go to the end");
  await expect(page.locator(".sentence")).toContainText("7 is shortest");
  await page.getByLabel("Heuristic").selectOption("differences");
  await press(page, "Go to the end");
  await expect(page.locator(".sentence")).toContainText("Nothing proves that it is shortest");
});

for (const algorithm of ["bfs", "dfs", "bidirectional", "iddfs", "astar", "idastar", "best-first"]) {
  test(`${algorithm}: back and forward give the identical page, and the counts are the command line's`, async ({
    page,
  }) => {
    await open(page, EIGHT, algorithm);
    await jump(page, 4);
    await expect(page.locator(".counter")).toHaveText(/^4 \/ /);
    const state = () =>
      page
        .locator(".lead, .stage, .panel")
        .evaluateAll((all) => all.map((one) => one.innerHTML.replace(/<!--.*?-->/g, "")));
    await press(page, "Go to the end");
    await expect(page.locator(".sentence.solved")).toBeVisible();
    const last = await state();
    const command = spawnSync("target/debug/fewest", ["solve", "--json", "--algorithm", algorithm], {
      input: EIGHT,
    });
    await expect(page.locator(".facts dd").first()).toHaveText(
      JSON.parse(command.stdout).stats.expanded.toLocaleString("en"),
    );
    await press(page, "Step back");
    await expect(page.locator(".sentence.solved")).toBeHidden();
    await press(page, "Step forward");
    await expect.poll(state).toEqual(last);
  });
}

test("a search can be taken to its ten millionth position, and a step back", async ({ page }) => {
  test.slow();
  // Each way runs the whole search, which takes about ten seconds, and several times that on a busy computer.
  const afterSearch = expect.configure({ timeout: 120_000 });
  await open(
    page,
    "moves: knight\nstart: 00000/00001/00.11/01111/11111\ngoal: 11111/01111/00.11/00001/00000",
    "idastar",
    "differences-1",
  );
  await jump(page, 10_000_000);
  await afterSearch(page.locator(".facts dd").first()).toHaveText(/\d,\d{3},\d{3}/);
  await press(page, "Step back");
  await expect(page.locator(".counter")).toHaveText("9,999,999 / ?");
  await afterSearch(page.locator(".sentence")).toContainText("− 1 =");
  expect(await page.locator("fewest-puzzle .frame *").count()).toBeLessThan(3000);
});

test("greedy and optimal pairings stand side by side", async ({ page }) => {
  await open(page, TRAP, "greedy-pairing");
  await expect(page.locator(".sentence")).toContainText("takes 8 moves. The cheapest pairing takes only 6");
  await expect(page.locator(".total")).toHaveText([/= 8$/, /= 6$/]);
});

test("the pseudocode lights its line, and a cell lights its bit", async ({ page }) => {
  await open(page, TRAP, "bfs");
  await openMenu(page);
  await press(page, "Code");
  await press(page, "Bits");
  await expect(page.locator(".listing [aria-current]")).toHaveText("queue = [start]; seen = {start}");
  await page.getByRole("gridcell").first().hover();
  await expect(page.locator(".stage .ring")).toHaveCount(1);
});

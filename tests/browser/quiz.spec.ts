import { spawnSync } from "node:child_process";
import { appUrl, expect, test } from "./fixtures";
import { paste, press } from "./page";
import { part } from "./parts";

const EIGHT = "moves: step\nstart: 283/164/7.5\ngoal: 123/8.4/765";

function trace(algorithm: string) {
  const flags = ["trace", "--json", "--algorithm", algorithm, "--heuristic", "distance"];
  const { stdout } = spawnSync("target/debug/fewest", flags, { input: EIGHT, encoding: "utf8" });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ step }) => step);
}

async function open(page, exercise: string) {
  await page.goto(appUrl);
  await paste(page, EIGHT);
  await press(page, "Quiz");
  await page.getByLabel("Exercise").selectOption(exercise);
}

test("h is marked and drawn, and the link asks the same question", async ({ page, context }) => {
  const rows = trace("astar");
  await open(page, "h");
  await page.getByLabel("h", { exact: true }).fill(`${rows[0].h + 1}`);
  await press(page, "Check");
  await expect(part.verdict(page)).toContainText(`Not quite h = ${rows[0].h}`);
  await expect(part.stageBadges(page)).toHaveCount(4);
  await press(page, "Next question");
  await expect(page).toHaveURL(/step=1/);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel("h", { exact: true }).fill(`${rows[1].h}`);
  await other.keyboard.press("Enter");
  await expect(part.verdict(other)).toContainText("Right");
});

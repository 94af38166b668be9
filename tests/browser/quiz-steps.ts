// The steps that the quiz tests share, with a browser and without one.

import { spawnSync } from "node:child_process";
import { paste, pastWelcome, press } from "./page";

export const EIGHT = "moves: step\nstart: 283/164/7.5\ngoal: 123/8.4/765";

export function trace(algorithm: string) {
  const flags = ["trace", "--json", "--algorithm", algorithm, "--heuristic", "distance"];
  const { stdout } = spawnSync("target/debug/fewest", flags, { input: EIGHT, encoding: "utf8" });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ step }) => step);
}

export async function open(page, exercise: string) {
  await page.goto(pastWelcome);
  await paste(page, EIGHT);
  await press(page, "Quiz");
  await page.getByLabel("Exercise").selectOption(exercise);
}

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { plainBfs } from "../boards.mjs";
import { atMost, median, megabytes, time } from "../figures.mjs";
import { commandLine, native } from "../native.mjs";

export const title = "20,000 random knight boards in one input, against 2,000";
const RUNS = 3;

/** @param {number} count */
function solveBatch(count) {
  const folder = mkdtempSync(join(tmpdir(), "fewest-"));
  const file = join(folder, "boards.txt");
  writeFileSync(file, plainBfs.random.slice(0, count).join("---\n"));
  const command = [commandLine, "solve", "--json", file];
  const runs = Array.from({ length: RUNS }, () => native("process", undefined, command));
  rmSync(folder, { recursive: true });
  return {
    milliseconds: median(runs.map((run) => run.milliseconds)),
    memory: megabytes(median(runs.map((run) => run.bytes))),
  };
}

export default async function measure() {
  const [few, many] = [solveBatch(2000), solveBatch(20_000)];
  const times = `${time(many.milliseconds)} against ${time(few.milliseconds)}`;
  const memories = `${many.memory.toFixed(1)} MB against ${few.memory.toFixed(1)} MB`;
  return [
    atMost(many.milliseconds / few.milliseconds, 10, "x the time", times),
    atMost(many.memory / few.memory, 1.5, "x the memory", memories),
  ];
}

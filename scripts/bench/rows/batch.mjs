// Times the whole process `fewest solve --json FILE`, on Knight Spirit boards drawn evenly from all
// positions.
//
// The memory is the peak resident size. The median of 3 runs counts.

import { plainBfs } from "../boards.mjs";
import { atMost, time } from "../figures.mjs";
import { commandLine } from "../native.mjs";
import { solveFile } from "../process.mjs";

export const title = "20,000 random knight boards in one input, against 2,000";

/** @param {number} count */
const solveBatch = (count) => solveFile(commandLine, plainBfs.random.slice(0, count));

export default async function measure() {
  const few = solveBatch(2000);
  const many = solveBatch(20_000);
  const times = `${time(many.milliseconds)} against ${time(few.milliseconds)}`;
  const memories = `${many.memory.toFixed(1)} MB against ${few.memory.toFixed(1)} MB`;
  return [
    atMost(many.milliseconds / few.milliseconds, 10, "x the time", times),
    atMost(many.memory / few.memory, 1.5, "x the memory", memories),
  ];
}

// Times the slowest Knight Spirit board in a cold Chromium, against plain BFS in native code.
//
// All 62 boards of depth 39 are first solved natively, each by a new `Solver`. The slowest is then the first
// `Fewest.solve` call of a new Chromium. So the time includes unpacking and compiling the wasm, starting the
// worker and building the atlas. The median of 5 runs counts. The memory is the engine's wasm memory, which
// never shrinks.
//
// Three quarters of the time goes to building the atlas, which takes nearly as long natively. The ratio
// varies between runs mostly because the baseline does.

import { plainBfs } from "../boards.mjs";
import { atLeast, atMost, megabytes, time } from "../figures.mjs";
import { hardestCold } from "../hardest.mjs";

export const title = "the slowest depth-39 board, cold in Chromium";

export default async function measure() {
  const { milliseconds, bytes } = await hardestCold();
  const detail = `${time(milliseconds)}; native plain BFS: ${time(plainBfs.milliseconds)}`;
  return [
    atLeast(plainBfs.milliseconds / milliseconds, 12, "x faster", detail),
    atMost(megabytes(bytes), 96, " MB", "wasm memory"),
  ];
}

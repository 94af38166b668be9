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

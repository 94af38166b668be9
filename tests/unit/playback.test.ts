import { expect, test } from "vitest";
import { Playback } from "../../www/src/core/playhead/playback";
import { core } from "../../www/src/engine/core";
import { Line } from "../../www/src/kinds/grid/line";

function playback(length: number, range?: string) {
  const head = new Playback();
  head.limit(length, range);
  return head;
}

test("playing ends on the last step of the range", () => {
  const head = playback(10, "3-8");
  expect(head.step).toBe(3);
  head.play();
  for (let frame = 0; frame < 100; frame++) head.tick(100);
  expect([head.time, head.moving, head.stepBy(1)]).toEqual([8, false, false]);
});

test("pausing lets the piece land", () => {
  const head = playback(4);
  head.play();
  head.tick(100);
  head.pause();
  head.tick(1000);
  expect([head.time, head.moving]).toEqual([1, false]);
});

test("quick steps never leave the picture more than a move behind", () => {
  const head = playback(9);
  for (let press = 0; press < 5; press++) head.stepBy(1);
  expect([head.step, head.time]).toEqual([5, 4]);
});

test("a piece keeps its identity through a long line", () => {
  const shuttle = (index: number) => ({ from: [0, 1 + (index % 2)], to: [0, 2 - (index % 2)] }) as const;
  const line = new Line(
    core.describe("moves: step\nstart: AA.\ngoal: .AA"),
    Array.from({ length: 1000 }, (_, index) => shuttle(index)),
  );
  for (const count of [999, 257, 0, 512]) {
    expect(line.after(count).pieces[1]).toEqual({ id: 1, label: "A", cell: [0, 1 + (count % 2)] });
  }
});

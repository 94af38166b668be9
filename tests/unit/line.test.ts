import { afterEach, expect, test, vi } from "vitest";
import { core } from "../../www/src/engine/core";
import { moment } from "../../www/src/kinds/grid/picture/scene";
import type { Cell } from "../../www/src/kinds/grid/squares";
import { Line } from "../../www/src/kinds/line";

const RING: Cell[] = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
];
const ringCell = (index: number) => RING[((index % 4) + 4) % 4] as Cell;

/** Three alike pieces take turns to step clockwise, so their reading order keeps changing. */
function circling(length: number): Line {
  const moves = Array.from({ length }, (_, step) => ({ from: ringCell(2 - step), to: ringCell(3 - step) }));
  return new Line(core.describe("moves: step\nstart: AA/.A\ngoal: AA/A."), moves);
}

afterEach(() => vi.restoreAllMocks());

test("alike pieces keep their ids across checkpoints, in whatever order steps are visited", () => {
  const line = circling(5000);
  for (const count of [4999, 1, 1024, 1025, 3072, 2047, 0, 5000]) {
    const cells = [0, 1, 2].map((id) => line.after(count).pieces.find((piece) => piece.id === id)?.cell);
    expect(cells).toEqual([0, 1, 2].map((id) => ringCell(id + Math.floor((count + id) / 3))));
  }
});

test("the core says what stands where, and whether that is the goal", () => {
  const line = circling(2);
  expect([0, 1, 2].map((count) => line.after(count).solved)).toEqual([false, true, false]);
  expect(line.after(2).squares.map((row) => row.join(""))).toEqual(["A.", "AA"]);
  expect(core.describe(line.after(2).text).board.start).toEqual(line.after(2).squares);
});

test("an illegal move is refused", () => {
  const line = new Line(circling(0).puzzle, [{ from: [0, 0], to: [0, 1] }]);
  expect(() => line.after(1)).toThrow("bad-request");
  expect(() => core.play(line.puzzle.text, new Uint8Array(3))).toThrow("bad-request");
});

test("scrubbing a line of 100,000 moves replays only a short stretch", () => {
  const line = circling(100_000);
  line.after(100_000);
  const play = vi.spyOn(core, "play");
  for (const count of [99_999, 7, 50_000, 81_919]) line.after(count);
  expect(play).toHaveBeenCalledTimes(4);
  for (const [, bytes] of play.mock.calls) expect(bytes.length / 4).toBeLessThan(1024);
});

test("playback asks the core once a move, not once a frame", () => {
  const line = circling(20);
  moment(line.puzzle.board, line, 0);
  const play = vi.spyOn(core, "play");
  for (let frame = 0; frame <= 20 * 40; frame++) moment(line.puzzle.board, line, frame / 40);
  expect(play).toHaveBeenCalledTimes(20);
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

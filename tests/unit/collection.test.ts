import { expect, test } from "vitest";
import { boardsOf, deckItem } from "../../www/src/app/library/item";
import { Fault } from "../../www/src/engine/fault";

import { CORRIDOR, FakeStorage, fill, find, tab, texts, titled, titles } from "./fake-storage";

test("tabs that have not heard from each other keep both puzzles and the lower score", async () => {
  const storage = new FakeStorage();
  const [first, second] = [tab(storage), tab(storage)];
  await first.mine.import(titled("a"));
  first.mine.record(CORRIDOR, 2);
  await second.mine.import(titled("b"));
  second.mine.record(CORRIDOR, 6);
  second.store.refresh(null);
  expect(texts(second.mine).sort()).toEqual([titled("a"), titled("b")]);
  expect(second.mine.best(CORRIDOR)).toBe(2);
  storage.clear();
  second.store.refresh(null);
  expect(texts(second.mine)).toEqual([]);
});

test("a score belongs to the board, whatever its title or spelling", () => {
  const storage = new FakeStorage();
  const { mine } = tab(storage);
  for (const moves of [10, 4, 8]) mine.record(titled(`${moves}`), moves);
  expect(mine.best("goal: **1\nstart: 1**\nmoves: STEP")).toBe(4);
  expect(mine.best(CORRIDOR.replace("step", "rook"))).toBeUndefined();
  expect(storage.length).toBe(1);
});

test("a beaten score stays stored while the better one does not fit", () => {
  const storage = Object.assign(new FakeStorage(), { room: 1 });
  const { mine } = tab(storage);
  for (const moves of [6, 2]) mine.record(CORRIDOR, moves);
  expect([mine.best(CORRIDOR), tab(storage).mine.best(CORRIDOR)]).toEqual([2, 6]);
});

test("a renamed item keeps its place, and a clash or a bad title changes nothing", () => {
  const storage = new FakeStorage();
  const { mine } = tab(storage);
  fill(mine, "abc");
  mine.add([deckItem("d", [CORRIDOR, titled("own")])]);
  mine.rename(find(mine, "b"), " x ");
  mine.rename(find(mine, "d"), "y");
  expect(titles(tab(storage).mine)).toBe("yaxc");
  expect(boardsOf(find(mine, "y"))).toEqual([CORRIDOR, titled("own")]);
  const before = new Map(storage.data);
  expect(mine.rename(find(mine, "a"), "c")).toBe("clash");
  expect(mine.rename(find(mine, "a"), "a")).toEqual(find(mine, "a"));
  for (const name of ["a", "y"]) expect(() => mine.rename(find(mine, name), "长".repeat(201))).toThrow(Fault);
  expect(storage.data).toEqual(before);
});

test("with full storage a stored item keeps its title, and one in memory can change it", () => {
  const storage = Object.assign(new FakeStorage(), { room: 2 });
  const { mine } = tab(storage);
  fill(mine, "abc");
  expect(mine.rename(find(mine, "a"), "x")).toBe("full");
  mine.rename(find(mine, "c"), "y");
  mine.move(find(mine, "b"), 0);
  expect([titles(mine), titles(tab(storage).mine)]).toEqual(["bay", "ba"]);
});

test("any item moves to any place, even among items that share one", () => {
  const letters = [..."abcd"];
  for (const step of [0, 1, 50]) {
    for (const letter of letters) {
      for (const to of letters.keys()) {
        const storage = new FakeStorage();
        const { mine } = tab(storage);
        for (const [at, each] of letters.entries()) {
          mine.restore({ kind: "puzzle", text: titled(each), saved: (3 - at) * step });
        }
        mine.move(find(mine, letter), to);
        const expected = letters.filter((other) => other !== letter).toSpliced(to, 0, letter);
        expect(titles(tab(storage).mine)).toBe(expected.join(""));
      }
    }
  }
});

test("renaming and moving respect what another tab has done, before its event arrives", () => {
  const storage = new FakeStorage();
  const first = tab(storage).mine;
  fill(first, "abcd");
  const [second, third] = [tab(storage).mine, tab(storage).mine];
  first.remove(find(first, "b"));
  first.rename(find(first, "c"), "x");
  second.move(find(second, "d"), 0);
  expect(third.rename(find(third, "c"), "y")).toBe("gone");
  expect(titles(tab(storage).mine)).toBe("dax");
});

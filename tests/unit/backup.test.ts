import { expect, test } from "vitest";
import type { Collection } from "../../www/src/app/library/collection";
import { boardsOf, deckItem, puzzleItem } from "../../www/src/app/library/item";
import { core } from "../../www/src/engine/core";
import { Fault } from "../../www/src/engine/fault";

import { CORRIDOR, FakeStorage, fill, tab, texts, titled, titleOf, titles } from "./fake-storage";

test("an export imports in its order, once, and a bad file adds nothing", async () => {
  const [source, target] = [tab(new FakeStorage()).mine, tab(new FakeStorage()).mine];
  for (const text of [titled("---"), CORRIDOR, titled("a\u2028b: #1")]) await source.import(text);
  await expect(target.import(`${source.backup()}---\nmoves: step\nstart: 1?\ngoal: .1`)).rejects.toThrow(
    Fault,
  );
  expect((await target.import(source.backup())).added).toHaveLength(3);
  expect(await target.import(source.backup())).toEqual({
    added: [],
    known: 3,
    scores: 0,
    impossible: 0,
    damaged: 0,
    heuristics: [],
  });
  expect(target.backup()).toBe(source.backup());
});

test("an export keeps each deck with its title, and is plain puzzle text", async () => {
  const [source, target] = [tab(new FakeStorage()).mine, tab(new FakeStorage()).mine];
  const boards = [titled("~~~"), CORRIDOR, CORRIDOR];
  for (const title of ["", "start: 1 / ~~~ deck: \u2028---", "第三周"]) {
    source.add([deckItem(title, boards)]);
    if (title) fill(source, title.slice(0, 1));
  }
  expect(core.read(source.backup()).puzzles).toEqual(texts(source));
  expect((await target.import(source.backup().replaceAll("\n", "\r\n"))).added).toHaveLength(5);
  expect(target.items.map(boardsOf)).toEqual(source.items.map(boardsOf));
  expect(titles(target)).toBe(titles(source));
  expect(await target.import(source.backup())).toEqual({
    added: [],
    known: 5,
    scores: 0,
    impossible: 0,
    damaged: 0,
    heuristics: [],
  });
});

test("a fence in the wrong place costs the grouping, but no board", async () => {
  const { mine } = tab(new FakeStorage());
  await mine.import(`~~~ deck: x\n${titled("a")}---\n${titled("b").replace("goal:", "~~~\ngoal:")}`);
  expect(mine.items.map(boardsOf)).toEqual([[titled("a")], [titled("b")]]);
});

const LONGER = 'title: "a" \u2028 ~~~\nmoves: step\nstart:\n1...\ngoal:\n...1\n';

/** A puzzle, a deck, and the scores of one saved board and of one that is not saved. */
function scored(): Collection {
  const { mine } = tab(new FakeStorage());
  mine.add([puzzleItem(titled("a")), deckItem("d", [titled("b"), titled("c")])]);
  mine.record(CORRIDOR, 4);
  mine.record(LONGER, 5);
  return mine;
}

test("a backup restores the scores that are better, and still reads as its puzzles alone", async () => {
  const [source, target] = [scored(), tab(new FakeStorage()).mine];
  expect(core.read(source.backup()).puzzles).toEqual(["a", "b", "c"].map(titled));
  target.record(CORRIDOR, 2);
  expect(await target.import(source.backup().replaceAll("\n", "\r\n"))).toMatchObject({
    scores: 1,
    damaged: 0,
  });
  expect([target.best(CORRIDOR), target.best(LONGER)]).toEqual([2, 5]);
  expect(target.items.map(titleOf)).toEqual(["a", "d"]);
});

test("scores with no saved puzzle are a backup too", async () => {
  const [source, target] = [tab(new FakeStorage()).mine, tab(new FakeStorage()).mine];
  source.record(CORRIDOR, 4);
  expect(await target.import(source.backup())).toEqual({
    added: [],
    known: 0,
    scores: 1,
    impossible: 0,
    damaged: 0,
    heuristics: [],
  });
  expect(target.best(CORRIDOR)).toBe(4);
});

test.each<[string, (text: string) => string, number]>([
  ["has no number", (text) => text.replace("best: 4", "best: -4"), 1],
  ["holds no puzzle", (text) => text.replace('4 "moves: step', '4 "moves: hop'), 1],
  ["is cut short", (text) => text.slice(0, -12), 1],
  ["was wrapped", (text) => text.replace('4 "moves: ', '4 "moves:\n'), 2],
])("a score that %s costs no puzzle and no other score", async (_, damage, damaged) => {
  const { mine } = tab(new FakeStorage());
  expect(await mine.import(damage(scored().backup()))).toMatchObject({ scores: 1, damaged });
  expect([mine.items.map(titleOf), mine.best(LONGER)]).toEqual([["a", "d"], 5]);
});

test("a backup with a mistake in a puzzle restores no score", async () => {
  const { mine } = tab(new FakeStorage());
  await expect(mine.import(scored().backup().replace("moves: step", "moves: hop"))).rejects.toThrow(Fault);
  expect(mine.scores.size).toBe(0);
});

test("a backup of more boards than one input may hold comes back whole", async () => {
  const [source, target] = [0, 1].map(() => tab(new FakeStorage()).mine);
  const decks = ["a", "b"].map((title) => deckItem(title, Array(11_000).fill(CORRIDOR)));
  source.add([puzzleItem(titled("c")), puzzleItem(titled("d")), ...decks, puzzleItem(titled("e"))]);
  expect(() => core.read(source.backup())).toThrow(Fault);
  await target.import(source.backup());
  expect([titles(target), texts(target).length]).toEqual(["cdabe", 22_003]);
});

test("a backup holds the reader's heuristics, which other readers of it skip", async () => {
  const heuristics = [
    { language: "javascript", source: "// 我的\nconst h = () => 0;\n---\n" },
    { language: "python", source: "def h(state):\n\treturn 1" },
  ] as const;
  const { mine } = tab(new FakeStorage());
  expect(await mine.import(mine.backup(heuristics))).toMatchObject({ added: [], heuristics });
  fill(mine, "a");
  expect(core.read(mine.backup(heuristics)).puzzles).toEqual([titled("a")]);
});

import { expect, test } from "vitest";
import type { Collection } from "../../www/src/app/library/collection";
import { boardsOf, deckItem } from "../../www/src/app/library/item";
import { core } from "../../www/src/engine/core";
import { Fault } from "../../www/src/engine/fault";

import { CORRIDOR, FakeStorage, fill, tab, texts, titled, titleOf, titles } from "./fake-storage";

test("an export imports in its order, once, and a bad file adds nothing", () => {
  const [source, target] = [tab(new FakeStorage()).mine, tab(new FakeStorage()).mine];
  for (const text of [titled("---"), CORRIDOR, titled("a\u2028b: #1")]) source.import(text);
  expect(() => target.import(`${source.text}---\nmoves: step\nstart: 1?\ngoal: .1`)).toThrow(Fault);
  expect(target.import(source.text).added).toHaveLength(3);
  expect(target.import(source.text)).toEqual({ added: [], known: 3, scores: 0, damaged: 0 });
  expect(target.text).toBe(source.text);
});

test("an export keeps each deck with its title, and is plain puzzle text", () => {
  const [source, target] = [tab(new FakeStorage()).mine, tab(new FakeStorage()).mine];
  const boards = [titled("~~~"), CORRIDOR, CORRIDOR];
  for (const title of ["", "start: 1 / ~~~ deck: \u2028---", "第三周"]) {
    source.add([deckItem(title, boards)]);
    if (title) fill(source, title.slice(0, 1));
  }
  expect(core.read(source.text).puzzles).toEqual(texts(source));
  expect(target.import(source.text.replaceAll("\n", "\r\n")).added).toHaveLength(5);
  expect(target.items.map(boardsOf)).toEqual(source.items.map(boardsOf));
  expect(titles(target)).toBe(titles(source));
  expect(target.import(source.text)).toEqual({ added: [], known: 5, scores: 0, damaged: 0 });
});

test("a fence in the wrong place costs the grouping, but no board", () => {
  const { mine } = tab(new FakeStorage());
  mine.import(`~~~ deck: x\n${titled("a")}---\n${titled("b").replace("goal:", "~~~\ngoal:")}`);
  expect(mine.items.map(boardsOf)).toEqual([[titled("a")], [titled("b")]]);
});

const LONGER = 'title: "a" \u2028 ~~~\nmoves: step\nstart:\n1...\ngoal:\n...1\n';

/** A puzzle, a deck, and the scores of one saved board and of one that is not saved. */
function scored(): Collection {
  const { mine } = tab(new FakeStorage());
  mine.import(`${titled("a")}---\n~~~ deck: d\n${titled("b")}---\n${titled("c")}~~~\n`);
  mine.record(CORRIDOR, 4);
  mine.record(LONGER, 5);
  return mine;
}

test("a backup restores the scores that are better, and still reads as its puzzles alone", () => {
  const [source, target] = [scored(), tab(new FakeStorage()).mine];
  expect(core.read(source.text).puzzles).toEqual(["a", "b", "c"].map(titled));
  target.record(CORRIDOR, 2);
  expect(target.import(source.text.replaceAll("\n", "\r\n"))).toMatchObject({ scores: 1, damaged: 0 });
  expect([target.best(CORRIDOR), target.best(LONGER)]).toEqual([2, 5]);
  expect(target.items.map(titleOf)).toEqual(["a", "d"]);
});

test("scores with no saved puzzle are a backup too", () => {
  const [source, target] = [tab(new FakeStorage()).mine, tab(new FakeStorage()).mine];
  source.record(CORRIDOR, 4);
  expect(target.import(source.text)).toEqual({ added: [], known: 0, scores: 1, damaged: 0 });
  expect(target.best(CORRIDOR)).toBe(4);
});

test.each<[string, (text: string) => string, number]>([
  ["has no number", (text) => text.replace("best: 4", "best: -4"), 1],
  ["holds no puzzle", (text) => text.replace('4 "moves: step', '4 "moves: hop'), 1],
  ["is cut short", (text) => text.slice(0, -12), 1],
  ["was wrapped", (text) => text.replace('4 "moves: ', '4 "moves:\n'), 2],
])("a score that %s costs no puzzle and no other score", (_, damage, damaged) => {
  const { mine } = tab(new FakeStorage());
  expect(mine.import(damage(scored().text))).toMatchObject({ scores: 1, damaged });
  expect([mine.items.map(titleOf), mine.best(LONGER)]).toEqual([["a", "d"], 5]);
});

test("a backup with a mistake in a puzzle restores no score", () => {
  const { mine } = tab(new FakeStorage());
  expect(() => mine.import(scored().text.replace("moves: step", "moves: hop"))).toThrow(Fault);
  expect(mine.scores.size).toBe(0);
});

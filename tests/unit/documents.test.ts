// What the reader has made is a document of its own, and progress belongs to a board.

import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { presets } from "../../www/presets";
import { linkOf } from "../../www/src/app/address/writing";
import { Pager } from "../../www/src/app/gallery/pager";
import { puzzleItem } from "../../www/src/app/library/item";
import { openRecent } from "../../www/src/app/library/recent";
import { showMode } from "../../www/src/core/choosing";
import { deckOf } from "../../www/src/core/deck";
import { beginDrawing, editBoard, typedText, typeText, typeTitle } from "../../www/src/core/editing";
import { readLink, writeLink } from "../../www/src/core/link";
import { mistakeOf, puzzleOf } from "../../www/src/core/shown";
import { loadDeck, loadText, selectBoard, undo } from "../../www/src/core/versions";
import { core } from "../../www/src/engine/core";
import { typeCode } from "../../www/src/features/heuristic/state";
import { gameOf, makeMove } from "../../www/src/features/play/state";
import { answerQuiz, quizOf } from "../../www/src/features/quiz/state";
import { pickSearch } from "../../www/src/features/strategy/search-step";
import { goTo } from "../../www/src/features/tabs";
import { FRESH_STARTS } from "../../www/src/kinds/fresh-starts";
import { withLabel } from "../../www/src/kinds/grid/strokes";
import { FakeBrowser, FakeTab } from "./fake-browser";

afterEach(() => void vi.unstubAllGlobals());

const HOME = presets[0].puzzle;
const corridor = (length: number) =>
  core.describe(`moves: step\nstart: 1${".".repeat(length)}\ngoal: ${".".repeat(length)}1`).text;
const [TWO, THREE, FOUR] = [2, 3, 4].map(corridor);
const RIGHT = { from: [0, 0], to: [0, 1] };

const put = (label: string, cell) => (state) =>
  editBoard(withLabel(puzzleOf(state).board, "start", cell, label))(state);
const shown = (tab: FakeTab) => puzzleOf(tab.state).text;

/** Does each action by itself, with time for it to be stored. */
function act(tab: FakeTab, ...actions) {
  for (const action of actions) {
    tab.store.dispatch(action);
    tab.wait();
  }
  return tab;
}

/** What Recent lists for somebody who comes back in a new tab. */
const recent = (browser: FakeBrowser) =>
  new FakeTab(HOME, browser).library.recent.documents.map(({ boards }) => boards.join("---\n"));

describe("a drawing", () => {
  test("is listed once, as it stands, and a bare board or a preset is not listed", () => {
    const tab = act(new FakeTab(HOME), loadDeck(deckOf(presets[1].puzzle)), beginDrawing(FRESH_STARTS.toys));
    expect(tab.library.recent.documents).toEqual([]);
    act(tab, put("1", [0, 0]), put("1", [0, 1]), put("1", [0, 2]), undo);
    expect(recent(tab.browser)).toEqual([shown(tab)]);
  });

  test("outlasts an Undo to the drawing before it, and a stroke there", () => {
    const tab = act(new FakeTab(HOME), beginDrawing(FRESH_STARTS.toys), put("1", [0, 0]));
    const cars = shown(act(tab, beginDrawing(FRESH_STARTS.cars), put("B", [0, 0]), put("C", [5, 0])));
    act(tab, undo, undo, undo, put("1", [3, 3]));
    expect(recent(tab.browser)).toEqual([shown(tab), cars]);
    expect(tab.state.history.past.map(({ boards }) => boards[0])).toContain(cars);
  });

  test("is not replaced by another that passes through the same board", () => {
    const tab = act(new FakeTab(HOME), beginDrawing(FRESH_STARTS.toys), put("1", [0, 0]));
    const first = shown(tab);
    act(tab, beginDrawing(FRESH_STARTS.toys), put("1", [0, 0]), put("1", [1, 1]));
    expect(recent(tab.browser)).toEqual([shown(tab), first]);
  });

  test("that is opened from Recent is changed in place, after a reload too", () => {
    const tab = act(new FakeTab(HOME), loadText(THREE), loadText(FOUR));
    act(tab, openRecent(tab.library.recent.documents[1]), put("#", [0, 1])).reload();
    act(tab, put("#", [0, 2]));
    expect(recent(tab.browser)).toEqual([shown(tab), FOUR]);
  });

  test("stays deleted after a reload, until it is changed", () => {
    const tab = act(new FakeTab(HOME), loadText(THREE));
    tab.library.recent.remove(tab.library.recent.documents[0]);
    tab.reload();
    expect(act(tab, showMode("edit")).library.recent.documents).toEqual([]);
    expect(act(tab, put("#", [0, 1])).library.recent.documents).toHaveLength(1);
  });

  test("keeps its typo, which New leaves behind", () => {
    const tab = act(
      new FakeTab(HOME),
      loadText(TWO),
      typeText("moves: night"),
      beginDrawing(FRESH_STARTS.cars),
    );
    expect([mistakeOf(tab.state), typedText(tab.state)]).toEqual([undefined, core.write(FRESH_STARTS.cars)]);
    act(tab, openRecent(tab.library.recent.documents[0]));
    expect([tab.state.mode, typedText(tab.state), shown(tab)]).toEqual(["edit", "moves: night", TWO]);
  });

  test("is as it was left when Back comes to it", () => {
    const tab = act(new FakeTab(HOME), loadText(FOUR), goTo(2), showMode("edit"), put("#", [0, 1]));
    const drawn = shown(tab);
    tab.go(-1);
    tab.wait();
    expect([tab.state.mode, shown(tab), readLink(tab.hash)]).toEqual([
      "watch",
      drawn,
      { puzzle: drawn, keys: {} },
    ]);
    expect(recent(tab.browser)).toEqual([drawn]);
  });
});

describe("with two browser tabs", () => {
  test("a click in the first leaves the drawing and the game of the second, after that has closed", () => {
    const first = act(new FakeTab(HOME), loadText(TWO));
    const second = act(
      new FakeTab(HOME, first.browser),
      loadText(FOUR),
      showMode("play"),
      makeMove(0, RIGHT),
    );
    second.close();
    act(first.show(), showMode("search"));
    expect(recent(first.browser)).toEqual([FOUR, TWO]);
    const third = new FakeTab(HOME, first.browser);
    expect(gameOf(act(third, openRecent(third.library.recent.documents[0])).state).moves).toEqual([RIGHT]);
  });

  test("both changes of one drawing are kept", () => {
    const first = act(new FakeTab(HOME), loadText(FOUR));
    const second = act(new FakeTab(HOME, first.browser), put("#", [0, 1]));
    second.close();
    act(first.show(), put("#", [0, 2]));
    expect(recent(first.browser)).toEqual([shown(first), shown(second)]);
  });

  test("a game goes on in one from where the other left it", () => {
    const first = act(new FakeTab(HOME), loadText(FOUR), showMode("play"));
    act(new FakeTab(HOME, first.browser), makeMove(0, RIGHT)).close();
    expect(gameOf(first.show().state).step).toBe(1);
  });
});

describe("a saved puzzle", () => {
  const withSaved = () => {
    const tab = new FakeTab(HOME);
    tab.library.collection.add([TWO, THREE, FOUR].map(puzzleItem));
    return act(tab, loadDeck(deckOf(THREE)), showMode("play"));
  };

  test("leads on to its neighbours, and is alone in its link and the address", () => {
    const tab = withSaved();
    const pager = new Pager(tab.library.collection);
    pager.follow(THREE);
    act(tab, pager.turn(1));
    expect([linkOf(tab.state).puzzle, readLink(tab.hash).puzzle]).toEqual([FOUR, FOUR]);
    pager.follow(FOUR);
    expect(pager.turnInClass(1)).toBeUndefined();
  });

  test("keeps its game when any is saved, renamed, moved or deleted, and inside any deck", () => {
    const tab = act(withSaved(), makeMove(0, RIGHT));
    const { collection } = tab.library;
    collection.add([puzzleItem(corridor(5))]);
    collection.move(collection.items[0], 2);
    collection.remove(collection.items[0]);
    const renamed = collection.rename(puzzleItem(THREE), "Renamed");
    tab.reload();
    expect(gameOf(act(tab, loadDeck(deckOf(renamed.text))).state).step).toBe(1);
    expect(gameOf(act(tab, loadText(`${TWO}---\n${THREE}`), selectBoard(1)).state).step).toBe(1);
  });
});

test("the best unproved solution outlasts a title and a reload", () => {
  const moves = [RIGHT, { from: [0, 1], to: [0, 0] }, RIGHT, { from: [0, 1], to: [0, 2] }];
  const tab = act(new FakeTab(HOME), loadText(TWO));
  tab.answer.routes.learn(TWO, { moves, cost: 4, lowerBound: 1 });
  tab.answer.keepBest();
  act(tab, typeTitle("Hard"));
  expect(tab.answer.routes.get(shown(tab))).toEqual({ moves, cost: 4, lowerBound: 1 });
  tab.reload();
  expect(tab.answer.routes.get(shown(tab))).toEqual({ moves, cost: 4, lowerBound: 0 });
});

test("Back does not let a question count twice", () => {
  const tab = act(
    new FakeTab(HOME),
    showMode("quiz"),
    showMode("play"),
    showMode("quiz"),
    answerQuiz(1, true),
    goTo(2),
  );
  tab.go(-2);
  act(tab, answerQuiz(1, true));
  expect(quizOf(tab.state)).toMatchObject({ step: 0, right: 1, answered: 1 });
});

test("Back leaves no older heuristic in the address", () => {
  const [older, newer] = ["const h = () => 0;", "const h = () => 1;"];
  const own = pickSearch({ algorithm: "astar", heuristic: "own" });
  const tab = act(
    new FakeTab(HOME),
    typeCode({ language: "javascript", source: older }),
    showMode("search"),
    own,
    showMode("quiz"),
    typeCode({ language: "javascript", source: newer }),
  );
  tab.go(-1);
  tab.wait();
  expect(Buffer.from(readLink(tab.hash).keys.code, "base64url").toString()).toBe(newer);
});

test("stepping for half a minute stays within Safari's 100 writes of the address", () => {
  const tab = act(new FakeTab(HOME), showMode("search"));
  tab.writes.length = 0;
  for (let step = 1; step <= 1000; step++) {
    tab.store.dispatch(goTo(step));
    tab.wait(30);
  }
  expect(tab.writes.length).toBeLessThanOrEqual(61);
  tab.wait();
  expect(readLink(tab.hash).keys.step).toBe("1000");
});

describe("work of an earlier format", () => {
  const fixture = (format: number) =>
    JSON.parse(readFileSync(`tests/fixtures/storage-${format}.json`, "utf8"));

  test.each([1, 2, 3])("%i opens with no trouble, and again after it has been written", (format) => {
    const tab = new FakeTab(HOME, new FakeBrowser(fixture(format)));
    const { history, progress, mode } = tab.state;
    expect(history.present.boards).not.toEqual([HOME]);
    act(tab, (state) => ({ ...state })).reload();
    expect(tab.library.notice("en")).toBeTypeOf("symbol");
    expect(tab.state).toMatchObject(JSON.parse(JSON.stringify({ history, progress, mode })));
  });

  test("2 has its decks in Recent, and its games with their boards", () => {
    const tab = new FakeTab(HOME, new FakeBrowser(fixture(2)));
    expect(tab.library.recent.documents.map(({ boards }) => boards.length)).toEqual([2, 1]);
    expect([tab.state.mode, gameOf(tab.state).step]).toEqual(["play", 1]);
    expect(gameOf(act(tab, undo).state).step).toBe(2);
  });

  test("2 no longer holds a saved puzzle in one deck with the others", () => {
    const browser = new FakeBrowser(fixture(2));
    const boards = JSON.parse(JSON.parse(browser.storage.getItem("fewest:0:work")).text).texts.slice(0, 2);
    for (const text of boards)
      browser.storage.setItem(
        `fewest:0:puzzle:${text}`,
        JSON.stringify({ format: 2, kind: "puzzle", text, saved: 1 }),
      );
    const tab = new FakeTab(HOME, browser);
    expect([writeLink(linkOf(tab.state)), gameOf(tab.state).step]).toEqual([
      writeLink({ puzzle: boards[1], keys: { mode: "play" } }),
      1,
    ]);
  });
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { presets } from "../../www/presets";
import { followLink } from "../../www/src/app/address/following";
import { linkOf } from "../../www/src/app/address/writing";
import { decode, encode } from "../../www/src/app/storage/entry";
import { isWork, restoreWork, writeWork } from "../../www/src/app/storage/work";
import { solveMethod } from "../../www/src/core/answer/method";
import { choicesOf, choose, pickSpeed, showMode } from "../../www/src/core/choosing";
import { editBoard, typedText, typeText, typeTitle } from "../../www/src/core/editing";
import { LinkError, readLink, writeLink } from "../../www/src/core/link";
import { puzzleOf, speedOf } from "../../www/src/core/shown";
import { initialState, loadText, selectBoard, undo } from "../../www/src/core/versions";
import { core } from "../../www/src/engine/core";
import { pickTools, toolsOf } from "../../www/src/features/draw/state";
import { leftGameOf, returnToGame } from "../../www/src/features/play/left-game";
import { gameOf, makeMove, restartGame, takeHint, winBetween } from "../../www/src/features/play/state";
import { openLab } from "../../www/src/features/search/state";
import { pickSearch } from "../../www/src/features/strategy/search-step";
import { pickedMethod, setMethod, solveStrategy } from "../../www/src/features/strategy/state";
import { stepOf } from "../../www/src/features/tabs";
import { FakeTab } from "./fake-browser";

const corridor = (length: number) =>
  core.describe(`moves: step\nstart: 1${".".repeat(length)}\ngoal: ${".".repeat(length)}1`).text;
const [ONE, TWO, THREE, FOUR] = [1, 2, 3, 4].map(corridor);
const DECK = [ONE, TWO, THREE].join("---\n");
const RIGHT = { from: [0, 0], to: [0, 1] };

const after = (text: string, ...actions) =>
  actions.reduce((state, action) => action(state), initialState(text));
const boardsOf = (state) => state.history.present.boards;

test("a link's stops outlast a reload", () => {
  const work = writeWork(after(ONE, followLink({ keys: { mode: "search", stops: "0,2,end" } })));
  expect(after(TWO, restoreWork(work, [])).history.present.link?.stops).toBe("0,2,end");
});

test("typed text takes the place of the board on show, and the rest of the deck stays", () => {
  const typed = after(DECK, selectBoard(1), typeText(`${FOUR}---\n${FOUR}`));
  expect(boardsOf(typed)).toEqual([ONE, FOUR, FOUR, THREE]);
  expect(boardsOf(typeText(FOUR)(typeText("moves: night")(typed)))).toEqual([ONE, FOUR, THREE]);
});

test("keystrokes are undone as a run, and a paste into the box by itself", () => {
  const keystrokes = ["#", "# ", "# a"].map((comment) => typeText(TWO + comment));
  const state = after(ONE, typeText(TWO), ...keystrokes, typeText(THREE));
  expect([undo(state), undo(undo(state))].map(typedText)).toEqual([`${TWO}# a`, TWO]);
});

test("a changed preset loses its name, and a title of one's own stays", () => {
  const swapped = (state) => editBoard({ ...puzzleOf(state).board, movement: "king" })(state);
  expect(puzzleOf(after(presets[0].puzzle, swapped)).board.title).toBe("");
  expect(puzzleOf(after(presets[0].puzzle, typeTitle("Mine "), swapped)).board.title).toBe("Mine");
});

test("a deck that was undone can still be reached after something else is loaded", () => {
  const state = after(ONE, loadText(TWO), undo, loadText(THREE));
  expect([undo(state), undo(undo(state))].map(boardsOf)).toEqual([[ONE], [TWO]]);
});

test("a game is offered back across several boards", () => {
  const state = after(
    TWO,
    showMode("play"),
    makeMove(0, RIGHT),
    loadText(THREE),
    loadText(FOUR),
    returnToGame,
  );
  expect([boardsOf(state), gameOf(state).step, leftGameOf(state)]).toEqual([[TWO], 1, undefined]);
});

test("Draw's tools outlast an edit and its Undo, and end with their document", () => {
  const picked = pickTools({ brush: "#", oneGrid: false });
  const edit = editBoard(core.describe(THREE).board);
  expect(toolsOf(after(ONE, picked, edit, undo))).toMatchObject({ brush: "#", oneGrid: false });
  const link = linkOf(initialState(TWO));
  for (const actions of [
    [picked, loadText(TWO)],
    [picked, followLink(link)],
    [loadText(TWO), picked, undo],
  ])
    expect(toolsOf(after(ONE, ...actions))).toEqual({});
});

test("a hint counts against a win until the game is restarted", () => {
  const winAfter = (...actions) => {
    const before = after(ONE, showMode("play"), ...actions);
    return winBetween(before, makeMove(0, RIGHT)(before));
  };
  expect(winAfter(takeHint)).toEqual({ moves: 1, cost: 1, helped: true });
  expect(winAfter(takeHint, makeMove(0, RIGHT), restartGame)).toEqual({ moves: 1, cost: 1, helped: false });
});

test("a speed and an algorithm stay in the mode where they were picked, until an attribute overrules them", () => {
  const state = after(
    TWO,
    showMode("search"),
    pickSpeed(1000),
    pickSearch({ algorithm: "dfs" }),
    showMode("watch"),
  );
  expect([speedOf(state), solveMethod(state), pickedMethod(state, "quiz").algorithm]).toEqual([
    1,
    {},
    undefined,
  ]);
  expect(pickedMethod(setMethod({ algorithm: "astar" })(state), "search").algorithm).toBe("astar");
});

const saved = JSON.parse(readFileSync("tests/fixtures/links-1.json", "utf8")).filter(({ puzzle }) => puzzle);

test.each(saved)("a link of format 1 opens with all that it asks for: $about", ({ hash, puzzle, keys }) => {
  const { embed, lang, theme, novelty, ...kept } = keys;
  expect(linkOf(after(ONE, followLink(readLink(hash))))).toEqual({ puzzle, keys: kept });
});

test("a deck comes back from its link at its board, and a link cut between two boards is refused", () => {
  const hash = writeLink(linkOf(after(DECK, selectBoard(2))));
  expect(after(FOUR, followLink(readLink(hash))).history.present).toMatchObject({
    boards: [ONE, TWO, THREE],
    index: 2,
  });
  const cut = writeLink({ puzzle: ONE, keys: {} }).split("p=")[1];
  expect(() => readLink(`${hash.split("p=")[0]}p=${cut}`)).toThrow(LinkError);
});

test("a race comes back from its link", () => {
  const choices = [{ algorithm: "dfs" }, { algorithm: "astar", heuristic: "distance", weight: 1.5 }];
  const entrants = choices.map((strategy) => ({ strategy, ticked: true }));
  const state = after(TWO, showMode("search"), openLab("compare"), choose("compare", { entrants }));
  expect(choicesOf(after(ONE, followLink(linkOf(state))), "compare").entrants).toEqual(entrants);
  expect(() => after(ONE, followLink({ keys: { mode: "search", view: "compare", race: "magic" } }))).toThrow(
    LinkError,
  );
});

test("a link's numbers that are no numbers are stored as work that opens", () => {
  const keys = { mode: "search", algorithm: "astar", weight: "x", speed: "1e999", step: "1e999" };
  const text = writeWork(after(ONE, followLink({ keys })));
  expect(isWork(text)).toBe(true);
  expect(stepOf(after(TWO, restoreWork(text, [])))).toBe(2 ** 32 - 1);
});

test("work with an illegal move, a missing board or another shape is not opened", () => {
  const work = writeWork(after(ONE, followLink({ keys: { moves: "a1b1", step: "1" } })));
  const { text } = work;
  const damaged = [
    text.replace('"to":[0,1]', '"to":[0,0]'),
    text.replace('"boards":[0]', '"boards":[1]'),
    "{}",
    "{",
  ];
  for (const format of [2, 3])
    expect([text, ...damaged].map((one) => isWork({ ...work, format, text: one }))).toEqual([
      format === 3,
      false,
      false,
      false,
      false,
    ]);
});

test("progress with an illegal move is damaged", () => {
  const { progress } = after(TWO, showMode("play"), makeMove(0, RIGHT));
  const entry = { kind: "progress", board: TWO, progress: progress[TWO] };
  expect([encode(entry), encode(entry).replace('"to":[0,1]', '"to":[0,2]')].map(decode)).toEqual([
    entry,
    "damaged",
  ]);
});

test("a long history is stored without its oldest strokes, but with every drawing", () => {
  const titles = Array.from({ length: 2500 }, (_, count) =>
    typeText(`title: ${`${count} `.repeat(30)}\n${THREE}`),
  );
  const text = writeWork(after(ONE, loadText(TWO), ...titles));
  const { past } = after(FOUR, restoreWork(text, [])).history;
  expect(text.text.length).toBeLessThan(500_000);
  expect(past.length).toBeGreaterThan(500);
  expect(past[0].boards).toEqual([ONE]);
});

test("a deck too long for the address survives Back and a reload", () => {
  const tab = new FakeTab(ONE);
  tab.store.dispatch(loadText(Array(5000).fill(TWO).join("---\n")));
  tab.store.dispatch(selectBoard(4000));
  expect(tab.hash.length).toBeLessThan(100);
  tab.store.dispatch(loadText(THREE));
  tab.go(-1);
  tab.reload();
  expect([boardsOf(tab.state).length, tab.state.history.present.index]).toEqual([5000, 4000]);
});

test("on tiles a search is named for Manhattan distance, and still solved as it was asked", () => {
  const method = { algorithm: "astar", heuristic: "distance" };
  const tiles = after("moves: step\nstart: 12/.3\ngoal: 12/3.", setMethod(method));
  expect([solveStrategy(tiles).heuristic, solveMethod(tiles).heuristic]).toEqual(["manhattan", "distance"]);
  expect(solveStrategy(after("moves: step\nstart: 1#/.3\ngoal: 1#/3.", setMethod(method)))).toEqual(method);
});

test("where cells have costs, which Manhattan distance ignores, distance keeps its own name", () => {
  const method = { algorithm: "astar", heuristic: "distance" };
  const muddy = "format: 2\nmoves: step\nstart: S../...\ngoal: ..S/...\ncosts: 191/111";
  expect(solveStrategy(after(muddy, setMethod(method)))).toEqual(method);
});

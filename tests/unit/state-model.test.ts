// Random actions in every mode and in two browser tabs, against a model that knows only what the user has made and asked for.

import { expect, test } from "vitest";
import { deckLink, linkOf } from "../../www/src/app/address/writing";
import { fileOf } from "../../www/src/app/export/files";
import { boardsOf, deckItem, puzzleItem } from "../../www/src/app/library/item";
import { openRecent } from "../../www/src/app/library/recent";
import { isSecret } from "../../www/src/core/answer/secrecy";
import { choose, showMode } from "../../www/src/core/choosing";
import { deckOf, textOf, untitled } from "../../www/src/core/deck";
import {
  beginDrawing,
  dealBoard,
  discardText,
  editBoard,
  typeText,
  typeTitle,
} from "../../www/src/core/editing";
import { readLink, writeLink } from "../../www/src/core/link";
import { boardKeyOf, mistakeOf, puzzleOf } from "../../www/src/core/shown";
import { MODE_NAMES, type State } from "../../www/src/core/state";
import { loadDeck, loadText, redo, selectBoard, undo } from "../../www/src/core/versions";
import { run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";
import { Game } from "../../www/src/features/play/game";
import { gameOf, makeMove } from "../../www/src/features/play/state";
import { EXERCISES } from "../../www/src/features/quiz/question";
import { answerQuiz, pickExercise, quizOf, quizStrategy } from "../../www/src/features/quiz/state";
import { openLab } from "../../www/src/features/search/state";
import { methodsOf } from "../../www/src/features/strategy/heuristics";
import { pickSearch } from "../../www/src/features/strategy/search-step";
import { pickedMethod } from "../../www/src/features/strategy/state";
import { goTo } from "../../www/src/features/tabs";
import { paint } from "../../www/src/kinds/grid/drawing";
import { cellsOf } from "../../www/src/kinds/grid/squares";
import { seeded } from "../seeded";
import { FakeTab } from "./fake-browser";
import { FakeStorage, tab as openStorage } from "./fake-storage";

const board = (moves: string, start: string, goal: string) =>
  core.describe(`moves: ${moves}\nstart: ${start}\ngoal: ${goal}`).text;
const BOARDS = [
  board("step", "1../.1./...", ".../.../1.1"),
  board("step", "123/4.5", "123/45."),
  board("knight", "01./101/010", "101/010/10."),
  board("rook", "AB./...", ".../.BA"),
];
/** Links alone lead to these two. */
const BY_DFS = board("step", "1.../....", "..../...1");
const CHALLENGE = board("king", "1../...", ".../..1");

/** What a document holds of the user's making. */
const contentsOf = ({ boards, draft }) => `${boards.join("---")} ${draft?.mistake && draft.text}`;
const onShow = (tab: FakeTab) => tab.state.history.present;

function reachableByUndo(state: State): Set<string> {
  const states = [state];
  while (states.at(-1).history.past.length > 0) states.push(undo(states.at(-1)));
  return new Set(states.map(({ history }) => contentsOf(history.present)));
}

const optima = new Map<string, unknown>();
async function optimumOf(puzzle: string) {
  if (!optima.has(puzzle))
    optima.set(puzzle, (await run("solve", { puzzle, options: { algorithm: "bfs" } })).length);
  return optima.get(puzzle);
}

/** All that the user would expect to find again. */
class Model {
  readonly tabs = [new FakeTab(BOARDS[0])];
  /** For each tab, what its Undo must reach. */
  readonly undoable = new Map<FakeTab, Set<string>>();
  /** The contents that each document of each tab was left with. Recent must list them, unless they were edited since. */
  readonly left = new Map<string, string>();
  readonly editedAway = new Set<string>();
  readonly games = new Map<string, unknown>();
  readonly answers = new Map<string, number>();
  readonly saved = new Set<string>();

  get tab() {
    return this.tabs[0];
  }

  get made() {
    if (!this.undoable.has(this.tab)) this.undoable.set(this.tab, new Set());
    return this.undoable.get(this.tab);
  }

  get place() {
    return `${[...this.undoable.keys()].indexOf(this.tab)} ${onShow(this.tab).document}`;
  }
}

const answeredOn = (state: State, board: string) =>
  Object.values(state.progress[board]?.quizzes ?? {}).reduce((sum, { answered }) => sum + answered, 0);

function drawingActions(model: Model, { below, pick }) {
  const act = (...actions) => model.tab.store.dispatch(...actions);
  /** Changes the boards in a mode. What is new on show is the user's. */
  const make = (mode, action) => {
    act(showMode("watch"), showMode(mode));
    const { made } = model;
    const before = onShow(model.tab);
    act(action());
    const after = onShow(model.tab);
    if (after === before) return;
    made.add(contentsOf(after));
    if (after.document === before.document) model.editedAway.add(contentsOf(before));
    if (after.isOwn) model.left.set(model.place, contentsOf(after));
  };
  const retrace = (action) => () => {
    model.made.delete(contentsOf(onShow(model.tab)));
    model.editedAway.add(contentsOf(onShow(model.tab)));
    act(action);
    model.editedAway.add(contentsOf(onShow(model.tab)));
    model.left.delete(model.place);
  };
  const shown = () => puzzleOf(model.tab.state);
  const titled = () => `title: Pasted ${below(9999)}\n${pick(BOARDS)}`;
  const several = () => [titled(), pick(BOARDS), pick(BOARDS)].join("---\n");
  const brush = () =>
    editBoard(paint(shown().board, "start", pick(cellsOf(shown().board.start)), pick([..."1.#"])));
  return {
    paint: () => make("edit", brush),
    title: () => make("edit", () => typeTitle(`Title ${below(9999)} `)),
    type: () => make("edit", () => typeText(pick([titled(), several()]))),
    mistype: () => make("edit", () => typeText(`moves: night ${below(99)}`)),
    discard: () => mistakeOf(model.tab.state) && make("edit", () => discardText),
    begin() {
      make("edit", () => beginDrawing(core.describe(pick(BOARDS)).board));
      expect(mistakeOf(model.tab.state)).toBeUndefined();
    },
    paste: () => make(model.tab.state.mode, () => loadText(pick([titled(), several(), "junk"]))),
    gallery: () => act(loadDeck(deckOf(pick(BOARDS))), showMode("play")),
    select: () => act(selectBoard(below(3))),
    deal: () => make("play", () => dealBoard({ ...shown().board, start: shown().board.goal })),
    undo: retrace(undo),
    redo: retrace(redo),
  };
}

function studyingActions(model: Model, { below, pick }) {
  const act = (...actions) => model.tab.store.dispatch(...actions);
  const heuristic = () => pick(methodsOf(puzzleOf(model.tab.state)).heuristics);
  return {
    move() {
      act(showMode("play"));
      const { state } = model.tab;
      const { moves, step } = gameOf(state);
      const move = pick(new Game(puzzleOf(state), moves).position(step).legal);
      if (!move) return;
      act(makeMove(step, move));
      model.games.set(boardKeyOf(state), [...moves.slice(0, step), move]);
    },
    answer() {
      act(showMode("quiz"), answerQuiz(1, below(2) === 0));
      const board = boardKeyOf(model.tab.state);
      model.answers.set(board, answeredOn(model.tab.state, board));
    },
    nextQuestion: () => act(showMode("quiz"), (state) => goTo(quizOf(state).step + 1)(state)),
    tab: () => act(showMode(pick(MODE_NAMES))),
    step: () => act(showMode(pick(["watch", "search"])), goTo(below(3))),
    algorithm: () =>
      act(showMode("search"), pickSearch({ algorithm: pick(["dfs", "best-first", "bfs", "astar"]) })),
    heuristic: () => act(showMode("search"), pickSearch({ heuristic: heuristic(), weight: 3 })),
    lab: () => act(showMode("search"), openLab(pick([undefined, "audit", "compare", "trace"]))),
    exercise: () =>
      act(showMode("quiz"), pickExercise(pick(EXERCISES)), choose("quiz", { heuristic: heuristic() })),
  };
}

function browsingActions(model: Model, { pick }) {
  const open = (puzzle, keys) => model.tab.open(writeLink({ puzzle, keys }));
  return {
    dfsLink: () => open(BY_DFS, { algorithm: "dfs" }),
    searchLink: () => open(pick(BOARDS), { mode: "search", algorithm: "dfs", variant: "tree-search" }),
    challengeLink: () => open(CHALLENGE, { mode: "play", challenge: "1" }),
    back: () => model.tab.go(-1),
    forward: () => model.tab.go(1),
    wait: () => model.tab.wait(),
    reload() {
      const lasting = ({ history: { past, present, future }, mode, choices, settings, progress }) =>
        JSON.parse(JSON.stringify({ past, present, future, mode, choices, settings, progress }));
      const before = lasting(model.tab.state);
      model.tab.reload();
      expect(lasting(model.tab.state)).toEqual(before);
    },
    otherTab() {
      if (model.tabs.length === 1) model.tabs.unshift(new FakeTab(BOARDS[0], model.tab.browser));
      else model.tabs.reverse()[0].show();
    },
    closeTab() {
      if (model.tabs.length === 1) return;
      model.tabs.shift().close();
      model.tab.show();
    },
  };
}

function keepingActions(model: Model, { below, pick }) {
  const library = () => model.tab.library;
  const withItem = (use) => () => {
    const item = pick(library().collection.items);
    if (item) use(item);
  };
  return {
    save() {
      const { boards } = onShow(model.tab);
      library().collection.add([boards.length > 1 ? deckItem("Deck", boards) : puzzleItem(boards[0])]);
      model.saved.add(textOf(boards.map(untitled)));
    },
    openSaved: withItem((item) => model.tab.store.dispatch(loadDeck({ boards: boardsOf(item), index: 0 }))),
    rename: withItem((item) => library().collection.rename(item, `Saved ${below(9999)}`)),
    reorder: withItem((item) => library().collection.move(item, below(3))),
    delete: withItem((item) => {
      library().collection.remove(item);
      model.saved.delete(textOf(boardsOf(item).map(untitled)));
    }),
    openRecent() {
      const document = pick(library().recent.documents);
      if (document) model.tab.store.dispatch(openRecent(document));
    },
    share() {
      const { state } = model.tab;
      const { boards } = onShow(model.tab);
      const links = [linkOf(state), linkOf(state, "board"), deckLink(onShow(model.tab), { challenge: "1" })];
      const shared = links.map((link) => readLink(writeLink(link)).puzzle);
      expect(shared).toEqual([textOf(boards), puzzleOf(state).text, textOf(boards)]);
    },
    async exportAll() {
      const { mine } = openStorage(new FakeStorage());
      if (library().collection.items.length > 0) await mine.import(library().collection.backup());
      const imported = mine.items.map((item) => textOf(boardsOf(item).map(untitled)));
      expect(imported).toEqual(expect.arrayContaining([...model.saved]));
    },
    async exportSecret() {
      const { state } = model.tab;
      const order = { session: { state, puzzle: puzzleOf(state) }, lang: "en" };
      if (isSecret(state)) expect(await fileOf("solution", "txt", order)).toBeTypeOf("string");
    },
  };
}

function expectNothingLost(model: Model, after: string) {
  const { state, library } = model.tab;
  const reachable = reachableByUndo(state);
  expect(
    [...model.made].filter((work) => !reachable.has(work)),
    after,
  ).toEqual([]);
  for (const [board, moves] of model.games)
    expect(state.progress[board]?.games.play.moves, after).toEqual(moves);
  for (const [board, count] of model.answers) expect(answeredOn(state, board), after).toBe(count);
  expect(library.notice("en"), after).toBeTypeOf("symbol");
}

async function expectNoLeak({ tab }: Model, after: string) {
  const puzzle = puzzleOf(tab.state);
  const board = untitled(puzzle.text);
  if (board !== BY_DFS) expect((await tab.answer.solve()).length, after).toBe(await optimumOf(puzzle.text));
  expect(linkOf(tab.state).keys.challenge === "1", after).toBe(board === CHALLENGE && isSecret(tab.state));
  if (!onShow(tab).choices) expect(pickedMethod(tab.state, "search").treeSearch, after).toBeUndefined();
  for (const { heuristic = "matching" } of [pickedMethod(tab.state, "search"), quizStrategy(tab.state)])
    expect(methodsOf(puzzle).heuristics, after).toContain(heuristic);
}

test.each(Array.from({ length: 20 }, (_, seed) => seed))(
  "nothing is lost and no choice leaks, seed %i",
  async (seed) => {
    const random = seeded(seed);
    const model = new Model();
    const groups = [drawingActions, studyingActions, browsingActions, keepingActions];
    const actions = groups.flatMap((group) => Object.entries(group(model, random)));
    const done = [];
    for (let count = 0; count < 250; count++) {
      const [name, act] = random.pick(actions);
      done.push(name);
      await act();
      const after = `after ${done.slice(-12).join(", ")}`;
      expectNothingLost(model, after);
      await expectNoLeak(model, after);
    }
    const { tab } = model;
    tab.store.dispatch(showMode("edit"), showMode("watch"), loadText(BOARDS.join("---\n")));
    expect(readLink(tab.hash).puzzle).toBe(BOARDS.join("---\n"));

    const listed = new FakeTab(BOARDS[0], tab.browser).library.recent.documents.map(contentsOf);
    const expected = [...model.left.values()].filter((contents) => !model.editedAway.has(contents));
    expect(expected.length).toBeGreaterThan(3);
    expect(expected.filter((contents) => !listed.includes(contents))).toEqual([]);
  },
);

test("the address rests while the page unloads, and catches up if the page stays", () => {
  const tab = new FakeTab(BOARDS[0]);
  tab.store.dispatch(showMode("edit"));
  tab.wait();
  tab.beginUnloading();
  tab.store.dispatch(typeTitle("late"));
  expect(readLink(tab.hash).puzzle).not.toContain("late");
  tab.wait();
  expect(readLink(tab.hash).puzzle).toContain("late");
});

test("a reload that loses the address's mark keeps the last change, which the address has not heard of", () => {
  const tab = new FakeTab(BOARDS[0]);
  tab.store.dispatch(showMode("edit"));
  tab.wait();
  for (const title of ["first", "last"]) tab.store.dispatch(typeTitle(title));
  expect(readLink(tab.hash).puzzle).toContain("first");
  tab.reload({ losesMark: true });
  expect(puzzleOf(tab.state).text).toContain("title: last");
});

// Random actions in every mode, against a model that knows only what the user has made and asked for.

import { expect, test } from "vitest";
import { linkOf } from "../../www/src/app/address/linking";
import { pickQuiz, pickSearch, showMode } from "../../www/src/core/choosing";
import { deckOf } from "../../www/src/core/deck";
import { dealBoard, discardText, editBoard, typeText, typeTitle } from "../../www/src/core/editing";
import { readLink, writeLink } from "../../www/src/core/link";
import { answerQuiz, gameOf, goTo, quizOf } from "../../www/src/core/progress";
import { mistakeOf, puzzleOf } from "../../www/src/core/shown";
import { MODE_NAMES, type State } from "../../www/src/core/state";
import { loadDeck, loadText, redo, selectBoard, undo } from "../../www/src/core/versions";
import { run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";
import { Game } from "../../www/src/features/play/game";
import { makeMove } from "../../www/src/features/play/state";
import { EXERCISES } from "../../www/src/features/quiz/question";
import { methodsOf, pickedMethod, quizStrategy } from "../../www/src/features/strategy/state";
import { paint } from "../../www/src/kinds/grid/drawing";
import { cellsOf } from "../../www/src/kinds/grid/squares";
import { seeded } from "../seeded";
import { FakeTab } from "./fake-browser";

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

/** What a version holds of the user's making. */
function workIn({ history: { present } }: State): string[] {
  const played = Object.values(present.progress).flatMap((made) => [
    `game ${JSON.stringify(made.games.play.moves)}`,
    ...Object.entries(made.quizzes).map(([name, { answered }]) => `quiz ${name} ${answered}`),
  ]);
  return [`deck ${present.boards}`, `text ${present.draft?.mistake && present.draft.text}`, ...played];
}

function reachableByUndo(state: State): Set<string> {
  const states = [state];
  while (states.at(-1).history.past.length > 0) states.push(undo(states.at(-1)));
  return new Set(states.flatMap(workIn));
}

const optima = new Map<string, unknown>();
async function optimumOf(puzzle: string) {
  if (!optima.has(puzzle))
    optima.set(puzzle, (await run("solve", { puzzle, options: { algorithm: "bfs" } })).length);
  return optima.get(puzzle);
}

function actionsOn(tab: FakeTab, made: Set<string>, { below, pick }) {
  const act = (...actions) => tab.store.dispatch(...actions);
  /** Does something in a mode. What is new on show is the user's, in place of anything that it `improves` on. */
  const make = (mode, action, improves = /^$/) => {
    act(showMode("watch"), showMode(mode));
    const before = workIn(tab.state);
    act(action());
    const after = workIn(tab.state);
    for (const work of before) if (improves.test(work) && !after.includes(work)) made.delete(work);
    for (const work of after) if (!before.includes(work)) made.add(work);
  };
  const shown = () => puzzleOf(tab.state);
  const several = () => [pick(BOARDS), pick(BOARDS), pick(BOARDS)].join("---\n");
  const move = () => {
    const { moves, step } = gameOf(tab.state);
    const chosen = pick(new Game(shown(), moves).position(step).legal);
    return chosen ? makeMove(step, chosen) : (state) => state;
  };
  const brush = () =>
    editBoard(paint(shown().board, "start", pick(cellsOf(shown().board.start)), pick([..."1.#"])));
  return {
    paint: () => make("edit", brush),
    title: () => make("edit", () => typeTitle(`Title ${below(99)} `)),
    type: () => make("edit", () => typeText(pick([pick(BOARDS), several()]))),
    mistype: () => make("edit", () => typeText(`moves: night ${below(99)}`)),
    discard: () => mistakeOf(tab.state) && act(discardText),
    paste: () => make(tab.state.mode, () => loadText(pick([pick(BOARDS), several(), "junk"]))),
    gallery: () => act(loadDeck(deckOf(pick(BOARDS))), showMode("play")),
    select: () => act(selectBoard(below(3))),
    deal: () => make("play", () => dealBoard({ ...shown().board, start: shown().board.goal })),
    move: () => make("play", move, /^game/),
    answer: () => make("quiz", () => answerQuiz(1, below(2) === 0), /^quiz/),
    nextQuestion: () => act(showMode("quiz"), (state) => goTo(quizOf(state).step + 1)(state)),
    tab: () => act(showMode(pick(MODE_NAMES))),
    step: () => act(showMode(pick(["watch", "search"])), goTo(below(3))),
    algorithm: () =>
      act(showMode("search"), pickSearch({ algorithm: pick(["dfs", "best-first", "bfs", "astar"]) })),
    heuristic: () =>
      act(showMode("search"), pickSearch({ heuristic: pick(methodsOf(shown()).heuristics), weight: 3 })),
    lab: () => act(showMode("search"), pickSearch({ lab: pick([undefined, "audit", "compare", "trace"]) })),
    exercise: () =>
      act(
        showMode("quiz"),
        pickQuiz({ exercise: pick(EXERCISES), heuristic: pick(methodsOf(shown()).heuristics) }),
      ),
    undo() {
      for (const work of workIn(tab.state)) made.delete(work);
      act(undo);
    },
    redo: () => act(redo),
    dfsLink: () => tab.open(writeLink({ puzzle: BY_DFS, keys: { algorithm: "dfs" } })),
    searchLink: () =>
      tab.open(writeLink({ puzzle: pick(BOARDS), keys: { mode: "search", algorithm: "dfs" } })),
    challengeLink: () => tab.open(writeLink({ puzzle: CHALLENGE, keys: { mode: "play", challenge: "1" } })),
    back: () => tab.go(-1),
    forward: () => tab.go(1),
    wait: () => tab.wait(),
    reload() {
      const lasting = ({ history: { past, present, future }, mode, picks }) => ({
        past,
        present,
        future,
        mode,
        picks,
      });
      const before = lasting(tab.state);
      tab.reload();
      expect(lasting(tab.state)).toEqual(before);
    },
  };
}

test.each(Array.from({ length: 20 }, (_, seed) => seed))(
  "nothing is lost and no choice leaks, seed %i",
  async (seed) => {
    const random = seeded(seed);
    const tab = new FakeTab(BOARDS[0]);
    const made = new Set<string>();
    const actions = Object.entries(actionsOn(tab, made, random));
    const done = [];
    for (let count = 0; count < 200; count++) {
      const [name, act] = random.pick(actions);
      done.push(name);
      act();
      const after = `after ${done.slice(-12).join(", ")}`;
      const reachable = reachableByUndo(tab.state);
      expect(
        [...made].filter((work) => !reachable.has(work)),
        after,
      ).toEqual([]);

      const puzzle = puzzleOf(tab.state);
      const untitled = puzzle.text.replace(/^title.*\n/, "");
      if (untitled !== BY_DFS)
        expect((await tab.answer.solve()).length, after).toBe(await optimumOf(puzzle.text));
      if (untitled !== CHALLENGE) expect(linkOf(tab.state).keys.challenge, after).toBeUndefined();
      for (const { heuristic = "matching" } of [pickedMethod(tab.state, "search"), quizStrategy(tab.state)])
        expect(methodsOf(puzzle).heuristics, after).toContain(heuristic);
      expect(tab.library.notice("en"), after).toBeTypeOf("symbol");
    }
    expect(made.size).toBeGreaterThan(10);
    tab.store.dispatch(showMode("edit"), showMode("watch"), loadText(BOARDS.join("---\n")));
    expect(readLink(tab.hash).puzzle).toBe(BOARDS.join("---\n"));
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
  for (const title of ["first", "last"]) tab.store.dispatch(typeTitle(title));
  expect(readLink(tab.hash).puzzle).toContain("first");
  tab.reload({ losesMark: true });
  expect(puzzleOf(tab.state).text).toContain("title: last");
});

// The ways by which an answer must not come out, and those by which a win must not count.

import { afterEach, expect, test, vi } from "vitest";
import { catalogue } from "../../www/presets/catalogue";
import { followLink } from "../../www/src/app/address/following";
import { linkOf } from "../../www/src/app/address/writing";
import { fileOf, OFFERS } from "../../www/src/app/export/files";
import { openPreset } from "../../www/src/app/gallery/pager";
import { DeckSlides } from "../../www/src/app/present/slides";
import {
  askForAnswer,
  hidesOptimum,
  isSecret,
  isWithheld,
  reveal,
  secretBoards,
} from "../../www/src/core/answer/secrecy";
import { showMode } from "../../www/src/core/choosing";
import { deckOf, untitled } from "../../www/src/core/deck";
import { encodeText, LinkError, readLink, writeLink } from "../../www/src/core/link";
import { puzzleOf } from "../../www/src/core/shown";
import { Store } from "../../www/src/core/store";
import { initialState, loadDeck } from "../../www/src/core/versions";
import { core } from "../../www/src/engine/core";
import { makeMove, noteCoaching, toggleCoach, winBetween } from "../../www/src/features/play/state";
import { goTo, stepOf } from "../../www/src/features/tabs";
import { FakeTab } from "./fake-browser";
import { FakeStorage, tab } from "./fake-storage";

afterEach(() => void vi.unstubAllGlobals());

const entry = (id: string) => catalogue.find((one) => one.id === id);
const [GUARINI, TOYS, HUARONG] = ["guarini", "moving-toys", "huarong-dao"].map((id) => entry(id).puzzle);
const ONE_MOVE = core.describe("moves: step\nstart: 1.\ngoal: .1").text;
const CHALLENGE = { puzzle: GUARINI, keys: { mode: "play", challenge: "1" } };

const after = (...actions) =>
  actions.reduce((state, action) => action(state), { ...initialState(TOYS), author: { waits: true } });

test.each(["solution", "search", "map", "slides", "latex"])(
  "a challenge refuses the export of its %s",
  async (subject) => {
    const state = after(followLink(CHALLENGE));
    const offers = OFFERS.filter((offer) => offer.subject === subject);
    expect(offers).not.toEqual([]);
    for (const { format } of offers) {
      const file = await fileOf(subject, format, { session: { state, puzzle: puzzleOf(state) }, lang: "en" });
      expect(file).toMatch(/^This board is a challenge/);
    }
  },
);

test("a challenge stays one after Next and Previous puzzle, and in another tab, until the reader asks", () => {
  const first = new FakeTab(TOYS);
  first.open(writeLink(CHALLENGE));
  first.store.dispatch(loadDeck(deckOf(TOYS)));
  expect([isSecret(first.state), [...secretBoards(first.state)]]).toEqual([false, [untitled(GUARINI)]]);
  const second = new FakeTab(TOYS, first.browser);
  second.store.dispatch(loadDeck(deckOf(GUARINI)));
  expect([isSecret(second.state), hidesOptimum(second.state), isWithheld(second.state)]).toEqual([
    true,
    true,
    true,
  ]);
  second.store.dispatch(reveal, loadDeck(deckOf(TOYS)), loadDeck(deckOf(GUARINI)));
  expect([isSecret(second.state), secretBoards(first.show().state).size]).toEqual([false, 0]);
});

const OLD_CHALLENGE = `#v=1&p=${encodeText(GUARINI)}&mode=play&challenge=1`;

test.each([".", ").", "。", "%E3%80%82", ","])(
  "a challenge link with %s after it is still a challenge",
  (stop) => {
    for (const hash of [writeLink(CHALLENGE), OLD_CHALLENGE])
      expect(readLink(hash + stop)).toEqual(CHALLENGE);
  },
);

test("a link that is cut anywhere is refused, in its challenge and in its code too", () => {
  const hash = writeLink({
    puzzle: ONE_MOVE,
    keys: { heuristic: "own", challenge: "1", code: encodeText("const h = () => 10;") },
  });
  for (let length = "#p=".length; length < hash.length; length++)
    expect(() => readLink(hash.slice(0, length)), hash.slice(0, length)).toThrow(LinkError);
  for (let lost = 1; lost <= "hallenge=1".length; lost++)
    expect(() => readLink(OLD_CHALLENGE.slice(0, -lost))).toThrow(LinkError);
});

test("every card that asks whether its puzzle can be solved opens without saying, until it is won", () => {
  const { mine } = tab(new FakeStorage());
  const opened = (one) => after(openPreset(one, mine), showMode("play"));
  const riddles = catalogue.filter(({ riddle, length }) => riddle || length === null);
  expect(catalogue.filter((one) => hidesOptimum(opened(one)))).toEqual(riddles);
  expect(linkOf(opened(riddles[0])).keys.challenge).toBe("1");
  const solvable = riddles.find(({ length }) => length !== null);
  mine.record(solvable.puzzle, solvable.length);
  expect(hidesOptimum(opened(solvable))).toBe(false);
});

test("Present begins with the answer hidden, after Solve and in Play", () => {
  const presented = (...actions) => {
    const session = new Store(after(...actions));
    const slides = new DeckSlides({ session });
    slides.begin();
    return { session, slides };
  };
  const solved = presented(askForAnswer, goTo(3)).session.state;
  expect([isWithheld(solved), stepOf(solved)]).toEqual([true, 0]);
  const { session, slides } = presented(askForAnswer, showMode("play"));
  expect(hidesOptimum(session.state)).toBe(true);
  slides.end();
  expect(hidesOptimum(session.state)).toBe(false);
});

test("a coach that was read and turned off still counts as help", () => {
  const isHelped = (...actions) => {
    const before = after(showMode("play"), ...actions);
    return winBetween(before, makeMove(0, { from: [0, 0], to: [0, 1] })(before)).helped;
  };
  const open = loadDeck(deckOf(ONE_MOVE));
  expect(isHelped(open, toggleCoach, toggleCoach)).toBe(true);
  expect(isHelped(toggleCoach, open, noteCoaching, loadDeck(deckOf(TOYS)), toggleCoach, open)).toBe(true);
  expect(isHelped(toggleCoach, toggleCoach, open, noteCoaching)).toBe(false);
});

test("an imported score that no game can reach is refused, and any score can be removed", async () => {
  const { mine } = tab(new FakeStorage());
  const line = (moves: number, text: string) => `~~~ best: ${moves} ${JSON.stringify(text)}\n`;
  const imported = await mine.import(
    line(1, HUARONG) + line(9, entry("loyd-fifteen").puzzle) + line(16, GUARINI),
  );
  expect(imported).toMatchObject({ scores: 1, impossible: 2 });
  expect([mine.best(HUARONG), mine.best(GUARINI)]).toEqual([undefined, 16]);
  mine.removeScore(mine.scores.get(untitled(GUARINI)));
  expect(mine.scores.size).toBe(0);
});

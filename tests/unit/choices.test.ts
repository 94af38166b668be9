// A choice lasts for the family of puzzles that it was made on, and a link's choices for the link's own boards.

import { expect, test } from "vitest";
import { presets } from "../../www/presets";
import { catalogue } from "../../www/presets/catalogue";
import { followLink } from "../../www/src/app/address/following";
import { linkOf } from "../../www/src/app/address/writing";
import { figureLink } from "../../www/src/app/share/figure-link";
import { readSheet, sheetLink } from "../../www/src/app/teach/worksheet/link";
import { hasChoices, resetChoices, showMode } from "../../www/src/core/choosing";
import { deckOf } from "../../www/src/core/deck";
import { readLink } from "../../www/src/core/link";
import { puzzleOf } from "../../www/src/core/shown";
import { initialState, loadDeck, selectBoard } from "../../www/src/core/versions";
import { strategyOf } from "../../www/src/engine/catalogue";
import { core } from "../../www/src/engine/core";
import { Lineup } from "../../www/src/features/compare/lineup";
import { keyOf } from "../../www/src/features/compare/race";
import { openLab } from "../../www/src/features/search/state";
import { pickSearch } from "../../www/src/features/strategy/search-step";
import { pickedMethod } from "../../www/src/features/strategy/state";
import { kindOf } from "../../www/src/kinds";

const preset = (id: string) => presets.find((one) => one.id === id).puzzle;
const open = (id: string) => loadDeck(deckOf(preset(id)));
const link = (id: string, keys) => followLink({ keys: { preset: id, ...keys } });
const after = (...actions) =>
  actions.reduce((state, action) => action(state), initialState(preset("guarini")));

const lineupOf = (state, dispatch = (_action) => {}) =>
  new Lineup({ state, puzzle: puzzleOf(state), dispatch });
const racing = (state) => lineupOf(state).searches.map(keyOf);
const untickFirst = (state) => {
  let unticked = state;
  const lineup = lineupOf(state, (action) => {
    unticked = action(state);
  });
  lineup.tick(lineup.entrants[0], false);
  return unticked;
};

test("a puzzle is in the family that the gallery lists it under", () => {
  const familyOf = ({ puzzle }) => kindOf(core.describe(puzzle).board).familyOf(core.describe(puzzle).board);
  const expected = {
    "u-trap": "mazes",
    "moving-toys": "toys",
    "aima-eight": "tiles",
    "huarong-dao": "blocks",
    gridlock: "cars",
    "knight-spirit": "knights",
    bishops: "chess",
  };
  const found = catalogue.filter(({ id }) => id in expected).map((entry) => [entry.id, familyOf(entry)]);
  expect(Object.fromEntries(found)).toEqual(expected);
});

test.each([
  ["aima-eight", "u-trap"],
  ["u-trap", "aima-eight"],
])("an entrant that is unticked on %s leaves the race on %s as it was", (first, second) => {
  expect(racing(after(open(first), untickFirst, open(second)))).toEqual(racing(after(open(second))));
});

test("a choice goes on to the next puzzle of its family, until it is reset", () => {
  const usual = racing(after(open("hardest-eight")));
  const chosen = after(open("aima-eight"), untickFirst, open("u-trap"), open("hardest-eight"));
  expect([racing(chosen), hasChoices(chosen)]).toEqual([usual.slice(1), true]);
  expect([racing(resetChoices(chosen)), hasChoices(resetChoices(chosen))]).toEqual([usual, false]);
});

test("what a link chose ends with its board, even beside a choice of the reader's", () => {
  const linked = link("mud", { mode: "search", algorithm: "ucs", variant: "tree-search" });
  expect(figureLink({ state: after(linked) }, "tree").keys).toMatchObject({
    algorithm: "ucs",
    variant: "tree-search",
  });
  expect(figureLink({ state: after(linked, open("u-trap")) }, "tree").keys).toEqual({ figure: "tree" });
  const later = after(linked, pickSearch({ algorithm: "astar" }), open("u-trap"));
  expect(pickedMethod(later, "search")).toEqual({ algorithm: "astar", heuristic: "manhattan" });
  expect(linkOf(after(link("mud", { algorithm: "ucs" }), open("u-trap"))).keys).toEqual({});
});

test("a link's search holds through its deck, where it fits", () => {
  const puzzle = [preset("gridlock"), preset("aima-eight")].join("---\n");
  const state = after(
    followLink({ puzzle, keys: { mode: "search", algorithm: "astar", heuristic: "blocking" } }),
    selectBoard(1),
  );
  expect(pickedMethod(state, "search")).toEqual({ algorithm: "astar", heuristic: "manhattan" });
});

test("every link that the page writes for an informed search names its heuristic", () => {
  const keysAfter = (...actions) => linkOf(after(...actions)).keys;
  const astar = [open("u-trap"), showMode("search"), pickSearch({ algorithm: "astar" })];
  for (const lab of [undefined, "map", "trace", "audit"])
    expect(keysAfter(...astar, openLab(lab)).heuristic).toBe("no-walls");
  expect(keysAfter(open("gridlock"), showMode("quiz")).heuristic).toBe("blocking");
  expect(keysAfter(link("aima-eight", { algorithm: "astar" })).heuristic).toBe("manhattan");
  expect(keysAfter(open("u-trap"), showMode("search")).heuristic).toBeUndefined();
});

test("`race=astar` and `trace=astar` keep their heuristic, which is then named and written", () => {
  const state = after(link("u-trap", { view: "compare", race: "astar" }));
  expect([racing(state), linkOf(state).keys.race]).toEqual([["A* · Distances"], "astar.matching"]);
  const sheet = readSheet({ puzzle: preset("u-trap"), keys: { sheet: "1", answers: "1", trace: "astar" } });
  expect(strategyOf(sheet.trace.algorithm, sheet.trace).heuristic).toBe("matching");
  expect(readLink(sheetLink(sheet)).keys).toMatchObject({ trace: "astar", heuristic: "matching" });
});

import { expect, test } from "vitest";
import { embedLink, followLink } from "../../www/src/app/address/following";
import { linkOf } from "../../www/src/app/address/writing";
import { figureLink, suitedFigure } from "../../www/src/app/share/figure-link";
import { figureOf } from "../../www/src/core/choosing";
import { authorSettings } from "../../www/src/core/shown";
import { initialState } from "../../www/src/core/versions";
import { inFull } from "../../www/src/element/figure/state";
import { unmetAttributes } from "../../www/src/element/unmet";

const blank = () => initialState("moves: step\nstart: 1.\ngoal: .1");
const link = (query) => ({ keys: Object.fromEntries(new URLSearchParams(`preset=guarini&${query}`)) });
const queryOf = ({ keys }) => `${new URLSearchParams(Object.entries(keys).filter(([, value]) => value))}`;

test.each([
  ["", "board", "figure=board"],
  ["mode=edit", "board", "figure=board"],
  ["mode=play&challenge=1", "board", "figure=board&mode=play&challenge=1"],
  ["mode=search&algorithm=dfs&step=4&panels=code", "board", "figure=board&mode=search&algorithm=dfs&step=4"],
  ["mode=search&algorithm=dfs&panels=tree", "tree", "figure=tree&algorithm=dfs"],
  ["view=map&layout=rings&step=7", "map", "figure=map&layout=rings&step=7"],
  ["view=trace&algorithm=dfs", "table", "figure=table&algorithm=dfs"],
])("the view %j is shared as a figure of the %s", (query, kind, keys) => {
  const state = followLink(link(query))(blank());
  expect(suitedFigure(state)).toBe(kind);
  expect(queryOf(figureLink({ state }, kind))).toBe(keys);
});

test.each(["mode=quiz", "view=compare&many=1", "view=audit"])(
  "no figure is like %s, but one can be made",
  (query) => {
    const state = followLink(link(query))(blank());
    expect(suitedFigure(state)).toBeUndefined();
    expect(queryOf(figureLink({ state }, "tree"))).toBe("figure=tree");
  },
);

test.each([
  ["figure=board&step=3&range=2-5&controls=none&autoplay=1", "step=3"],
  ["figure=tree&algorithm=astar", "mode=search&panels=tree&algorithm=astar&heuristic=matching"],
  ["figure=map&layout=shape", "mode=search&view=map&layout=shape"],
])("%s opens in full as %s", (query, keys) => {
  expect(queryOf(linkOf(inFull(embedLink(link(query))(blank()))))).toBe(keys);
});

test("the app shows a figure's link whole", () => {
  const state = followLink(link("figure=map"))(blank());
  expect(authorSettings(state).figure).toBeUndefined();
  expect(queryOf(linkOf(state))).toBe("mode=search&view=map");
});

function unmet(query) {
  const attributes = new URLSearchParams(query);
  return unmetAttributes((name) => attributes.get(name), figureOf(attributes.get("figure")), "en");
}

test.each([
  "",
  "figure=",
  "mode= Search &variant=no-reopen&controls=none&theme=projector&step=0&speed=0.5&range=3-",
  "figure=board&mode=play",
  "figure=map&mode=search",
  "exercise=cut",
])("%j is honoured", (query) => {
  expect(unmet(query)).toEqual([]);
});

test.each([
  ["view=audit", 'view="audit" needs the app'],
  ["view=compare", 'Write figure="compare"'],
  ["view=trace", 'Write figure="table"'],
  ["view=map", 'Write figure="map"'],
  ["panels=bits", 'panels="bits" needs the app'],
  ["figure=graph", "It can be: board, tree, map, compare, table."],
  ["mode=solve", "It can be: edit, watch, play, search, quiz."],
  ["variant=graph", "It can be: tree-search, no-reopen, early-goal."],
  ["figure=board&mode=edit", 'can’t show mode="edit"'],
  ["figure=tree&mode=play", 'can’t show mode="play"'],
  ["figure=board&exercise=h", 'can’t show exercise="h"'],
  ["range=3..8", 'Write it like range="3-8"'],
  ["speed=fast", 'Write it like speed="2"'],
])("%s is not honoured, and that is said", (query, words) => {
  expect(unmet(query)).toEqual([expect.stringContaining(words)]);
});

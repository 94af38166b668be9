// A heuristic of one's own: through the script API, as a student's source, and in the state and its links.

import { readFileSync } from "node:fs";
import { parse } from "valibot";
import { expect, test, vi } from "vitest";
import { presets } from "../../www/presets";
import { embedLink, followLink, returnTo } from "../../www/src/app/address/following";
import { linkOf } from "../../www/src/app/address/writing";
import { takeHeuristics, writeHeuristics } from "../../www/src/app/library/heuristic-lines";
import { decode, encode } from "../../www/src/app/storage/entry";
import { isWork, restoreWork, writeWork } from "../../www/src/app/storage/work";
import { choose, showMode } from "../../www/src/core/choosing";
import { encodeText, LinkError, readLink, writeLink } from "../../www/src/core/link";
import { initialState } from "../../www/src/core/versions";
import { run } from "../../www/src/engine/client";
import { type Code, LANGUAGES } from "../../www/src/engine/code";
import { core } from "../../www/src/engine/core";
import { faultOf } from "../../www/src/engine/fault";
import { OwnFunction } from "../../www/src/engine/own-function";
import { plainCopy } from "../../www/src/engine/sandbox/host";
import { compileJavaScript } from "../../www/src/engine/sandbox/javascript";
import { runNatively } from "../../www/src/engine/sandbox/javascript-native";
import { examplesFor } from "../../www/src/features/heuristic/examples";
import { declineCode, replaceCode, switchLanguage, typeCode } from "../../www/src/features/heuristic/state";
import { storedOwnHeuristic } from "../../www/src/features/heuristic/stored";
import { quizStrategy } from "../../www/src/features/quiz/state";
import { openLab } from "../../www/src/features/search/state";
import { pickSearch } from "../../www/src/features/strategy/search-step";
import { pickedMethod } from "../../www/src/features/strategy/state";
import { audit, solve } from "../../www/src/script/api";
import { FakeTab } from "./fake-browser";

const preset = (id: string) => presets.find((one) => one.id === id).puzzle;
const [AIMA, SIX] = [preset("aima-eight"), preset("two-by-three")];

const manhattan =
  (countsBlank: boolean) =>
  ({ cells, goal }) => {
    const [homes, width] = [goal.flat(), goal[0].length];
    const apart = (one, other) =>
      Math.abs((one % width) - (other % width)) +
      Math.abs(Math.floor(one / width) - Math.floor(other / width));
    return cells
      .flat()
      .reduce(
        (sum, label, at) => sum + (countsBlank || label !== "." ? apart(at, homes.indexOf(label)) : 0),
        0,
      );
  };

test.each(["astar", "idastar", "best-first"])(
  "under %s a function expands what the built-in does, and proves nothing",
  async (algorithm) => {
    const own = await solve(AIMA, { algorithm, heuristic: manhattan(false) });
    const builtIn = await solve(AIMA, { algorithm, heuristic: "manhattan" });
    expect(own).toMatchObject({ status: "solved", optimal: false, moves: builtIn.moves });
    expect(own.stats.expanded).toBe(builtIn.stats.expanded);
  },
);

test("an audit passes Manhattan distance, and catches the blank with a true counterexample", async () => {
  const passed = { admissible: true, consistent: true, complete: true, positions: 360, counterexample: null };
  expect(await audit(SIX, manhattan(false))).toEqual(passed);
  expect(await audit(SIX, "manhattan")).toEqual(passed);
  const { admissible, consistent, counterexample } = await audit(SIX, manhattan(true));
  expect([admissible, consistent, counterexample.h, counterexample.distance]).toEqual([false, false, 2, 1]);
  expect(await solve(counterexample.puzzle, { algorithm: "bfs" })).toMatchObject({ length: 1 });
});

test("a function is given the grids as they are written, and may change its copies", async () => {
  const given = async (text: string, options = {}) => {
    const calls = [];
    const heuristic = ({ cells, goal }) => {
      calls.push(structuredClone({ cells, goal }));
      for (const row of [...cells, ...goal]) row.fill("x");
      return 0;
    };
    await solve(text, { algorithm: "astar", heuristic, ...options });
    expect(new Set(calls.map(({ goal }) => `${goal}`)).size).toBe(1);
    return calls[0];
  };
  for (const text of [
    "moves: step\nstart: A#B/...\ngoal: ?#?/??A",
    preset("u-trap"),
    preset("quiet-street"),
  ]) {
    const { start, goal } = core.describe(text).board;
    expect(await given(text)).toEqual({ cells: start, goal });
  }
  expect((await given("1 0 2\n3 4 5\n6 7 8", { goal: "blank-first" })).goal[0]).toEqual([".", "1", "2"]);
});

test.each([
  [() => -1, "heuristic-value", "returned -1"],
  [() => Number.NaN, "heuristic-value", "returned NaN"],
  [() => Infinity, "heuristic-value", "returned Infinity"],
  [() => "3", "heuristic-value", 'returned "3"'],
  [() => undefined, "heuristic-value", "returned undefined"],
  [async () => 1, "heuristic-value", "Promise"],
  [({ cells }) => cells[9][9], "heuristic-threw", "TypeError"],
  [({ estimate }) => estimate("blocking"), "heuristic-estimate", "“blocking”"],
  [
    function endless() {
      return 1 + endless();
    },
    "heuristic-threw",
    "RangeError",
  ],
])("%s is refused by name, and harms no other solve", async (heuristic, code, words) => {
  const other = solve(AIMA, { algorithm: "bfs" });
  const refusal = await solve(SIX, { algorithm: "astar", heuristic }).catch((error) => error);
  expect(refusal).toBeInstanceOf(Error);
  expect(refusal).toMatchObject({ code, message: expect.stringContaining(words) });
  expect(refusal.message).toContain(
    core
      .describe(SIX)
      .board.start.map((row) => row.join(" "))
      .join("/"),
  );
  await expect(audit(SIX, heuristic)).rejects.toMatchObject({
    code,
    message: expect.stringContaining("1 2 3/4 5 ."),
  });
  expect(await other).toMatchObject({ length: 26 });
});

test("a failure in a large maze names the piece's cell, and the name own needs a function", async () => {
  await expect(solve(preset("u-trap"), { algorithm: "astar", heuristic: () => -1 })).rejects.toThrow(
    /“cells\[\d+\]\[\d+\]”/,
  );
  await expect(solve(SIX, { algorithm: "astar", heuristic: "own" })).rejects.toMatchObject({
    code: "unknown-heuristic",
  });
});

test("a script that passes Python is told where Python runs", async () => {
  await expect(audit(SIX, "def h(state):\n  return 0")).rejects.toThrow(/^Python runs in the Fewest app/);
});

test.each([
  "two-by-three",
  "greedy-trap",
  "guarini",
  "u-trap",
  "mud",
  "quiet-street",
  "make-way",
  "toys-in-mud",
  "ten-squares",
  "rook-sidings",
])("every example for %s is admissible, and says something", async (id) => {
  const examples = examplesFor(core.describe(preset(id)), "javascript", "en");
  expect(examples.length).toBeGreaterThan(1);
  for (const { name, code } of examples) {
    const { evaluate } = compileJavaScript(code.source, runNatively);
    const values = new Set();
    const own = new OwnFunction((situation) => {
      const value = evaluate(situation);
      values.add(value);
      return value;
    });
    const found = await run("audit", { puzzle: preset(id), heuristic: "own", seed: 1 }, { own });
    expect(found, name).toMatchObject({ overestimate: null, whole: true });
    expect(values.size, name).toBeGreaterThan(1);
  }
});

async function faultIn(source: string) {
  try {
    const { evaluate, lineOf } = compileJavaScript(source, runNatively);
    await run(
      "audit",
      { puzzle: SIX, heuristic: "own", seed: 1 },
      { own: new OwnFunction(evaluate, lineOf) },
    );
  } catch (error) {
    const { code, line } = faultOf(error);
    return [code, line];
  }
  return undefined;
}

test.each([
  ["const h = () => 0 // a comment at the end", undefined],
  ["function h() {\r\n  return 1 +;\r\n}", ["source-syntax", 2]],
  ["function h() {\n  return 0;\n", ["source-syntax", 3]],
  ["function g() { return 0; }", ["source-without-h", null]],
  ["const h = () => 0;\nmissing();", ["source-threw", 2]],
  ["const twice = (x) =>\n  x.y.z;\nconst h = () =>\n  twice(1);", ["heuristic-threw", 2]],
  ["function h() {\n\n  throw 'text';\n}", ["heuristic-threw", 3]],
  ["function h({ estimate }) {\n  return estimate('guess');\n}", ["heuristic-estimate", 2]],
])("%j gives %j", async (source, fault) => {
  expect(await faultIn(source)).toEqual(fault);
});

test("nothing from the sandbox can pass for a template", () => {
  const forged = {
    h: { _$litType$: 1, strings: Object.assign(["<img>"], { raw: [] }) },
    dots: new Uint8Array(1),
  };
  const copy = plainCopy(structuredClone(forged));
  expect([Object.keys(copy.h.strings), copy.dots]).toEqual([["0"], forged.dots]);
});

const MINE: Code = { language: "javascript", source: "const h = () => 0; // 我的" };
const THEIRS: Code = { language: "python", source: "def h(state): return 1" };
const [OLD, EDITED] = ["old", "edited"].map((source): Code => ({ language: "python", source }));
const after = (...actions) => actions.reduce((state, action) => action(state), initialState(SIX));
const inSearch = [showMode("search"), pickSearch({ algorithm: "astar", heuristic: "own" })];
const linkWith = (code: Code) => readLink(writeLink(linkOf(after(typeCode(code), ...inSearch))));

test("code goes into just the links that name it", () => {
  const codeOf = (...actions) => linkOf(after(typeCode(MINE), ...actions)).keys.code;
  const entrants = [{ strategy: { algorithm: "astar", heuristic: "own" }, ticked: true }];
  for (const actions of [
    inSearch,
    [showMode("quiz"), choose("quiz", { heuristic: "own" })],
    [showMode("search"), openLab("audit"), choose("audit", { rival: "own" })],
    [showMode("search"), openLab("compare"), choose("compare", { entrants })],
  ])
    expect(codeOf(...actions)).toBe(encodeText(MINE.source));
  expect(codeOf(showMode("search"))).toBeUndefined();
  expect(codeOf(...inSearch, showMode("play"))).toBeUndefined();
});

test.each([followLink, embedLink])(
  "a link's code is in no search until it is taken, and the reader's is kept",
  (open) => {
    const offered = after(typeCode(MINE), open(linkWith(THEIRS)), choose("quiz", { heuristic: "own" }));
    expect([pickedMethod(offered, "search").code, quizStrategy(offered).code]).toEqual([MINE, MINE]);
    expect(offered.settings.own).toEqual({ code: MINE, offered: THEIRS });
    expect(linkOf(offered).keys).toMatchObject({ code: encodeText(THEIRS.source), language: "python" });

    const taken = replaceCode(THEIRS, [])(offered);
    expect([pickedMethod(taken, "search").code, taken.settings.own.earlier]).toEqual([THEIRS, [MINE]]);
    expect(replaceCode(MINE, [THEIRS])(taken).settings.own).toEqual({ code: MINE, earlier: [] });

    const declined = declineCode(offered);
    expect([declined.settings.own, pickedMethod(declined, "search").heuristic]).toEqual([
      { code: MINE },
      "manhattan",
    ]);
    expect(after(typeCode(MINE), open(linkWith(MINE))).settings.own.offered).toBeUndefined();
  },
);

test("Back leaves the function as it is, damaged code is a damaged link, and storage keeps both codes", () => {
  expect(
    after(typeCode(MINE), (state) => returnTo(state.history.present, linkWith(THEIRS))(state)).settings.own,
  ).toEqual({ code: MINE });
  expect(() => after(followLink({ keys: { code: "_w" } }))).toThrow(LinkError);

  const state = after(typeCode(OLD), replaceCode(MINE, []), followLink(linkWith(THEIRS)));
  expect(after(restoreWork(writeWork(state), [])).settings.own).toEqual({
    code: MINE,
    earlier: [OLD],
    offered: THEIRS,
  });
  const older = JSON.parse(
    JSON.parse(readFileSync("tests/fixtures/storage-2.json", "utf8"))["fewest:0:work"],
  );
  const work = JSON.parse(older.text);
  const { audit: _audit, map: _map, own: _own, ...picks } = work.picks;
  older.text = JSON.stringify({ ...work, picks });
  expect([isWork(older), after(restoreWork(older, [])).settings.own]).toEqual([true, {}]);
});

test("a function outlasts the work of another tab, and neither tab's is lost", async () => {
  const tab = new FakeTab(SIX);
  tab.store.dispatch(typeCode(MINE));
  const work = JSON.stringify(writeWork(initialState(AIMA)));
  tab.wait();
  for (const storage of [localStorage, sessionStorage]) storage.setItem("fewest:0:work", work);
  tab.reload();
  expect(tab.state.settings.own).toEqual({ code: MINE });

  tab.library.keepCode(THEIRS);
  tab.store.dispatch(typeCode(EDITED));
  await Promise.resolve();
  expect([tab.state.settings.own, tab.library.code]).toEqual([{ code: EDITED, earlier: [THEIRS] }, EDITED]);
  vi.unstubAllGlobals();
});

test("a link names its language unless that is JavaScript, and one with an unknown language is damaged", () => {
  expect(linkWith(MINE).keys).not.toHaveProperty("language");
  const { keys } = linkWith(THEIRS);
  expect(() => after(followLink({ keys: { ...keys, language: "cobol" } }))).toThrow(LinkError);
  // The same text in another language is other code, and is not run unasked.
  const asJavaScript: Code = { ...THEIRS, language: "javascript" };
  expect(after(typeCode(asJavaScript), followLink({ keys })).settings.own.offered).toEqual(THEIRS);
});

test("a change of language loses no work, and takes along code that was pasted under the wrong one", () => {
  const examples = LANGUAGES.map((language) => examplesFor(core.describe(SIX), language, "en")[0].code);
  const [toPython, toJavaScript] = examples.map((example) => switchLanguage(example, examples));
  expect(after(typeCode(MINE), toPython).settings.own).toEqual({ code: examples[0], earlier: [MINE] });
  const both = [typeCode(MINE), toPython, typeCode(THEIRS), toJavaScript];
  expect(after(...both).settings.own).toEqual({ code: MINE, earlier: [THEIRS] });
  expect(after(...both, toPython).settings.own).toEqual({ code: THEIRS, earlier: [MINE] });
  expect(after(typeCode({ ...THEIRS, language: "javascript" }), toPython).settings.own).toEqual({
    code: THEIRS,
  });
});

test("records and backups keep the language, and those that name none hold JavaScript", () => {
  const entry = { kind: "function", value: THEIRS.source, language: "python" } as const;
  expect(decode(encode(entry))).toEqual(entry);
  expect(decode('{"format":2,"kind":"function","value":"h"}')).toMatchObject({ language: "javascript" });
  const { source } = MINE;
  expect(parse(storedOwnHeuristic, { source, earlier: [source], offered: source })).toEqual({
    code: MINE,
    earlier: [MINE],
    offered: MINE,
  });
  const backup = writeHeuristics([MINE, THEIRS]);
  expect(backup).toContain(`~~~ heuristic: ${JSON.stringify(source)}\n`);
  expect(takeHeuristics(backup)).toEqual({ codes: [MINE, THEIRS], damaged: 0, rest: "\n\n" });
  expect(core.read(`${SIX}\n${backup}`).puzzles).toEqual(core.read(SIX).puzzles);
});

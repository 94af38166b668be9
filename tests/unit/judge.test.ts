// Judging a function for marks, with the built workers.

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { snippetsOf } from "../../scripts/pictures/snippets.mjs";
import { assignmentInLink } from "../../www/src/app/teach/assignments/format/packing";
import { Marker } from "../../www/src/app/teach/assignments/marking/marker";
import { run } from "../../www/src/engine/client";
import { LANGUAGES } from "../../www/src/engine/code";
import { core } from "../../www/src/engine/core";
import { faultOf } from "../../www/src/engine/fault";
import { Tabulator, valuesIn } from "../../www/src/engine/sandbox/tabulator";
import { examplesFor, starterOf } from "../../www/src/features/heuristic/examples";
import { Judge } from "../../www/src/features/heuristic/judge";
import { say } from "../../www/src/i18n/messages";
import { LANGS } from "../../www/src/i18n/table";
import { control, DOTS, javascript, preset, python, SIX, SOKOBAN, told, verdictOn } from "./judging";
import { openings, preludes, running } from "./thread-frame";

vi.mock("../../www/src/engine/sandbox/frame", () => import("./thread-frame"));

const OPEN = { allowsEstimate: true };

/** What Audit's workbench shows, from an engine inside the sandbox. */
async function inWorkbench(puzzle: string, code) {
  const audit = await run("audit", { puzzle, heuristic: "own", seed: 1, code });
  const options = { algorithm: "astar", heuristic: "own", code };
  return { audit, expanded: (await run("solve", { puzzle, options })).stats.expanded };
}

test.each([
  ...["two-by-three", "guarini", "u-trap", "mud", "quiet-street", "make-way", "toys-in-mud"].map((id) => [
    id,
    preset(id),
  ]),
  ["Sokoban", SOKOBAN],
  ["dots", DOTS],
])(
  "on %s each example gets one verdict, in both languages, from the judge and the workbench",
  async (_, text) => {
    const judge = await Judge.of(text, control);
    const [inPython, inJavaScript] = LANGUAGES.map((language) => examplesFor(judge.puzzle, language, "zh"));
    expect(inPython.length).toBeGreaterThan(1);
    for (const [index, { name, code }] of inJavaScript.entries()) {
      const shown = await inWorkbench(text, code);
      expect(shown.audit.checked).toBe(judge.states);
      expect(await judge.judge(code, OPEN, control), name).toMatchObject({ status: "judged", ...shown });
      expect(await judge.judge(inPython[index].code, OPEN, control), name).toMatchObject(shown);
      expect(await inWorkbench(text, inPython[index].code), name).toEqual(shown);
    }
  },
);

test("a function that leads A* through dead ends is counted as the workbench counts it", async () => {
  const code = javascript(
    "const h = ({ boxes, player }) => boxes.reduce((sum, [r, c]) => sum + 9 * r + c, player[1] / 3);",
  );
  expect(await verdictOn(code, SOKOBAN)).toMatchObject({
    admissible: false,
    ...(await inWorkbench(SOKOBAN, code)),
  });
});

test("the counts are those of the built-ins, and a starter is as good as no heuristic", async () => {
  const judge = await Judge.of(SIX, control);
  const counts = Object.fromEntries(
    (await judge.benchmarks(control)).map((one) => [one.heuristic, one.expanded]),
  );
  expect([judge.states, counts.misplaced, counts.manhattan]).toEqual([360, 83, 48]);
  for (const language of LANGUAGES) {
    const verdict = await judge.judge(
      starterOf(judge.puzzle, language, "en"),
      { allowsEstimate: false },
      control,
    );
    expect(verdict).toMatchObject({ admissible: true, consistent: true, expanded: counts.zero });
    for (const level of [SOKOBAN, DOTS])
      expect(await told(starterOf(core.describe(level), language, "zh"), level, false)).toBe("judged");
  }
  expect(
    await judge.judge(python('def h(s): return 2 * s.estimate("hamming")'), OPEN, control),
  ).toMatchObject({
    admissible: false,
    consistent: false,
    audit: { overestimate: { h: 2, distance: 1 } },
  });
});

test.each([
  [preset("romania"), "judge-needs-grid"],
  ["2 1 3\n4 5 0", "judge-impossible"],
  ["rules: sokoban\nlevel: #####/#$@.#/#####", "judge-impossible"],
  ["1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15", "judge-too-large"],
  ["1 2 3 4 5\n6 7 8 0 9", "judge-too-large"],
])("%j is refused with %s, in words", async (text, code) => {
  const refusal = await Judge.of(text, control).catch(faultOf);
  expect(refusal).toMatchObject({ code });
  for (const lang of LANGS) expect(say(refusal, lang)).not.toContain(code);
});

test("with estimate off, the sandbox is given neither an engine nor a built-in's value", async () => {
  const asked = vi.spyOn(Tabulator.prototype, "valuesAt");
  for (const code of [
    python('def h(s):\n  return s.estimate("manhattan")'),
    javascript('const h = (s) =>\n  s.estimate("manhattan");'),
  ]) {
    expect(await told(code, SIX, false)).toMatch(/^Line 2: estimate is switched off/);
    expect(openings.at(-1)).not.toHaveProperty("engine");
    expect(openings.at(-1)).toMatchObject({ facts: { estimates: undefined } });
  }
  expect(asked.mock.lastCall[0][1]).toEqual({ cells: expect.any(String), estimates: [] });
});

test("judged JavaScript has nothing of the worker's", async () => {
  const source = "console.log(typeof fetch, typeof MessagePort, typeof connect); const h = () => 0;";
  expect((await verdictOn(javascript(source))).printed.text).toBe("undefined undefined undefined\n");
});

/** Stands for a function that has broken out of its interpreter. */
function forging(reply: string) {
  preludes.push(`{
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (news) { postMessage.call(this, news.values ? ${reply} : news); };
  }`);
  return javascript("const h = () => 99;");
}

test("a forged reply is at best another function, and is judged as that", async () => {
  const claim = "{ ...news, status: 'judged', admissible: true, expanded: 1 }";
  expect(await verdictOn(forging(claim))).toMatchObject({ status: "judged", admissible: false });
  expect(await told(forging("{ message: { code: 'interpreter-missing', values: [] } }"))).toMatch(
    /^The code interfered/,
  );
  for (const values of [[1], [1, -1], [1, "2"], [1, Number.NaN], new Array(2), "12", undefined])
    expect(() => valuesIn({ values }, 2)).toThrow("heuristic-garbled");
});

test.each([
  [
    "const all = [];\nwhile (true) all.push(new Array(1e5).fill(0));",
    /^Line 2: The function needed more than 256 MB/,
  ],
  [
    "function h({ cells }) {\n  const queue = [cells];\n  for (const one of queue) queue.push([one, new ArrayBuffer(2000)]);\n}",
    /^Line 3: .* 256 MB/,
  ],
  [
    "const kept = new Map();\nconst h = ({ cells }) => kept.set(cells, new Uint8Array(1e7)).size;",
    /^Line 2: .* 256 MB/,
  ],
  [
    "const seen = {};\nlet n = 0;\nfunction h() { seen[n++] = new Uint8Array(1e7); return 0; }",
    /^Line 3: .* 256 MB/,
  ],
  [
    "const kept = [];\nfunction h() { for (;;) try { kept[kept.length] = new Uint8Array(1e7); } catch {} }",
    /256 MB/,
  ],
  ["function h() {\n  for (let text = 'x'; ; ) text += text;\n}", /^Line 2: .* 256 MB/],
  ["function h() {\n  return h();\n}", /^Line 2: .*stack overflow/],
  ["const h = ({ cells }) => structuredClone(new Map([[1, cells]])).get(1).length;", /^judged$/],
  ["const h = () => new Array(1e9).fill(0).length;", /256 MB/],
  ["const table = [];\nfor (let i = 0; i < 1e6; i++) table.push([i, i]);\nconst h = () => 0;", /^judged$/],
  ["def h(state):\n    return 0", /^This looks like Python, but the language is set to JavaScript/],
])("JavaScript %j gets %s", async (source, words) => {
  expect(await told(javascript(source))).toMatch(words);
});

test.each([
  ["const all = [];\nwhile (true) all.push(new Array(1e5).fill(0));", 2],
  [
    "function h({ cells }) {\n  const queue = [cells];\n  for (const one of queue) queue.push(one.map((row) => [...row]));\n}",
    3,
  ],
  ["const kept = new Map();\nconst h = ({ cells }) => kept.set(cells, new Uint8Array(1e7)).size;", 2],
  ["const h = () => new Array(1e9).fill(0).length;", 1],
])("in the workbench, %j runs out of memory at line %d", async (source, line) => {
  expect(await inWorkbench(SIX, javascript(source)).catch(faultOf)).toMatchObject({
    code: "heuristic-memory",
    line,
  });
});

test("in the workbench, a table of a million pairs is allowed", async () => {
  const source = "const table = [];\nfor (let i = 0; i < 1e6; i++) table.push([i, i]);\nconst h = () => 0;";
  expect((await inWorkbench(SIX, javascript(source))).audit.checked).toBe(360);
});

test("an endless loop is stopped, and what it printed first is kept", async () => {
  const verdicts = await Promise.all([
    verdictOn(python("def h(state):\n    while True:\n        print('here', 1)")),
    verdictOn(javascript("function h() { while (true) console.log('here', 1); }")),
  ]);
  for (const verdict of verdicts)
    expect(verdict).toMatchObject({
      message: { code: "heuristic-endless" },
      printed: { text: "here 1\n".repeat(100), isCut: true },
    });
});

test("console.log shows collections, and a long line is cut", async () => {
  const { printed } = await verdictOn(
    javascript(
      "console.log([[1, Infinity]], new Set('a'), null); console.log('x'.repeat(1e6)); const h = () => 0;",
    ),
  );
  expect(printed.text).toMatch(/^\[\[1,"Infinity"\]\] \["a"\] null\nx+$/);
  expect([printed.text.length, printed.isCut]).toEqual([8000, true]);
});

test("a function that returns, but too slowly, is stopped at the limit on all its calls", async () => {
  const slow = javascript(
    "function h() { for (const end = Date.now() + 100; Date.now() < end; ); return 0; }",
  );
  const tabulator = new Tabulator(slow, { goal: "1 .", steps: undefined, estimates: undefined }, 1);
  const states = Array.from({ length: 100 }, () => ({ cells: ". 1", estimates: [] }));
  await expect(tabulator.valuesAt(states)).rejects.toThrow("heuristic-slow");
});

test("judging reports progress, and a cancel ends its worker", async () => {
  const judge = await Judge.of(preset("aima-eight"), control);
  const cancelling = new AbortController();
  const before = running.size;
  const onProgress = vi.fn(() => cancelling.abort());
  const verdict = judge.judge(
    python("def h(state): return 0"),
    { allowsEstimate: false },
    { signal: cancelling.signal, onProgress },
  );
  await expect(verdict).rejects.toMatchObject({ name: "AbortError" });
  expect([judge.states, onProgress.mock.calls, running.size]).toEqual([
    181_440,
    [[{ expanded: 1000, lowerBound: 0 }]],
    before,
  ]);
});

test("the manual's first function gives one count in both languages", async () => {
  const printed = (language: string) => snippetsOf("heuristics", language)[0];
  for (const code of [python(printed("python")), javascript(printed("js"))])
    expect(await verdictOn(code)).toMatchObject({ admissible: true, expanded: 83 });
});

test("a question of format 1 gives functions the marks that it always has", async () => {
  const { linkWithCode } = JSON.parse(readFileSync("tests/fixtures/assignment-1.json", "utf8"));
  const [question] = assignmentInLink(linkWithCode).questions;
  const posed = { ...question, board: question.boards[0] };
  const examples = examplesFor(core.describe(posed.board), "javascript", "en");
  const marks = [];
  for (const { code } of examples)
    marks.push((await new Marker().mark(posed, { kind: "heuristic", ...code }, control)).marks);
  // Manhattan distance expands 48 states, and misplaced tiles 83.
  expect(marks).toEqual([4, 2, 0]);
});

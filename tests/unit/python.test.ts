// Python as students type it, in the built worker.

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { DOTS, python, SOKOBAN, told, verdictOn } from "./judging";
import { preludes } from "./thread-frame";

vi.mock("../../www/src/engine/sandbox/frame", () => import("./thread-frame"));

test("the modules give what CPython's do", async () => {
  const [source, text] = ["py", "txt"].map((ending) =>
    readFileSync(`tests/unit/python-library.${ending}`, "utf8"),
  );
  expect(await verdictOn(python(source))).toEqual(
    expect.objectContaining({ status: "judged", printed: { text, isCut: false } }),
  );
});

test.each([
  "def h(state):\r\n\tif state.cells == state.goal:\r\n\t\treturn 0\r\n\treturn 1\r\n",
  "\uFEFFdef h(state):\n\tone = 1\n    two = 2\n\u00A0\u00A0\u00A0\u00A0return state.cells != state.goal",
  'def h(state: "State") -> int | float:\n    """距离"""\n    步数: int = int(f"{state.cells != state.goal:d}")\n    return 步数',
  "h = lambda state: min(1, state.estimate('manhattan'))\nif __name__ == '__main__':\n    h(input())",
  "def h(state):\n    away = state.cells != state.goal\n    state.goal[0][0] = state.cells[0][0] = 'x'\n    return away / 1",
])("%j is 1 everywhere but at the goal", async (source) => {
  const verdict = await verdictOn(python(source));
  expect(verdict).toMatchObject({ admissible: true, consistent: true });
  expect(verdict.audit.counts.slice(0, 3)).toEqual([[1], [0, 2], [0, 3]]);
});

test.each([
  ["def h(state)\n    return 0", /^Line 1: The code cannot be read: invalid syntax\.$/],
  ["def h(state):\n    a = 1\n      return a", /^Line 3: The code cannot be read: unexpected indent/],
  ["def g(state): return 0", /^The code must define a function called h/],
  ["x = 1\ny = z", /^Line 2: The code threw NameError: name 'z' isn't defined$/],
  [
    "def f(row):\n    return row[9]\n\ndef h(state):\n    return f(state.cells)",
    /^Line 2: At “1 2 3\/4 5 \.”, the heuristic threw IndexError/,
  ],
  ["from collections import deque\ndef h(state):\n    return deque().popleft()", /^Line 3: .*IndexError/],
  [
    "def h(state):\n    return state.board",
    /^Line 2: .*no attribute 'board'\. It has state\.cells, state\.goal, state\.estimate$/,
  ],
  ["def h(state):\n    return state[0]", /^Line 2: .*state is not a list or a dict/],
  ["def h(state):\n    return state.estimate('guess')", /^Line 2: .*asked for the estimate “guess”/],
  ["def h(state):\n    total = 0", /returned None\. It must/],
  ["def h(state): return '3'", /returned '3'\./],
  ["def h(state): return float('inf')", /returned Infinity\./],
  ["def h(state): return -1", /returned -1\./],
  ["def h(state): return h(state)", /^Line 1: .*maximum recursion depth/],
  ["import sys\ndef h(state): sys.exit()", /^Line 2: .*SystemExit$/],
  ["def h(state): return input()", /^Line 1: .*no input but its state/],
  ["\nimport numpy as np", /^Line 2: There is no module “numpy” here/],
  [
    "def h(state):\n    from scipy.optimize import linear_sum_assignment",
    /^Line 2: There is no module “scipy”/,
  ],
  ["def h(state):\n    return len([*state.cells, 1])", /^Line 2: .*MicroPython, which lacks \[\*a, b\]/],
  ["def h(state):\n    match 1:\n        case 1: pass", /^Line 2: .*lacks match/],
  ["\nimport js", /^Line 2: This Python cannot use JavaScript/],
  [
    "import __main__\ntry: __main__._import('js').eval('1')\nexcept: pass",
    /^This Python cannot use JavaScript/,
  ],
  ["open('/tmp/large', 'w')", /^Line 1: The code threw OSError/],
  ["def h(state): return len((1, 2)[::-1])", /^Line 1: .*lacks text\[::-1\]/],
  ["def h(state): return len([0] * 10**9)", /^Line 1: The function needed more than 256 MB/],
  [
    "kept = []\ndef h(state):\n    try: kept.append(bytearray(10**7))\n    except: pass\n    return 0",
    /^The function needed more than 256 MB/,
  ],
  [
    "function h({ cells }) {\n  return 0;\n}",
    /^This looks like JavaScript, but the language is set to Python/,
  ],
])("%j gets %s", async (source, words) => {
  expect(await told(python(source))).toMatch(words);
});

test("a level's cells are tuples, and a wall is infinitely far", async () => {
  const source = `def h(state):
    print(state.player in {state.player}, state.boxes, state.targets, state.dots, end=" ")
    print(state.distance((1, 1), [3, 3]), state.distance((1, 1), (0, 0)), "步")
    raise ValueError`;
  expect((await verdictOn(python(source), SOKOBAN)).printed.text).toBe(
    "True [(4, 1), (4, 5)] [(4, 1), (4, 5)] [] 4 inf 步\n",
  );
  expect((await verdictOn(python(source), DOTS)).printed.text).toBe("True [] [] [] 4 inf 步\n");
});

test("what one call leaves behind is freed before memory runs out", async () => {
  expect(await told(python("def h(state): return len(bytearray(3 * 10**6)) * 0"))).toBe("judged");
});

test("a loop calls out to JavaScript now and then, without which WebKit could not end it", async () => {
  // This clock counts how often it is read.
  preludes.push("{ let calls = 0; Date.now = () => calls++; }");
  const source = `import time
before = time.ticks_ms()
for turn in range(3_000_000): pass
print(2 < time.ticks_ms() - before < 1000)
h = lambda state: 0`;
  expect((await verdictOn(python(source))).printed.text).toBe("True\n");
});

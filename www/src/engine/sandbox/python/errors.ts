// What MicroPython's tracebacks say, as messages.

import type { Fault } from "../../fault";
import { mistake } from "../compiler";

const LINE_IN_SOURCE = /^ {2}File "heuristic\.py", line (\d+)/gm;
const TRACEBACK = /^(Traceback .*| {2}File ".*)\n/gm;
const LONGEST_TEXT = 300;

/** Syntax that Python has and MicroPython refuses, by what a line that uses it looks like. */
const LACKING: readonly (readonly [RegExp, string])[] = [
  [/^\s*match\s.*:\s*(#.*)?$/, "match … case"],
  [/\{\s*\*\*|,\s*\*\*[^)]*\}/, "{**a, **b}"],
  [/^\s*def .*,\s*\/\s*[,)]/, "def f(a, /)"],
];

/** An exception of the student's code. As text it is Python's last line, such as `KeyError: 3`. */
export class PythonException {
  readonly text: string;
  /** The innermost line of the student's own source. */
  readonly line: number | null;

  constructor(traceback: string) {
    this.text = traceback.replace(TRACEBACK, "").trim().replace(/:$/, "").slice(0, LONGEST_TEXT);
    this.line = Number([...traceback.matchAll(LINE_IN_SOURCE)].at(-1)?.[1]) || null;
  }

  toString(): string {
    return this.text;
  }

  /** Fewest's own message for this error, if that says more than Python's. */
  explained(source: string): Fault | undefined {
    const { text, line } = this;
    if (text === "ImportError: no JavaScript") return mistake("source-javascript", "", line);
    const module = /^ImportError: no module named '(.*)'/.exec(text)?.[1];
    if (module) return mistake("source-module", module, line);
    if (text.includes("only slices with step=1"))
      return mistake("source-unsupported", "text[::-1], tuple[::2]", line);
    if (text.includes("*x must be assignment target")) return mistake("source-unsupported", "[*a, b]", line);
    if (!/^(Syntax|Indentation)Error\b/.test(text)) return undefined;
    const written = source.split("\n")[(line ?? 0) - 1] ?? "";
    const lacking = LACKING.find(([pattern]) => pattern.test(written))?.[1];
    return lacking
      ? mistake("source-unsupported", lacking, line)
      : mistake("source-syntax", text.replace(/^\w+: /, ""), line);
  }
}

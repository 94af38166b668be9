// From a student's JavaScript to a function, with the line of any mistake. It is the same for either engine.

import { parse, type Token, tokTypes } from "acorn";
import { Fault } from "../fault";
import type { Evaluate } from "../own-function";
import { type Compiled, mistake } from "./compiler";

/** Runs a script, and gives the heuristic that is its value, if that is a function. It throws what the script throws. */
export type RunScript = (script: string) => Evaluate | undefined;

export const SOURCE_FILE = "heuristic.js";
const LINE_IN_STACK = /heuristic\.js:(\d+)/;

/** Browsers do not say where `eval` met a syntax error, so a parser looks first. */
function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  try {
    parse(source, { ecmaVersion: "latest", locations: true, onToken: tokens });
    return tokens;
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number; column: number } };
    throw mistake("source-syntax", message.replace(/ \(\d+:\d+\)$/, ""), loc.line, loc.column + 1);
  }
}

/** WebKit keeps evaluated lines out of the stack. It gives the error a `line`, and no `sourceURL` if that was evaluated. */
function lineOfError(error: Error & { line?: number; sourceURL?: string }): number | undefined {
  const inStack = LINE_IN_STACK.exec(error.stack ?? "");
  if (inStack) return Number(inStack[1]);
  return error.sourceURL ? undefined : error.line;
}

/** Throws a `Fault` unless the source runs, and defines a function `h`. */
export function compileJavaScript(source: string, run: RunScript): Compiled {
  const throws = tokensOf(source).filter(({ type }) => type === tokTypes._throw);
  const lineOf = (thrown: unknown): number | null => {
    const line = thrown instanceof Error && lineOfError(thrown);
    if (thrown instanceof Fault) return line || null;
    // What is not an Error has no stack, but must have come from a `throw`.
    return line || (throws.length === 1 && throws[0]?.loc?.start.line) || null;
  };
  let evaluate: Evaluate | undefined;
  try {
    // The source begins on the first line, so that its lines keep their numbers.
    const script = `(() => { ${source}\n;return typeof h === "function" && h; })()\n//# sourceURL=${SOURCE_FILE}`;
    evaluate = run(script);
  } catch (error) {
    if (error instanceof Fault) throw new Fault({ ...error.detail, line: lineOf(error) });
    throw mistake("source-threw", String(error), lineOf(error));
  }
  if (!evaluate) throw mistake("source-without-h", "", null);
  return { evaluate, lineOf };
}

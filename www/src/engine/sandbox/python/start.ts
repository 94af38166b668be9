// Starts MicroPython in the sandbox's worker, and makes functions of Python source. harness.py calls the student's
// `h`, library.ts completes MicroPython's modules, and confinement.ts limits what its wasm may do. The sandbox can
// fetch nothing, so the page hands it the wasm.

import { loadMicroPython, type MicroPython } from "@micropython/micropython-webassembly-pyscript";
import { Fault } from "../../fault";
import type { Situation } from "../../own-function";
import { type Compiled, mistake, outOfMemory, type Printer, type StartLanguage } from "../compiler";
import { confined, refuseObjects } from "./confinement";
import { PythonException } from "./errors";
import harness from "./harness.py";
import { LIBRARY } from "./library";

/** The functions of harness.py. A negative number stands for no answer. */
interface Harness {
  load(source: string, estimate: (name: string) => number, steps: (...ends: number[]) => number): boolean;
  evaluate(cells: string, goal: string): number | string;
}

const STACK_WORDS = 16_000;
const FIRST_HEAP_BYTES = 2 ** 20;
/** The interpreter's loops call this now and then, which lets WebKit end the worker. See scripts/build/python-wasm.mjs. */
const FOR_STOPPING = { breathe: (): number => Date.now() };
const LONGEST_LINE = 2000;

/** Passes on what Python prints a line at a time. */
class Output {
  readonly #decoder = new TextDecoder();
  #bytes: number[] = [];

  constructor(private readonly printer: Printer) {}

  readonly write = ([byte = 0]: Uint8Array): void => {
    if (this.printer.isFull()) return;
    this.#bytes.push(byte);
    if (byte === 10 || this.#bytes.length >= LONGEST_LINE) this.flush();
  };

  flush(): void {
    if (this.#bytes.length === 0) return;
    this.printer.print(this.#decoder.decode(Uint8Array.from(this.#bytes), { stream: true }));
    this.#bytes = [];
  }
}

/** The editor shows a tab as four spaces, and text from a web page or a PDF may be indented with no-break spaces. */
function tidied(source: string): string {
  return source
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t\u00A0]+/gm, (indent) =>
      indent.replaceAll("\u00A0", " ").replace(/ {0,3}\t| {4}/g, "    "),
    );
}

function compilePython(python: Harness, output: Output, source: string): Compiled {
  let situation: Situation | undefined;
  /** An exception must not pass through the interpreter, so it waits here until Python has raised its own. */
  let refusal: unknown;
  const estimate = (...names: string[]): number => {
    refuseObjects(names);
    try {
      return situation?.estimate(names[0] ?? "") ?? -1;
    } catch (error) {
      refusal = error;
      return -1;
    }
  };
  const steps = (...ends: number[]): number => {
    refuseObjects(ends);
    const [row = -1, column = -1, toRow = -1, toColumn = -1] = ends;
    return situation?.steps(row, column, toRow, toColumn) ?? -1;
  };
  const faultIn = (exception: PythonException): Fault | undefined => {
    const { text, line } = exception;
    if (text.startsWith("MemoryError")) return outOfMemory(line);
    if (text.startsWith("EstimateError") && refusal instanceof Fault)
      return new Fault({ ...refusal.detail, line });
    return exception.explained(source);
  };
  /** Once the interpreter has been cut short, it can't be called again. */
  let fatal: Fault | undefined;
  const inPython = <Result>(call: () => Result): Result => {
    if (fatal) throw fatal;
    try {
      return call();
    } catch (error) {
      if (error instanceof Fault) {
        fatal = error;
        throw fatal;
      }
      const exception = new PythonException(error instanceof Error ? error.message : String(error));
      throw faultIn(exception) ?? exception;
    } finally {
      output.flush();
    }
  };
  try {
    if (!inPython(() => python.load(source, estimate, steps))) throw mistake("source-without-h", "", null);
  } catch (error) {
    throw error instanceof PythonException ? mistake("source-threw", error.text, error.line) : error;
  }
  return {
    evaluate(given) {
      situation = given;
      const value = inPython(() => python.evaluate(given.cells, given.goal));
      // The message that refuses it then shows it as Python writes it.
      return typeof value === "string" ? { toString: () => value } : value;
    },
    lineOf: (thrown) => (thrown instanceof PythonException ? thrown.line : null),
  };
}

function installHarness({ FS, globals, runPython }: MicroPython): Harness {
  FS.mkdir("/fewest");
  for (const [name, source] of Object.entries(LIBRARY)) FS.writeFile(`/fewest/${name}.py`, source);
  runPython(harness);
  return { load: globals.get("load"), evaluate: globals.get("evaluate") } as Harness;
}

export const startPython: StartLanguage = async (printer, wasm) => {
  if (!wasm) throw new Error("Python's worker was not given its interpreter");
  const output = new Output(printer);
  const module = new WebAssembly.Module(wasm);
  const interpreter = await loadMicroPython({
    pystack: STACK_WORDS,
    heapsize: FIRST_HEAP_BYTES,
    linebuffer: false,
    stdout: output.write,
    stderr: output.write,
    stdin: () => null,
    emscripten: {
      instantiateWasm: (imports, receive) =>
        receive(new WebAssembly.Instance(module, { ...confined(imports), fewest: FOR_STOPPING })),
    },
  });
  const python = installHarness(interpreter);
  return (source) => compilePython(python, output, tidied(source));
};

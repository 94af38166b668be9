// One QuickJS with a student's code in it, as the worker sees it. Only numbers and strings pass between the two.

import type { QuickJSContext, QuickJSHandle, VmCallResult } from "quickjs-emscripten-core";
import guestSource from "../../../../generated/quickjs-guest.js";
import { Fault } from "../../fault";
import type { Evaluate, Situation } from "../../own-function";
import { outOfMemory, type Printer } from "../compiler";
import { SOURCE_FILE } from "../javascript";
import type { Inside, Outside } from "./guest/main";
import type { LimitedMemory } from "./memory";

/** How QuickJS words an allocation that is too large even to try. */
const TOO_LARGE = /^(InternalError: (out of memory|string too long)|RangeError: invalid array buffer length)/;

/** Stands for a value inside QuickJS, of which a message needs only the text. */
function shownAs<Base extends object>(base: Base, text: string): Base {
  return Object.assign(base, { toString: () => text });
}

export class Machine {
  readonly #inside: QuickJSHandle;
  #situation: Situation | undefined;
  /** Why `estimate` was last refused. QuickJS gets only an Error with the same text. */
  #refusal: Fault | undefined;
  /** Once QuickJS has run out of memory, or has been cut short, it can't be called again. */
  #fatal: unknown;

  constructor(
    private readonly context: QuickJSContext,
    private readonly memory: LimitedMemory,
    printer: Printer,
  ) {
    context.unwrapResult(context.evalCode(guestSource, "fewest.js", { type: "global" })).dispose();
    const connect = context.getProp(context.global, "connect");
    this.#inside = context.unwrapResult(
      context.callFunction(connect, context.undefined, this.#outside(printer)),
    );
    context.unwrapResult(context.evalCode("delete globalThis.connect")).dispose();
  }

  /** See `RunScript`. */
  run(script: string): Evaluate | undefined {
    const { context } = this;
    const heuristic = this.#enter(() => context.evalCode(script, SOURCE_FILE, { type: "global" }));
    if (context.typeof(heuristic) !== "function") return undefined;
    const evaluate = this.#enter(() => this.#call("adopt", heuristic));
    return (situation) => {
      this.#situation = situation;
      const value = this.#enter(() => {
        const texts = [situation.cells, situation.goal].map((text) => context.newString(text));
        const result = context.callFunction(evaluate, context.undefined, texts);
        for (const text of texts) text.dispose();
        return result;
      });
      return value.consume((handle) => this.#valueOf(handle));
    };
  }

  #outside({ print, isFull }: Printer): QuickJSHandle {
    const { context } = this;
    const functions: Record<keyof Outside, (...values: QuickJSHandle[]) => QuickJSHandle | undefined> = {
      print: (text) => void print(context.getString(text)),
      isFull: () => (isFull() ? context.true : context.false),
      estimate: (name) => context.newNumber(this.#estimate(context.getString(name))),
      steps: (...ends) => {
        const [row = -1, column = -1, toRow = -1, toColumn = -1] = ends.map((end) => context.getNumber(end));
        const steps = this.#situation?.steps(row, column, toRow, toColumn);
        return steps === undefined ? undefined : context.newNumber(steps);
      },
    };
    const outside = context.newObject();
    for (const [name, work] of Object.entries(functions))
      context.setProp(outside, name, context.newFunction(name, work));
    return outside;
  }

  #estimate(name: string): number {
    try {
      return this.#situation?.estimate(name) ?? 0;
    } catch (error) {
      if (error instanceof Fault) this.#refusal = error;
      throw error;
    }
  }

  #call(name: keyof Inside, value: QuickJSHandle): VmCallResult<QuickJSHandle> {
    return this.context.callMethod(this.#inside, name, [value]);
  }

  /** Gives what some work inside QuickJS gives, or throws what stands for its exception. */
  #enter(work: () => VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (this.#fatal) throw this.#fatal;
    let result: VmCallResult<QuickJSHandle>;
    try {
      result = work();
    } catch (error) {
      // The browser's own stack has overflowed, or the wasm has trapped.
      this.#fatal = this.memory.isExhausted ? outOfMemory(null) : error;
      throw this.#fatal;
    }
    if (!result.error) return result.value;
    if (this.memory.isExhausted) {
      this.#fatal = Object.assign(outOfMemory(null), { stack: this.#read("stackOf", result.error) });
      throw this.#fatal;
    }
    throw result.error.consume((thrown) => this.#exceptionOf(thrown));
  }

  /** Gives nothing if the student's code makes the function fail, or if there is no memory left for it. */
  #read(name: "textOf" | "stackOf", value: QuickJSHandle): string | undefined {
    const { context } = this;
    try {
      const result = context.unwrapResult(this.#call(name, value));
      return result.consume((text) =>
        context.typeof(text) === "string" ? context.getString(text) : undefined,
      );
    } catch {
      return undefined;
    }
  }

  #textOf(value: QuickJSHandle): string {
    return this.#read("textOf", value) ?? this.context.typeof(value);
  }

  #valueOf(value: QuickJSHandle): unknown {
    const type = this.context.typeof(value);
    if (type === "number") return this.context.getNumber(value);
    return type === "string" ? this.#textOf(value) : shownAs({}, this.#textOf(value));
  }

  /** An Error keeps its stack, in which javascript.ts finds the line. */
  #exceptionOf(thrown: QuickJSHandle): unknown {
    const text = this.#textOf(thrown);
    const stack = this.#read("stackOf", thrown);
    if (stack === undefined) return shownAs({}, text);
    if (TOO_LARGE.test(text)) return Object.assign(outOfMemory(null), { stack });
    if (this.#refusal && text === String(this.#refusal)) return Object.assign(this.#refusal, { stack });
    return Object.assign(shownAs(new Error(), text), { stack });
  }
}

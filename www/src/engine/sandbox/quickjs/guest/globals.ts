// What a browser's worker has and QuickJS lacks, as far as a heuristic is likely to use it.

import structuredClone from "@ungap/structured-clone";

/** The methods of `console` that print nothing in the sandbox. */
const SILENT = "assert clear count countReset dir group groupCollapsed groupEnd time timeEnd timeLog trace";

export function addBrowserGlobals(): void {
  const began = Date.now();
  Object.assign(globalThis, {
    self: globalThis,
    console: Object.fromEntries(SILENT.split(" ").map((method) => [method, (): void => {}])),
    performance: { now: (): number => Date.now() - began },
    structuredClone,
  });
}

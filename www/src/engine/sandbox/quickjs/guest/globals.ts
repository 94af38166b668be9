// What a browser's worker has and QuickJS lacks, as far as a heuristic is likely to use it.

/** The methods of `console` that print nothing in the sandbox. */
const SILENT = "assert clear count countReset dir group groupCollapsed groupEnd time timeEnd timeLog trace";

function emptyLike(value: object): object {
  if (Array.isArray(value)) return new Array(value.length);
  if (value instanceof Map) return new Map();
  return value instanceof Set ? new Set() : {};
}

/** `copies` has the copy of each object so far, so that what was shared is shared in the copy too. */
function copyOf(value: unknown, copies: Map<object, object>): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    copies.set(value, (value as Uint8Array).slice());
    return copies.get(value);
  }
  const copy = emptyLike(value);
  copies.set(value, copy);
  if (value instanceof Map && copy instanceof Map)
    for (const [key, item] of value) copy.set(copyOf(key, copies), copyOf(item, copies));
  else if (value instanceof Set && copy instanceof Set)
    for (const item of value) copy.add(copyOf(item, copies));
  else for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, copyOf(item, copies));
  return copy;
}

export function addBrowserGlobals(): void {
  const began = Date.now();
  Object.assign(globalThis, {
    self: globalThis,
    console: Object.fromEntries(SILENT.split(" ").map((method) => [method, (): void => {}])),
    performance: { now: (): number => Date.now() - began },
    structuredClone: (value: unknown): unknown => copyOf(value, new Map()),
  });
}

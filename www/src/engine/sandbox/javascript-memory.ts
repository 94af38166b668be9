// A worker can neither measure nor limit its JavaScript heap, and a full heap ends its whole process. So the
// methods by which a runaway function usually grows are made to refuse a collection that looks too large.
// This catches accidents in the reader's own code. It does not see growth by assignment, as in `seen[key] = state`,
// so code that is judged runs in QuickJS instead.

import { MOST_MEGABYTES, outOfMemory } from "./compiler";

const BYTES = { reference: 8, object: 32 };
const DEEPEST = 4;
const MOST_FIELDS = 16;

/** A rough size. A collection is taken to be full of things like its first. */
function bytesOf(value: unknown, depth = 0): number {
  if (typeof value === "string") return BYTES.reference + value.length;
  if (typeof value !== "object" || value === null || depth === DEEPEST) return BYTES.reference;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return BYTES.object + value.byteLength;
  if (Array.isArray(value)) return BYTES.object + value.length * bytesOf(value[0], depth + 1);
  if (value instanceof Set || value instanceof Map) return BYTES.object * (1 + value.size);
  // A field that holds an object is often shared, as a node's parent is, so only its reference counts.
  const fields = Object.values(value).slice(0, MOST_FIELDS);
  const bytesOfField = (field: unknown): number => bytesOf(field, Array.isArray(field) ? depth + 1 : DEEPEST);
  return fields.reduce((sum: number, field) => sum + bytesOfField(field), BYTES.object);
}

function refuseAbove(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw outOfMemory(null);
}

/** Looks only when a collection has doubled, which costs next to nothing. */
function checkGrowth(count: number, item: unknown, key?: unknown): void {
  if (count > 1 && (count & (count - 1)) === 0) refuseAbove(count * (bytesOf(item) + bytesOf(key)));
}

/** Changes the built-in collections of this thread, for good. */
export function guardMemory(): void {
  const { push, fill } = Array.prototype;
  const { set } = Map.prototype;
  const { add } = Set.prototype;
  Array.prototype.push = function (this: unknown[], ...items: unknown[]): number {
    checkGrowth(this.length, items[0]);
    return push.apply(this, items);
  };
  Array.prototype.fill = function (this: unknown[], value: unknown, start?: number, end?: number): unknown[] {
    refuseAbove(this.length * BYTES.reference);
    return fill.call(this, value, start, end);
  };
  Map.prototype.set = function (this: Map<unknown, unknown>, key: unknown, value: unknown) {
    checkGrowth(this.size, value, key);
    return set.call(this, key, value);
  };
  Set.prototype.add = function (this: Set<unknown>, value: unknown) {
    checkGrowth(this.size, value);
    return add.call(this, value);
  };
}

// What MicroPython's wasm may ask of its worker. The worker's JavaScript heap has no limit, and holds both
// JavaScript's objects and Python's files, so Python may make neither.

import { Fault, unplaced } from "../../fault";
import { MOST_MEGABYTES, outOfMemory } from "../compiler";

/** The heap doubles as it grows, and the interpreter needs a little beside it. */
const MOST_BYTES = (MOST_MEGABYTES + 8) * 2 ** 20;

/** Emscripten's runtime, its files, the clock, and random numbers. Every other import is part of the bridge to JavaScript. */
const RUNTIME = /^(invoke_|_emscripten_|_abort_js$|__syscall_|fd_|mp_js_)/;
/** The parts of the bridge by which harness.py is called, and calls the two functions that it is given. */
const FOR_HARNESS = ["call1", "calln", "js_check_existing", "proxy_js_free_obj"];

/** `O_WRONLY`, `O_RDWR`, `O_CREAT` and `O_TRUNC`. */
const WRITING_FLAGS = 0o1103;
/** `EROFS`, as a system call returns it. */
const READ_ONLY = -69;

type Import = (...values: number[]) => unknown;

/** No `except` can catch this. */
function refuse(): never {
  throw new Fault(unplaced("source-javascript"));
}

/** For the arguments of a function that Python is given. Any other value would leave a proxy in the worker's heap. */
export function refuseObjects(values: readonly unknown[]): void {
  if (values.some((value) => typeof value !== "number" && typeof value !== "string")) refuse();
}

/** Gives the wasm's imports, with a limit on memory, files that can only be read, and no way into JavaScript. */
export function confined(imports: WebAssembly.Imports): WebAssembly.Imports {
  const { emscripten_resize_heap: resize, __syscall_openat: open } = imports.env as Record<
    "emscripten_resize_heap" | "__syscall_openat",
    Import
  >;
  const allowed = Object.entries(imports.env ?? {}).map(([name, given]) => [
    name,
    RUNTIME.test(name) || FOR_HARNESS.includes(name) ? given : refuse,
  ]);
  const replaced: Record<string, Import> = {
    // A plain refusal would not do: with its heap full, the interpreter can't make the `MemoryError` that it tries to raise.
    emscripten_resize_heap(bytes) {
      if (bytes >>> 0 > MOST_BYTES) throw outOfMemory(null);
      return resize(bytes);
    },
    __syscall_openat: (folder, path, flags, rest) =>
      flags & WRITING_FLAGS ? READ_ONLY : open(folder, path, flags, rest),
    __syscall_mkdirat: () => READ_ONLY,
    __syscall_renameat: () => READ_ONLY,
  };
  return { ...imports, env: { ...Object.fromEntries(allowed), ...replaced } };
}

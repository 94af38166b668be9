// WebKit can end a worker only while it runs JavaScript, so `while True: pass` would keep a core busy until the tab
// is closed. Every loop of MicroPython's wasm is therefore made to count, and to call out now and then.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageCommand } from "../setup/packages.mjs";
import { root, run } from "../shell.mjs";
import { FEATURES } from "./wasm.mjs";

const ORIGINAL = join(root, "node_modules/@micropython/micropython-webassembly-pyscript/micropython.wasm");

/** www/src/engine/sandbox/python/start.ts provides the import. */
const DECLARATIONS = `
 (import "fewest" "breathe" (func $breathe))
 (global $turns (mut i32) (i32.const 0))`;

/** It calls out once in 2^20 turns, which is every few milliseconds. */
const COUNT = `
 (global.set $turns (i32.add (global.get $turns) (i32.const 1)))
 (if (i32.eqz (i32.and (global.get $turns) (i32.const 0xfffff))) (then (call $breathe)))`;

/** @param {string} text a module, as wasm-dis writes it */
function withCountedLoops(text) {
  const lastImport = [...text.matchAll(/^ \(import .*$/gm)].at(-1);
  if (!lastImport || !/^ *\(loop\b/m.test(text))
    throw new Error("MicroPython's wasm is not written as expected");
  const end = lastImport.index + lastImport[0].length;
  return (
    text.slice(0, end) + DECLARATIONS + text.slice(end).replace(/^ *\(loop\b.*$/gm, (loop) => loop + COUNT)
  );
}

/** Gives MicroPython's wasm, changed. The build stops if it needs a feature that the engine's may not use. */
export function stoppablePython() {
  const folder = mkdtempSync(join(tmpdir(), "fewest-"));
  const text = join(folder, "python.wat");
  const wasm = join(folder, "python.wasm");
  try {
    run([...packageCommand("binaryen", "wasm-dis"), ORIGINAL, "-o", text]);
    writeFileSync(text, withCountedLoops(readFileSync(text, "utf8")));
    const features = FEATURES.map((feature) => `--enable-${feature}`);
    run([...packageCommand("binaryen", "wasm-as"), text, "-o", wasm, "--mvp-features", ...features]);
    return readFileSync(wasm);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// Starts QuickJS in the sandbox's worker, within its limits. Marking must survive a function that fills memory. A
// browser cannot limit its own JavaScript's memory, but it can limit that of QuickJS's wasm.

import releaseSync from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import type { StartLanguage } from "../compiler";
import { compileJavaScript } from "../javascript";
import { Machine } from "./machine";
import { LimitedMemory } from "./memory";

/** QuickJS's calls also take up the browser's own stack, and this limit is to be met first. */
const STACK_BYTES = 256 * 2 ** 10;

export const startQuickJs: StartLanguage = async (printer, wasm) => {
  if (!wasm) throw new Error("QuickJS's worker was not given its interpreter");
  const memory = new LimitedMemory();
  const variant = newVariant(releaseSync, { wasmModule: new WebAssembly.Module(wasm), wasmMemory: memory });
  const runtime = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime();
  runtime.setMaxStackSize(STACK_BYTES);
  // No `catch` stops an interrupt. QuickJS asks often, which also matters to WebKit: it can end a worker only while that runs JavaScript.
  runtime.setInterruptHandler(() => memory.isExhausted);
  const machine = new Machine(runtime.newContext(), memory, printer);
  return (source) => compileJavaScript(source, (script) => machine.run(script));
};

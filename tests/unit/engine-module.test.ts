import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { dist } from "../../scripts/shell.mjs";
import { wasmModule } from "../../www/src/engine/module";
import { GUARINI, GUARINI_LENGTH, HOPELESS } from "../browser/engine-boards";

afterEach(() => {
  vi.unstubAllGlobals();
});

function Refusing(): never {
  throw new Error("refused");
}

test.each([
  ["absent", undefined, "no-wasm"],
  ["blocked", { Module: Refusing, validate: WebAssembly.validate }, "no-wasm"],
  ["without SIMD", { Module: Refusing, validate: () => false }, "no-simd"],
])("WebAssembly that is %s is named as the cause", (_, platform, code) => {
  vi.stubGlobal("WebAssembly", platform);
  expect(wasmModule).toThrow(code);
});

test("the built module solves in Node, which then exits by itself", () => {
  const script = `
    const module = await import(${JSON.stringify(pathToFileURL(join(dist, "fewest.mjs")))});
    const options = { algorithm: "idastar", heuristic: "misplaced", signal: AbortSignal.timeout(50) };
    await module.solve(${JSON.stringify(HOPELESS)}, options).catch((error) => console.log(error.name));
    console.log(String((await module.solve(${JSON.stringify(GUARINI)})).length));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { timeout: 50_000 });
  expect(String(printed).trim().split(/\r?\n/)).toEqual(["TimeoutError", String(GUARINI_LENGTH)]);
});

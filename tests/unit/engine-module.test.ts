import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { dist } from "../../scripts/shell.mjs";
import { GUARINI, GUARINI_LENGTH, HOPELESS } from "../browser/engine-boards";

afterEach(() => {
  vi.unstubAllGlobals();
});

/** A copy of the engine that nothing has started. */
async function coldEngine() {
  vi.resetModules();
  return {
    ...(await import("../../www/src/engine/module")),
    ...(await import("../../www/src/engine/core")),
    ...(await import("../../www/src/engine/client")),
  };
}

const refuse = () => Promise.reject(new Error("refused"));

test("quick calls work once the engine has started, which it does once", async () => {
  const { core, engineHasStarted, startEngine } = await coldEngine();
  const starting = startEngine();
  expect(engineHasStarted()).toBe(false);
  expect(() => core.describe(GUARINI)).toThrow("before startEngine()");
  expect(startEngine()).toBe(starting);
  await starting;
  expect(engineHasStarted()).toBe(true);
  expect(core.describe(GUARINI).board.movement).toBe("knight");
});

test("a job starts the engine, and can be aborted or paused while it waits", async () => {
  const { run } = await coldEngine();
  const request = { puzzle: GUARINI, options: {} };
  const stop = new AbortController();
  const aborted = run("solve", request, { signal: stop.signal });
  stop.abort("enough");
  let resume = () => {};
  const finished: string[] = [];
  const paused = run("solve", request, {
    onStart(job) {
      job.pause();
      resume = job.resume;
    },
  }).then(() => finished.push("paused"));
  const plain = run("solve", request).then(() => finished.push("plain"));
  await expect(aborted).rejects.toBe("enough");
  await plain;
  resume();
  await paused;
  expect(finished).toEqual(["plain", "paused"]);
});

test.each([
  ["absent", undefined, "no-wasm"],
  ["blocked", { compile: refuse, validate: WebAssembly.validate }, "no-wasm"],
  ["without SIMD", { compile: refuse, validate: () => false }, "no-simd"],
])("WebAssembly that is %s is named as the cause", async (_, platform, code) => {
  const { core, run, startEngine } = await coldEngine();
  vi.stubGlobal("WebAssembly", platform);
  await startEngine();
  expect(() => core.describe(GUARINI)).toThrow(code);
  await expect(run("solve", { puzzle: GUARINI, options: {} })).rejects.toThrow(code);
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

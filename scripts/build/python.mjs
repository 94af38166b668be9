// MicroPython, made fit to run in the sandbox: a classic script that is handed its wasm, and fetches nothing.

import { readFileSync } from "node:fs";

/** Each text must occur just once in the package's script, so that an upgrade which changes one stops the build. */
const CHANGES = [
  // `loadMicroPython` can only fetch its wasm, though the Emscripten module inside it can be given one.
  ["let Module={locateFile:", "let Module={...options.emscripten,locateFile:"],
  // What Node needs includes imports, and an `await` outside any function.
  ['if(ENVIRONMENT_IS_NODE){const{createRequire:createRequire}=await import("module");', "if(false){"],
  ["_scriptName=import.meta.url", '_scriptName=""'],
  ['new URL("micropython.wasm",import.meta.url).href', '""'],
  ["if(ENVIRONMENT_IS_NODE){if(", "if(false){if("],
  ['if(globalThis.loadMicroPython=loadMicroPython,"object"==typeof process&&', "if(false&&"],
];

/** @param {string} script */
function adapted(script) {
  return CHANGES.reduce((text, [before = "", after = ""]) => {
    const parts = text.split(before);
    if (parts.length !== 2)
      throw new Error(`scripts/build/python.mjs does not find this just once: ${before}`);
    return parts.join(after);
  }, script);
}

/** @type {import("esbuild").Plugin} */
export const microPythonForSandbox = {
  name: "micropython-for-sandbox",
  setup(bundler) {
    bundler.onLoad({ filter: /micropython\.mjs$/ }, ({ path }) => ({
      contents: adapted(readFileSync(path, "utf8")),
    }));
  },
};

// The engine and the interpreters as text, for the page to embed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { generated, root } from "../shell.mjs";
import { writeTextModule } from "./files.mjs";
import { stoppablePython } from "./python-wasm.mjs";

const QUICKJS = join(root, "node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm");

/**
 * The text is base64 of gzip, which `www/src/engine/unpack.ts` undoes.
 * @param {Uint8Array} wasm
 * @param {string} name that of the module which holds it as text
 */
function pack(wasm, name) {
  writeTextModule(join(generated, name), gzipSync(wasm, { level: 9 }).toString("base64"));
}

export function packWasm() {
  pack(readFileSync(join(generated, "fewest_bg.wasm")), "packed-wasm");
  pack(stoppablePython(), "python-wasm");
  pack(readFileSync(QUICKJS), "quickjs-wasm");
}

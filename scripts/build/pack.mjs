// The wasm as text, for the page to embed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { generated } from "../shell.mjs";
import { writeTextModule } from "./files.mjs";

/** The text is base64 of gzip, which `www/src/engine/unpack.ts` undoes. */
export function packWasm() {
  const wasm = readFileSync(join(generated, "fewest_bg.wasm"));
  writeTextModule(join(generated, "packed-wasm"), gzipSync(wasm, { level: 9 }).toString("base64"));
}

// The wasm as text, for the page to embed.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generated } from "../shell.mjs";
import { writeTextModule, writeWhole } from "./files.mjs";

// The package's types are its own sources, which fail our stricter checks, so tsc must not follow it.
const ENCODER = "lzma1";
/** @type {{ compress(data: Uint8Array): Uint8Array }} */
const { compress } = await import(ENCODER);

/**
 * Base64 hides repeats from gzip. Packed first, there are none left, and gzip undoes the base64.
 * LZMA is a seventh smaller than the best deflate. It takes seconds, so it runs once for each wasm.
 */
export function packWasm() {
  const wasm = readFileSync(join(generated, "fewest_bg.wasm"));
  const cached = join(generated, "fewest_bg.lzma");
  const stamp = `${cached}.sha256`;
  const digest = createHash("sha256").update(wasm).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    writeWhole(cached, compress(wasm));
    writeWhole(stamp, digest);
  }
  writeTextModule(join(generated, "packed-wasm"), readFileSync(cached, "base64"));
}

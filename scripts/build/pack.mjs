// The wasm as text, for the page to embed.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeTextModule, writeWhole } from "./files.mjs";

/**
 * Base64 hides repeats from gzip. Deflated first, there are none left, and gzip undoes the base64.
 * Zopfli's deflate is a twentieth smaller than zlib's, but takes seconds, so it runs once for each wasm.
 * It keeps zlib's header, since `DecompressionStream` reads bare deflate only from Node 20.12.
 * @param {import("./editions.mjs").Edition} edition
 */
export async function packWasm({ folder }) {
  const wasm = readFileSync(join(folder, "fewest_bg.wasm"));
  const cached = join(folder, "fewest_bg.zlib");
  const stamp = `${cached}.sha256`;
  const digest = createHash("sha256").update(wasm).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    // Loading it adds handlers to the process, which the tests that import the build should not get.
    const { zlibAsync } = await import("@gfx/zopfli");
    writeWhole(cached, await zlibAsync(wasm, { numiterations: 5 }));
    writeWhole(stamp, digest);
  }
  writeTextModule(join(folder, "packed-wasm"), readFileSync(cached, "base64"));
}

// What takes the space in dist/fewest.js.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist, stop } from "../shell.mjs";
import { EMBEDDED, useEdition } from "./editions.mjs";
import { bundle } from "./page.mjs";

/** The minified bytes that each source file puts in fewest.js. */
export async function sources() {
  /** @type {Record<string, { bytesInOutput: number }>} */
  let inputs = {};
  /** @type {import("esbuild").Plugin} */
  const measure = {
    name: "measure",
    setup(bundler) {
      bundler.onEnd(({ metafile }) => {
        inputs = Object.values(metafile?.outputs ?? {})[0]?.inputs ?? {};
      });
    },
  };
  const plugins = [measure, useEdition(EMBEDDED)];
  await bundle("www/src/fewest.ts", { metafile: true, loader: { ".css": "text" }, plugins });
  return Object.entries(inputs).map(([path, { bytesInOutput }]) => ({ path, bytes: bytesInOutput }));
}

export async function printSizes() {
  if (!existsSync(join(dist, "fewest.js"))) stop(`There is no fewest.js in ${dist}. Run: npm run build`);
  const script = readFileSync(join(dist, "fewest.js"), "utf8");
  /** @type {(name: string, bytes: number) => void} */
  const row = (name, bytes) => console.log(`${(bytes / 1000).toFixed(1).padStart(8)} KB  ${name}`);
  const whole = gzipSync(script).length;
  const rest = gzipSync(script.replace(/[\w+/]{10000,}/, "")).length;
  console.log("Gzipped");
  row("fewest.js", whole);
  row("the packed wasm", whole - rest);
  row("script, styles and words", rest);
  console.log("\nBefore gzip (style sheets as written, the rest minified)");
  /** @type {Map<string, number>} */
  const parts = new Map();
  for (const { path, bytes } of await sources()) {
    const part = /node_modules\/(@[^/]+\/)?[^/]+|www\/(src\/|generated\/)?[^/]+/.exec(path)?.[0] ?? path;
    parts.set(part, (parts.get(part) ?? 0) + bytes);
  }
  for (const [part, bytes] of [...parts].sort((a, b) => b[1] - a[1])) if (bytes >= 500) row(part, bytes);
}

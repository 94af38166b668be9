// Writing build products, so that a reader or a second build never sees half a file.

import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
export function writeWhole(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

/**
 * Writes a module whose default export is `text`, with its types.
 * @param {string} stem the path without its extension
 * @param {string} text
 */
export function writeTextModule(stem, text) {
  writeWhole(`${stem}.d.ts`, "declare const text: string;\nexport default text;\n");
  writeWhole(`${stem}.js`, `export default ${JSON.stringify(text)};\n`);
}

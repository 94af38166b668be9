// Listing sources, and writing build products so that a reader or a second build never sees half a file.

import { mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * A folder's entries, without the hidden ones that systems and editors leave, such as `.DS_Store` and `._en.md`.
 * @param {string} folder
 */
export function visibleEntries(folder) {
  return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
}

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

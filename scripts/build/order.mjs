// The order of a script's modules. gzip finds a repeat only within 32 KB, and fits its codes to one stretch
// of text at a time, so a script is smaller when like lies beside like.

/** Parts of paths. The worker's text holds a copy of the bindings and of much of the engine. */
const GROUPS = [
  "/packed-wasm.js",
  "/worker-source.js",
  "www/generated/",
  "www/src/engine/",
  "node_modules/",
  ".css",
  "www/src/i18n/",
  "www/presets/",
  "www/src/model/",
  "www/src/state/",
  "www/src/render/",
];

/**
 * An entry point that stands for `entry`, and imports its modules a group at a time. A module still runs
 * after all that it imports. Those in no group come last.
 * @param {string} entry
 * @param {{ sources: string[], exports: string[] }} script the files that `entry` bundles, and what it exports
 */
export function groupedEntry(entry, { sources, exports }) {
  const grouped = GROUPS.flatMap((group) => sources.filter((path) => path.includes(group)));
  const imports = grouped.map((path) => `import ${JSON.stringify(`./${path}`)};`);
  // No tsconfig.json applies to this text, and a classic script is strict only if its entry point says so.
  return ['"use strict";', ...imports, `export { ${exports.join(", ")} } from "./${entry}";`].join("\n");
}

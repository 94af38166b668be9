// `npm run bench` measures every target beside its baseline. Name rows to run only those, as in
// `npm run bench -- korf batch`. `--no-build` measures the dist/ that is already there.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { ensurePackages } from "./setup/packages.mjs";
import { ensureRust } from "./setup/rust.mjs";
import { run, stop } from "./shell.mjs";

/** Each is a file in bench/rows/ whose default export gives its figures. */
const ROWS = [
  "hardest",
  "median",
  "plausible",
  "crowded",
  "first",
  "start",
  "pathfinding",
  "atlas",
  "coach",
  "cancel",
  "scrub",
  "map",
  "graph",
  "marking",
  "korf",
  "klotski",
  "mazes",
  "dots",
  "microban",
  "boxoban",
  "batch",
  "observer",
];

const { values, positionals } = parseArgs({
  options: { "no-build": { type: "boolean" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !ROWS.includes(name));
if (unknown !== undefined) stop(`No row is called "${unknown}". The rows are: ${ROWS.join(", ")}.`);

ensurePackages();
ensureRust();
const { ensureChromium } = await import("./setup/chromium.mjs");
ensureChromium();
if (!values["no-build"]) run([process.execPath, "scripts/build.mjs"]);
await import("./bench/native.mjs");

console.log(`\n${cpus()[0]?.model}, ${cpus().length} cores`);
let missed = 0;
for (const name of positionals.length > 0 ? positionals : ROWS) {
  /** @type {import("./bench/figures.mjs").Row} */
  const { title, default: measure } = await import(`./bench/rows/${name}.mjs`);
  console.log(`\n${name}: ${title}`);
  for (const { met, value, target, detail } of await measure()) {
    console.log(`  ${met ? "met   " : "MISSED"} ${value.padEnd(20)} ${target.padEnd(16)} ${detail}`);
    if (!met) missed += 1;
  }
}
if (missed > 0) stop(`Targets missed: ${missed}.`);

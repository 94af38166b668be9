// The packages and crates whose code or icons are in dist/, as the bundler and Cargo list them.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { WASM_TARGET } from "../setup/rust.mjs";
import { generated, output, root, stop } from "../shell.mjs";
import { writeWhole } from "./files.mjs";

/**
 * @typedef {object} Component
 * @property {string} name
 * @property {string} version
 * @property {string} licence an SPDX expression
 * @property {string[]} authors
 * @property {string} text its licence files, or nothing if it ships none
 */

const CRATES = join(generated, "crates.json");

const EMSCRIPTEN_AUTHORS = ["the Emscripten authors", "Rich Felker, et al"];

/** These packages name nobody, and ship no licence file. MicroPython's wasm holds Emscripten's runtime and musl, also under MIT. */
const UNNAMED_AUTHORS = new Map([
  [
    "@micropython/micropython-webassembly-pyscript",
    ["Damien P. George", "the MicroPython and micropython-lib contributors", ...EMSCRIPTEN_AUTHORS],
  ],
]);

/** @param {string} folder */
export function licenceIn(folder) {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name));
  return files.map((name) => readFileSync(join(folder, name), "utf8").trim()).join("\n\n");
}

/**
 * @param {string[]} paths the files that went into a bundle
 * @returns {Component[]}
 */
export function packagesOf(paths) {
  const folders = paths.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(folders)].sort().map((relative) => {
    const folder = resolve(root, relative);
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const authors = author ? [author.name ?? author] : (UNNAMED_AUTHORS.get(name) ?? []);
    return { name, version, licence: license, authors, text: licenceIn(folder) };
  });
}

/** Keeps the list beside the wasm, so that a build of the page alone needs no Cargo. */
export function listCrates() {
  /** @param {string} command */
  const cargo = (command) =>
    output(["cargo", ...command.split(" "), "--no-default-features", "--features", "wasm"], {
      maxBuffer: 2 ** 26,
    }) ?? stop(`Failed: cargo ${command}`);
  const linked = cargo(`tree --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none`).split(
    /\n| \(/,
  );
  /** @type {{ name: string, version: string, license: string, authors: string[], manifest_path: string }[]} */
  const packages = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`)).packages;
  const crates = packages
    .filter(({ name, version }) => name !== "fewest" && linked.includes(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => ({
      name,
      version,
      licence: license,
      authors,
      text: licenceIn(dirname(manifest_path)),
    }));
  writeWhole(CRATES, JSON.stringify(crates));
}

/** @returns {Component[]} */
export function crates() {
  if (!existsSync(CRATES)) listCrates();
  return JSON.parse(readFileSync(CRATES, "utf8"));
}

/**
 * What is compiled into MicroPython's wasm under another licence that asks for a notice.
 * @type {Component[]}
 */
export const INSIDE_MICROPYTHON = [
  {
    name: "re1.5",
    version: "",
    licence: "BSD-3-Clause",
    authors: ["2007-2009 Russ Cox", "2014 Paul Sokolovsky"],
    text: "",
  },
];

/**
 * What is compiled into QuickJS's wasm, and is not in its package's licence file.
 * @type {Component[]}
 */
export const INSIDE_QUICKJS = [
  {
    name: "Emscripten's runtime and musl",
    version: "",
    licence: "MIT",
    authors: EMSCRIPTEN_AUTHORS,
    text: "",
  },
];

// From the Rust library to www/generated: the wasm, its bindings and their types.

import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { packageCommand } from "../setup/packages.mjs";
import { ensureRust, WASM_TARGET } from "../setup/rust.mjs";
import { root, runBeside } from "../shell.mjs";
import { EDITIONS } from "./editions.mjs";
import { writeWhole } from "./files.mjs";

/** wasm-opt refuses a module that uses any other. */
export const FEATURES = [
  "simd",
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** @typedef {import("./editions.mjs").Edition} Edition */

/**
 * Written last, so it also shows that the edition's folder is complete.
 * @param {Edition} edition
 */
const stampOf = ({ folder }) => join(folder, "stamp");

export const hasWasm = () => EDITIONS.map(stampOf).every(existsSync);

/**
 * Cargo's arguments for the library as the page gets it.
 * @param {Edition} edition
 */
export function wasmArguments({ features, target }) {
  // Panic locations would otherwise carry the builder's home folder into the published file.
  const flags = [
    "-Ctarget-feature=+simd128",
    // Most of the code is cold, and little inlining makes it much smaller. The searches' inner loops ask for theirs.
    ...["-Cllvm-args=-inline-threshold=20", "-Cllvm-args=-inlinehint-threshold=80"],
    "-Cllvm-args=-unroll-threshold=0",
    ...["-Cno-vectorize-loops", "-Cno-vectorize-slp"],
    `--remap-path-prefix=${process.env.CARGO_HOME || join(homedir(), ".cargo")}=cargo`,
    `--remap-path-prefix=${root}=fewest`,
  ];
  return [
    ...["--lib", "--no-default-features", "--features", features],
    ...["--profile", "wasm", "--target", WASM_TARGET],
    ...["--target-dir", target, "--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`],
  ];
}

/**
 * @param {string} wasm
 * @param {string} directory
 */
function bind(wasm, directory) {
  const tool = ["-p", "fewest-bindgen", "--example", "bindgen"];
  return runBeside(["cargo", "run", "--quiet", "--profile", "quick", ...tool, "--", wasm, directory]);
}

/** @param {string} wasm rewritten in place */
function optimise(wasm) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  const strip = ["--strip-debug", "--strip-producers"];
  // The copies of a generic function then lie together, which packs smaller.
  const passes = ["--reorder-functions-by-name", "-Os", "--one-caller-inline-max-function-size=20"];
  return runBeside([
    ...packageCommand("binaryen", "wasm-opt"),
    wasm,
    "-o",
    wasm,
    ...passes,
    ...features,
    ...strip,
  ]);
}

/**
 * tsify writes a flattened field as `interface A extends B`, which is invalid where B is a union.
 * @param {string} types
 */
function withIntersections(types) {
  return types.replace(
    /^export interface (\w+) extends ([\w, ]+) \{/gm,
    (_, name, /** @type {string} */ bases) => `export type ${name} = ${bases.replaceAll(",", " &")} & {`,
  );
}

/** @param {Edition} edition */
async function buildEdition(edition) {
  // RUSTFLAGS would replace the flags above, SIMD included.
  const { RUSTFLAGS: _, ...env } = process.env;
  // Cargo skips link-time optimisation for a library that is also an rlib, so Cargo.toml does not name this type.
  await runBeside(["cargo", "rustc", "--crate-type", "cdylib", ...wasmArguments(edition)], { env });

  const compiled = join(root, edition.target, WASM_TARGET, "wasm", "fewest.wasm");
  const hash = createHash("sha256");
  const recipe = [fileURLToPath(import.meta.url), join(root, "tools/bindgen/examples/bindgen.rs")];
  for (const input of [compiled, ...recipe]) hash.update(readFileSync(input));
  const digest = hash.digest("hex");
  const stamp = stampOf(edition);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  console.log("Generating bindings and optimising the wasm");
  const scratch = mkdtempSync(join(root, edition.target, "bindings-"));
  process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
  await bind(compiled, scratch);
  const wasm = join(scratch, "fewest_bg.wasm");
  await optimise(wasm);
  for (const name of ["fewest.js", "fewest_bg.wasm"]) {
    writeWhole(join(edition.folder, name), readFileSync(join(scratch, name)));
  }
  const types = readFileSync(join(scratch, "fewest.d.ts"), "utf8");
  writeWhole(join(edition.folder, "fewest.d.ts"), withIntersections(types));
  writeWhole(stamp, digest);
}

/** The editions are built together, since most of that work can use only one core. */
export async function buildWasm() {
  ensureRust();
  await Promise.all(EDITIONS.map(buildEdition));
}

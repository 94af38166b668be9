// From the Rust library to www/generated: the wasm, its bindings and their types.

import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { packageCommand } from "../setup/packages.mjs";
import { ensureRust, WASM_TARGET } from "../setup/rust.mjs";
import { generated, root, run } from "../shell.mjs";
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

const TARGET_FOLDER = "target/wasm";

/** The stamp is written last, so it also shows that www/generated is complete. */
const STAMP = join(generated, "stamp");

export const hasWasm = () => existsSync(STAMP);

/** Cargo's arguments for the library as the page gets it. */
export function wasmArguments() {
  // Panic locations would otherwise carry the builder's home folder into the published file.
  const flags = [
    "-Ctarget-feature=+simd128",
    `--remap-path-prefix=${process.env.CARGO_HOME || join(homedir(), ".cargo")}=cargo`,
    `--remap-path-prefix=${root}=fewest`,
  ];
  return [
    ...["--lib", "--no-default-features", "--features", "wasm"],
    ...["--profile", "wasm", "--target", WASM_TARGET],
    ...[
      "--target-dir",
      TARGET_FOLDER,
      "--config",
      `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`,
    ],
  ];
}

/**
 * @param {string} wasm
 * @param {string} directory
 */
function bind(wasm, directory) {
  const tool = ["-p", "fewest-bindgen", "--example", "bindgen"];
  run(["cargo", "run", "--quiet", "--profile", "quick", ...tool, "--", wasm, directory]);
}

/** @param {string} wasm rewritten in place */
function optimise(wasm) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  const strip = ["--strip-debug", "--strip-producers"];
  run([...packageCommand("binaryen", "wasm-opt"), wasm, "-o", wasm, "-O3", ...features, ...strip]);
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

export function buildWasm() {
  ensureRust();
  // RUSTFLAGS would replace the flags above, SIMD included.
  const { RUSTFLAGS: _, ...env } = process.env;
  // Cargo skips link-time optimisation for a library that is also an rlib, so Cargo.toml does not name this type.
  run(["cargo", "rustc", "--crate-type", "cdylib", ...wasmArguments()], { env });

  const compiled = join(root, TARGET_FOLDER, WASM_TARGET, "wasm", "fewest.wasm");
  const hash = createHash("sha256");
  const recipe = [fileURLToPath(import.meta.url), join(root, "tools/bindgen/examples/bindgen.rs")];
  for (const input of [compiled, ...recipe]) hash.update(readFileSync(input));
  const digest = hash.digest("hex");
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === digest) return;

  console.log("Generating bindings and optimising the wasm");
  const scratch = mkdtempSync(join(root, TARGET_FOLDER, "bindings-"));
  process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
  bind(compiled, scratch);
  const wasm = join(scratch, "fewest_bg.wasm");
  optimise(wasm);
  for (const name of ["fewest.js", "fewest_bg.wasm"]) {
    writeWhole(join(generated, name), readFileSync(join(scratch, name)));
  }
  const types = readFileSync(join(scratch, "fewest.d.ts"), "utf8");
  writeWhole(join(generated, "fewest.d.ts"), withIntersections(types));
  writeWhole(STAMP, digest);
}

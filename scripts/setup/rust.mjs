// A Rust toolchain that can compile to WebAssembly.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, output, stop } from "../shell.mjs";
import { cacheFolder } from "./cache.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_VERSION = "1.96.0";
/** Without a route to its server rustup waits for ever. */
const RUSTUP_LIMIT = { timeout: 180_000 };
/** This is how long rustup gets while there is another way to install Rust. */
const BRIEF_RUSTUP_MS = 30_000;

const prefix = join(cacheFolder, `rust-${CONDA_VERSION}`);
const prefixBin = process.platform === "win32" ? join(prefix, "Library", "bin") : join(prefix, "bin");

/** @param {string} rustc */
function hasTarget(rustc) {
  const libraries = output([rustc, "--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

function installWithMicromamba() {
  console.log(`Installing Rust ${CONDA_VERSION} with the WebAssembly target in ${prefix}`);
  const packages = [`rust=${CONDA_VERSION}`, `rust-std-${WASM_TARGET}=${CONDA_VERSION}`];
  return attempt(["micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
}

/** @param {{ timeout: number }} limit */
function addTargetWithRustup(limit) {
  if (!output(["rustup", "--version"], limit)) return false;
  console.log(`Adding the WebAssembly target with rustup, which gets ${limit.timeout / 1000} s`);
  return attempt(["rustup", "target", "add", WASM_TARGET], limit) && hasTarget("rustc");
}

function useCachedRust() {
  process.env.PATH = `${prefixBin}${delimiter}${process.env.PATH}`;
}

/**
 * Finds or installs the toolchain, and puts it first on this process's PATH. One that is already there is used
 * at once. Otherwise the user's own rustup is asked before a second Rust is downloaded.
 */
export function ensureRust(briefRustupMs = BRIEF_RUSTUP_MS) {
  if (hasTarget("rustc")) return;
  if (hasTarget(join(prefixBin, "rustc"))) return useCachedRust();
  const hasMicromamba = Boolean(output(["micromamba", "--version"]));
  if (addTargetWithRustup(hasMicromamba ? { timeout: briefRustupMs } : RUSTUP_LIMIT)) return;
  if (hasMicromamba && installWithMicromamba()) return useCachedRust();
  stop(
    "Fewest needs Rust with the WebAssembly target. Install Rust from https://rustup.rs, then run:\n" +
      `  rustup target add ${WASM_TARGET}`,
  );
}

/** Installs clippy and rustfmt where the toolchain lacks them. */
export function ensureRustLinters() {
  if (output(["cargo", "clippy", "--version"]) && output(["cargo", "fmt", "--version"])) return;
  if (attempt(["rustup", "component", "add", "clippy", "rustfmt"], RUSTUP_LIMIT)) return;
  stop("The tests need clippy and rustfmt. Install them with:\n  rustup component add clippy rustfmt");
}

// `npm test` sets up, builds, and runs every check. One failure does not hide the others.

import { wasmArguments } from "./build/wasm.mjs";
import { ensureCompiler, whySkipCompiler } from "./setup/compiler.mjs";
import { ensureFirefox, whySkipFirefox } from "./setup/firefox.mjs";
import { ensureGeckodriver } from "./setup/geckodriver.mjs";
import { ensureMkDocs } from "./setup/mkdocs.mjs";
import { ensureNode } from "./setup/node.mjs";
import { ensurePackages, packageCommand } from "./setup/packages.mjs";
import { ensureRust, ensureRustLinters } from "./setup/rust.mjs";
import { ensureWebKit, whySkipWebKit } from "./setup/webkit.mjs";
import { attempt, run, stop } from "./shell.mjs";

ensureNode();
ensurePackages();
ensureMkDocs();
if (!whySkipCompiler()) ensureCompiler();
ensureRust();
ensureRustLinters();
const { ensureChromium } = await import("./setup/chromium.mjs");
ensureChromium();
if (!whySkipFirefox()) {
  ensureFirefox();
  ensureGeckodriver();
}
ensureWebKit();
run([process.execPath, "scripts/build.mjs"]);

const strictly = ["--", "-D", "warnings"];
const tsc = packageCommand("typescript", "tsc");
/** @param {"firefox" | "webkit"} browser */
const mainPathIn = (browser) => [process.execPath, "tests/engines/main-path.mjs", browser];
const checks = {
  rustfmt: ["cargo", "fmt", "--all", "--check"],
  clippy: [
    "cargo",
    "clippy",
    "--profile",
    "quick",
    "--workspace",
    "--all-targets",
    "--all-features",
    ...strictly,
  ],
  "clippy (wasm)": ["cargo", "clippy", ...wasmArguments(), ...strictly],
  Biome: [...packageCommand("@biomejs/biome", "biome"), "check", "--error-on-warnings"],
  "types (page)": [...tsc, "-p", "tsconfig.json"],
  "types (scripts)": [...tsc, "-p", "tsconfig.node.json"],
  "Rust tests": ["cargo", "test", "--no-fail-fast"],
  "unit tests": [...packageCommand("vitest", "vitest"), "run"],
  "package tests": [process.execPath, "--test", "tests/package/packed.mjs"],
  ...(!whySkipFirefox() && { "Firefox tests": mainPathIn("firefox") }),
  ...(!whySkipWebKit() && { "WebKit tests": mainPathIn("webkit") }),
  // Last, so that the names of any that fail stand just above the summary, in however short a log.
  "browser tests": [...packageCommand("@playwright/test", "playwright"), "test"],
};

const results = Object.entries(checks).map(([name, command]) => {
  console.log(`\n== ${name}`);
  const start = performance.now();
  const passed = attempt(command);
  return { name, passed, seconds: Math.round((performance.now() - start) / 1000) };
});

console.log();
for (const { name, passed, seconds } of results) {
  console.log(`${passed ? "ok    " : "FAILED"} ${name} (${seconds} s)`);
}
for (const reason of [whySkipCompiler(), whySkipFirefox(), whySkipWebKit()]) {
  if (reason) console.log(reason);
}
if (results.some(({ passed }) => !passed)) stop("Some checks failed.");

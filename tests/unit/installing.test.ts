// What the scripts install or skip, on a made-up machine whose only programs are small shell scripts.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { whySkipCompiler } from "../../scripts/setup/compiler.mjs";
import { skipUnless } from "../../scripts/setup/skipping.mjs";
import { whySkipWebKit } from "../../scripts/setup/webkit.mjs";

const CACHED_RUSTC = "fewest/rust-1.96.0/bin/rustc";
/** This rustc has the target once the folder that it names exists. */
const RUSTC = 'echo "$HOME/target"';
const installer = (name: string, work: string): string =>
  `[ "$1" = --version ] && echo 1 && exit; echo ${name} >> "$HOME/asked"; ${work}`;
const MICROMAMBA = installer("micromamba", "true");

/** Runs `ensureRust` among these programs, and tells which installers it asked and which Rust it chose. */
function setUpRust(programs: Record<string, string>): { asked: string; usesCache: boolean } {
  const home = mkdtempSync(join(tmpdir(), "fewest-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  writeFileSync(join(home, "asked"), "");
  for (const [path, script] of Object.entries(programs)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), `#!/bin/sh\nPATH="${process.env.PATH}"\n${script}\n`, { mode: 0o755 });
  }
  const script =
    'import { ensureRust } from "./scripts/setup/rust.mjs"; ensureRust(2000); console.log(process.env.PATH)';
  const env = { HOME: home, XDG_CACHE_HOME: home, PATH: home };
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    env,
    encoding: "utf8",
    timeout: 20_000,
  });
  return {
    asked: readFileSync(join(home, "asked"), "utf8"),
    usesCache: printed.includes(`${dirname(CACHED_RUSTC)}:`),
  };
}

describe.skipIf(process.platform === "win32")("without the WebAssembly target", () => {
  const working = {
    rustc: RUSTC,
    rustup: installer("rustup", 'mkdir "$HOME/target"'),
    micromamba: MICROMAMBA,
  };
  const hanging = { ...working, rustup: installer("rustup", "exec sleep 60") };

  test("the user's rustup is asked first", () => {
    expect(setUpRust(working)).toEqual({ asked: "rustup\n", usesCache: false });
  });

  test("a rustup that hangs gives way to micromamba", () => {
    expect(setUpRust(hanging)).toEqual({ asked: "rustup\nmicromamba\n", usesCache: true });
  });

  test("a toolchain in the cache is used with no wait", () => {
    expect(setUpRust({ ...hanging, [CACHED_RUSTC]: 'echo "$HOME"' })).toEqual({ asked: "", usesCache: true });
  });
});

describe.skipIf(process.platform !== "linux")("a missing program", () => {
  function beOnBareMachine(user: number, ci: string): void {
    const getuid = vi.spyOn(process as { getuid(): number }, "getuid").mockReturnValue(user);
    vi.stubEnv("PATH", "/no-programs").stubEnv("CI", ci);
    onTestFinished(() => {
      getuid.mockRestore();
      vi.unstubAllEnvs();
    });
  }

  test("skips its tests for a user without root, and says so", () => {
    beOnBareMachine(1000, "");
    expect(whySkipCompiler()).toMatch(/skipped.*c\+\+/);
    expect(whySkipWebKit()).toMatch(/skipped.*WebKitGTK/);
    expect(skipUnless("/usr/bin/firefox", "skipped")).toBe(false);
  });

  test("skips nothing in CI", () => {
    beOnBareMachine(1000, "true");
    expect([whySkipCompiler(), whySkipWebKit()]).toEqual([false, false]);
  });

  test("is installed for root", () => {
    beOnBareMachine(0, "");
    expect(whySkipCompiler()).toBe(false);
  });
});

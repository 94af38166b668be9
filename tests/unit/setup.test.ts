import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { lessonFolder, readTracks } from "../../scripts/build/lessons.mjs";
import { nodeTrouble } from "../../scripts/setup/node.mjs";

test("what systems and editors leave among the lessons is not a lesson", () => {
  const copy = mkdtempSync(join(tmpdir(), "fewest-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(lessonFolder, copy, { recursive: true });
  for (const folder of [copy, join(copy, "2-contests"), join(copy, "2-contests", "1-moving-toys")]) {
    for (const name of [".DS_Store", "Thumbs.db", "._en.md", "~$en.md", "en.md~", "2-moving-toys.zip"]) {
      writeFileSync(join(folder, name), "\0{nothing}");
    }
    mkdirSync(join(folder, "__MACOSX"));
  }
  expect(readTracks(copy)).toEqual(readTracks());
});

test.each(["20.19.0", "20.20.2", "22.13.0", "24.0.0", "25.1.0"])("the tests run on Node %s", (version) => {
  expect(nodeTrouble(version)).toBeUndefined();
});

test.each(["18.20.0", "20.9.0", "20.18.3", "21.7.0", "22.11.0"])("Node %s is refused by name", (version) => {
  expect(nodeTrouble(version)).toContain(`20.19+, 22.13+, 24.0+, and this is ${version}`);
});

describe.skipIf(process.platform === "win32")("geckodriver", () => {
  /** This stands for an installer, and puts a geckodriver in the folder that follows `flag`. */
  const installer = (flag: string): string =>
    `while [ "$1" != ${flag} ]; do shift || exit; done; mkdir -p "$2/bin"; touch "$2/bin/geckodriver"`;
  const installers = { micromamba: installer("-p"), cargo: installer("--root") };

  /** Runs `ensureGeckodriver` among these shell scripts, and gives the names of those that it installed with. */
  function installersAsked(programs: Record<string, string>): string[] {
    const home = mkdtempSync(join(tmpdir(), "fewest-"));
    onTestFinished(() => rmSync(home, { recursive: true }));
    for (const [name, script] of Object.entries(programs)) {
      const text = `#!/bin/sh\nPATH="${process.env.PATH}"\necho asked ${name}\n${script}\n`;
      writeFileSync(join(home, name), text, { mode: 0o755 });
    }
    const script = 'import { ensureGeckodriver } from "./scripts/setup/geckodriver.mjs"; ensureGeckodriver()';
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
      env: { XDG_CACHE_HOME: home, PATH: home },
      encoding: "utf8",
      stdio: "pipe",
    });
    return printed.match(/(?<=^asked )\w+/gm) ?? [];
  }

  test("is not installed if it is on the PATH", () => {
    expect(installersAsked({ ...installers, geckodriver: "true" })).toEqual([]);
  });

  test("comes from micromamba, or else from Cargo", () => {
    expect(installersAsked(installers)).toEqual(["micromamba"]);
    expect(installersAsked({ cargo: installers.cargo })).toEqual(["cargo"]);
    expect(installersAsked({ ...installers, micromamba: "exit 1" })).toEqual(["micromamba", "cargo"]);
  });

  test("stops the tests with advice if nothing can install it", () => {
    expect(() => installersAsked({})).toThrow(/FEWEST_GECKODRIVER/);
  });
});

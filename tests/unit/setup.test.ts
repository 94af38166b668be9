import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lessonFolder, readLessons } from "../../scripts/build/lessons.mjs";
import { nodeTrouble } from "../../scripts/setup/node.mjs";

test("what systems and editors leave among the lessons is not a lesson", () => {
  const copy = mkdtempSync(join(tmpdir(), "fewest-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(lessonFolder, copy, { recursive: true });
  for (const folder of [copy, join(copy, "2-moving-toys")]) {
    for (const name of [".DS_Store", "Thumbs.db", "._en.md", "~$en.md", "en.md~", "2-moving-toys.zip"]) {
      writeFileSync(join(folder, name), "\0{nothing}");
    }
    mkdirSync(join(folder, "__MACOSX"));
  }
  expect(readLessons(copy)).toEqual(readLessons());
});

test.each(["20.19.0", "20.20.2", "22.13.0", "24.0.0", "25.1.0"])("the tests run on Node %s", (version) => {
  expect(nodeTrouble(version)).toBeUndefined();
});

test.each(["18.20.0", "20.9.0", "20.18.3", "21.7.0", "22.11.0"])("Node %s is refused by name", (version) => {
  expect(nodeTrouble(version)).toContain(`20.19+, 22.13+, 24.0+, and this is ${version}`);
});

// The manual's links, and those of its examples that need no browser. The others are in tests/browser/docs.spec.ts,
// tests/browser/guides.spec.ts and tests/rust/manual.rs.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { GUIDE_FOLDERS, GUIDE_IDS } from "../../scripts/build/guides.mjs";
import { Fewest } from "../../www/src/index";
import { FakeStorage, tab } from "./fake-storage";

const read = (path: string) => readFileSync(path, "utf8");
const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => pattern.test(path))
    .map((path) => join(folder, path));

const pages = ["README.md", "CHANGELOG.md", ...filesIn("docs", /(^|[/\\])\w[\w-]*\.md$/)];

function tokensIn(page: string, type: string) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void (token.type === type && found.push(token)));
  return found;
}

const blocksIn = (page: string, language: string): string[] =>
  tokensIn(page, "code")
    .filter(({ lang }) => lang === language)
    .map(({ text }) => text);

const anchorsIn = (page: string) =>
  tokensIn(page, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("every file and heading that %s links to or names exists", (page) => {
  const links = [...tokensIn(page, "link"), ...tokensIn(page, "image")].map(({ href }) => href);
  const isBroken = (href: string) => {
    const [file, anchor] = href.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  };
  expect(links.filter((href) => !href.startsWith("https:") && isBroken(href))).toEqual([]);
  const named = read(page).match(/(?<=`)(src|tests|scripts|www|locales|docs|benches)\/[\w./-]*(?=`)/g) ?? [];
  expect(named.filter((path) => !/NAME/.test(path) && !existsSync(path))).toEqual([]);
});

test("every npm script that the manual names exists", () => {
  const { scripts } = JSON.parse(read("package.json"));
  const named = pages.flatMap((page) => read(page).match(/(?<=npm run )[\w:]+/g) ?? []);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
});

test.each([
  ["docs/formats.md", [16, 81, 4, 9.5, 2, 4]],
  ["docs/pasted.md", [6, 2]],
  ["docs/guides/solve.md", [14, 5, 5]],
])("the puzzles in %s are solved", async (page, costs) => {
  const puzzles = blocksIn(page, "text").flatMap((text) => text.split("\n---\n"));
  const answers = await Promise.all(puzzles.map((puzzle) => Fewest.solve(puzzle)));
  expect(answers.map(({ cost }) => cost)).toEqual(costs);
});

test("the example of the script API prints what its comments say", () => {
  const [script] = blocksIn("docs/embedding.md", "js");
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    input: script,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  expect(printed.trim().split("\n")).toEqual(script.match(/(?<=\/\/ ).*/g));
}, 60_000);

test.each(GUIDE_IDS)("the guide %s has the same parts, code and links in each language", (id) => {
  const [english, chinese] = [GUIDE_FOLDERS.en, GUIDE_FOLDERS.zh].map((folder) => {
    const page = join(folder, `${id}.md`);
    return {
      parts: marked.lexer(read(page)).map(({ type, items }) => [type, items?.length]),
      blocks: tokensIn(page, "code").map(({ text }) => text),
      code: tokensIn(page, "codespan")
        .map(({ text }) => text)
        .sort(),
      links: tokensIn(page, "link").map(({ href }) => href.replaceAll("../", "")),
      bold: tokensIn(page, "strong").length,
    };
  });
  expect(chinese).toEqual(english);
});

test("what a guide prints in bold is a name that the app has", () => {
  const words = [...filesIn("www/src", /\.ts$/), ...filesIn("www/presets", /\.(ts|txt)$/)]
    .map(read)
    .join("\n");
  const isInApp = (name: string) => words.includes(`"${name}"`) || words.includes(`title: ${name}\n`);
  const names = filesIn("docs/guides", /(^|[/\\])\w[\w-]*\.md$/).flatMap((page) => tokensIn(page, "strong"));
  expect(names.length).toBeGreaterThan(100);
  expect(names.map(({ text }) => text).filter((name) => !isInApp(name))).toEqual([]);
});

test("the example of an exported file imports whole", async () => {
  const [file] = blocksIn("docs/storage.md", "text");
  const report = await tab(new FakeStorage()).mine.import(file);
  expect(report).toMatchObject({ added: [{ title: "Week 1" }], scores: 1, damaged: 0 });
  expect(report.heuristics).toHaveLength(2);
});

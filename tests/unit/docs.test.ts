import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { visibleEntries } from "../../scripts/build/files.mjs";
import { Fewest } from "../../www/src/index";

const pages = [
  "README.md",
  ...visibleEntries("docs")
    .map(({ name }) => name)
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test.each(pages)("every file that %s links to or names exists", (page) => {
  const text = readFileSync(page, "utf8");
  const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => join(dirname(page), path));
  const named = [...text.matchAll(/`((?:src|tests|scripts|www\/src|locales)\/[\w./-]*)`/g)].map(
    ([, path]) => path,
  );
  expect([...links, ...named].filter((path) => !/NAME/.test(path) && !existsSync(path))).toEqual([]);
});

test("the example of puzzle text is solved", async () => {
  const [, example] = /```\n(title:.*?)```/s.exec(readFileSync("docs/formats.md", "utf8"));
  expect(await Fewest.solve(example)).toMatchObject({ length: 16 });
});

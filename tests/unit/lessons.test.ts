import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lessonFolder, readLessons } from "../../scripts/build/lessons.mjs";
import { LANGS } from "../../www/src/i18n/table";
import { compileReference, output } from "../reference";
import { engineFacts } from "./lesson-facts";

const lessons = readLessons();

test("the four lessons are there", () => {
  expect(lessons.map(({ id }) => id)).toEqual(
    expect.arrayContaining(["moving-toys", "greedy", "knight-spirit", "heuristics"]),
  );
});

describe.each(lessons)("$id", ({ folder, texts }) => {
  const read = (name: string) => readFileSync(join(lessonFolder, folder, name), "utf8");
  const facts = JSON.parse(read("facts.json"));
  const figures = (lang: string) =>
    texts[lang].sections.flatMap(({ parts }) => parts).filter(({ kind }) => kind === "figure");

  test.each(Object.entries(facts))("%s is what the engine finds", async (_, { value, check }) => {
    const scope = engineFacts(figures("en").map(({ link }) => link));
    const evaluate = new Function(...Object.keys(scope), `return (async () => ${check})()`);
    expect(await evaluate(...Object.values(scope))).toBe(value);
  });

  test.each(LANGS)(
    "in %s it has the same figures and facts, asks questions, and states no unchecked number",
    (lang) => {
      expect(figures(lang)).toEqual(figures("en"));
      const prose = read(`${lang}.md`).replace(/```.*?```|`.*?`|^\d\. /gms, "");
      expect(new Set(prose.match(/(?<=\{)\w+(?=\})/g))).toEqual(new Set(Object.keys(facts)));
      expect(
        prose
          .replace(/\{\w+\}/g, "")
          .match(/\d+/g)
          ?.filter((digits) => +digits > 1) ?? [],
      ).toEqual([]);
      expect(prose.match(/^### /gm).length).toBeGreaterThanOrEqual(4);
      // Emphasis that Markdown did not recognise, as beside Chinese punctuation, would show its stars.
      expect(JSON.stringify(texts[lang])).not.toContain("**");
    },
  );
});

describe("the reference programs agree with the solver", () => {
  const cases = (name: string) =>
    readFileSync(`tests/cases/${name}.jsonl`, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).puzzle);
  const grids = (puzzle: string) => puzzle.split(/start:\n|goal:\n/).slice(1);

  test("Moving Toys", () => {
    const program = compileReference("1-moving-toys");
    const inputs = cases("toys")
      .map((puzzle) => grids(puzzle).join("\n").replaceAll(".", "0"))
      .filter((input) => /^([01]{4}\n+){8}$/.test(input));
    expect(inputs.length).toBeGreaterThanOrEqual(30);
    for (const input of [...inputs, "1000\n0000\n0000\n0000\n\n1100\n0000\n0000\n0000\n"]) {
      expect(output(program, [], input)).toBe(output("target/debug/fewest", ["judge", "toys"], input));
    }
  });

  test("Knight Spirit", () => {
    const boards = cases("knights").map((puzzle) => grids(puzzle)[0].replace(".", "*"));
    const input = `${boards.length}\n${boards.join("")}`;
    expect(output(compileReference("3-knight-spirit"), [], input)).toBe(
      output("target/debug/fewest", ["judge", "knights"], input),
    );
  });
});

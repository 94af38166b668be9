import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOfLesson, readLessons, readTracks } from "../../scripts/build/lessons.mjs";
import { whySkipCompiler } from "../../scripts/setup/compiler.mjs";
import { lessonSlides } from "../../www/src/app/lessons/deck";
import { LANGS } from "../../www/src/i18n/table";
import { compileReference, output } from "../reference";
import { engineFacts } from "./lesson-facts";

const lessons = readLessons();

/** Numerals that are no quantity: contests, their judges' numbers, a puzzle's name, and the base in a big-O. */
const NAMES = /HAOI2008|SCOI2005|BZOJ 10(54|85)|P4289|P2324|UVa 10422|8-puzzle|O\(2ⁿ\)/g;

test("the lessons are two tracks, each named in every language", () => {
  const tracks = readTracks();
  expect(tracks.map((track) => track.lessons.map(({ id }) => id))).toEqual([
    ["graphs", "mazes", "klotski", "heuristics", "dots"],
    ["moving-toys", "greedy", "knight-spirit"],
  ]);
  const heading = { title: expect.stringMatching(/./), summary: expect.stringMatching(/./) };
  for (const { texts } of tracks)
    expect(texts).toEqual(Object.fromEntries(LANGS.map((lang) => [lang, heading])));
});

test("no lesson leans on a puzzle that only the other track has shown", () => {
  const [course, contests] = readTracks().map((track) => JSON.stringify(track.lessons));
  expect(course).not.toMatch(/Moving Toys|Knight Spirit|pairing|matching|玩具|骑士精神|配对|匹配/i);
  expect(contests).not.toMatch(/maze|\bmud\b|Klotski|explored set|迷宫|泥地|华容道|已探索集/i);
});

test("no two lessons have the same picture", () => {
  const covers = lessons.map(({ texts }) => texts.en.cover.boards[0]);
  expect(new Set(covers.map(({ puzzle, keys }) => puzzle ?? keys.preset)).size).toBe(lessons.length);
});

describe.each(lessons)("$id", ({ id, texts }) => {
  const read = (name: string) => readFileSync(join(folderOfLesson(id), name), "utf8");
  const facts = JSON.parse(read("facts.json"));
  const parts = (lang: string) => texts[lang].sections.flatMap(({ parts }) => parts);
  const figures = parts("en").filter(({ kind }) => kind === "figures");
  /** A lesson without its words, but with where its links lead. */
  const outline = (lang: string) =>
    texts[lang].sections.map(({ parts }) =>
      parts.map((part) =>
        "html" in part || "text" in part
          ? [part.kind, part.html?.match(/href=".*?"/g), part.choices?.map(({ isRight }) => isRight)]
          : part,
      ),
    );

  test.each(Object.entries(facts))("%s is what the engine finds", async (_, { value, check }) => {
    const scope = engineFacts(read, figures);
    const evaluate = new Function(...Object.keys(scope), `return (async () => ${check})()`);
    expect(await evaluate(...Object.values(scope))).toBe(value);
  });

  test.each(LANGS)(
    "in %s it has the same parts and facts, asks questions, and states no unchecked number",
    (lang) => {
      expect(outline(lang)).toEqual(outline("en"));
      expect(texts[lang].cover).toEqual(texts.en.cover);
      const prose = read(`${lang}.md`).replace(/```.*?```|`.*?`|^\d\. /gms, "");
      expect(new Set(prose.match(/(?<=\{)\w+(?=\})/g))).toEqual(new Set(Object.keys(facts)));
      expect(
        prose
          .replace(/\{\w+\}/g, "")
          .replace(NAMES, "")
          .match(/\d+/g)
          ?.filter((digits) => +digits > 1) ?? [],
      ).toEqual([]);
      expect(prose.match(/^### /gm).length).toBeGreaterThanOrEqual(4);
      // Emphasis that Markdown did not recognise, as beside Chinese punctuation, would show its stars.
      expect(JSON.stringify(texts[lang])).not.toContain("**");
    },
  );

  test.each(LANGS)("in %s a section has at most one question, and a bold answer follows it", (lang) => {
    for (const { title, parts } of texts[lang].sections) {
      const answers = parts.filter((_, index) => parts[index - 1]?.kind === "question");
      expect(answers.length, title).toBe(parts.filter(({ kind }) => kind === "question").length);
      expect(answers.length, title).toBeLessThanOrEqual(1);
      for (const answer of answers)
        expect(answer, title).toEqual({ kind: "point", html: expect.stringContaining("<strong>") });
    }
  });

  test("its deck is under 80 presses, shows every figure, and answers each question on the next", () => {
    const deck = lessonSlides(texts.en);
    expect(deck.length).toBeLessThan(80);
    expect(deck.map(({ exhibit }) => exhibit)).toEqual(expect.arrayContaining(figures));
    for (const [press, { line }] of deck.entries())
      if (line?.kind === "question") expect(deck[press + 1].recalls).toBe(line);
  });

  test("at most two figures stand side by side", () => {
    for (const { boards } of figures) expect(boards.length).toBeLessThanOrEqual(2);
  });
});

describe("the reference programs agree with the solver", () => {
  const cases = (name: string) =>
    readFileSync(`tests/cases/${name}.jsonl`, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).puzzle);
  const grids = (puzzle: string) => puzzle.split(/start:\n|goal:\n/).slice(1);

  test.skipIf(whySkipCompiler())("Moving Toys", () => {
    const program = compileReference("moving-toys");
    const inputs = cases("toys")
      .map((puzzle) => grids(puzzle).join("\n").replaceAll(".", "0"))
      .filter((input) => /^([01]{4}\n+){8}$/.test(input));
    expect(inputs.length).toBeGreaterThanOrEqual(30);
    for (const input of [...inputs, "1000\n0000\n0000\n0000\n\n1100\n0000\n0000\n0000\n"]) {
      expect(output(program, [], input)).toBe(output("target/debug/fewest", ["judge", "toys"], input));
    }
  });

  test.skipIf(whySkipCompiler())("Knight Spirit", () => {
    const boards = cases("knights").map((puzzle) => grids(puzzle)[0].replace(".", "*"));
    const input = `${boards.length}\n${boards.join("")}`;
    expect(output(compileReference("knight-spirit"), [], input)).toBe(
      output("target/debug/fewest", ["judge", "knights"], input),
    );
  });
});

// A graph has paths and edges. What Compare, Quiz and a teacher's tools say of one never speaks of moves.

import { expect, test } from "vitest";
import { figuresOf } from "../../www/src/app/share/figure-link";
import { checkWordsOn } from "../../www/src/app/teach/check-words";
import { questionWordsOn } from "../../www/src/app/teach/questions/words";
import { core } from "../../www/src/engine/core";
import { compareWordsOn } from "../../www/src/features/compare/words";
import { quizWordsOn } from "../../www/src/features/quiz/words";

/** Other notations, and solutions that are not proved, do not arise on a graph. */
const UNUSED = [
  "help",
  "helpTiles",
  "helpMaze",
  "notations",
  "longerThanKnown",
  "unbeaten",
  "remainingAtMost",
];

function sentencesOf(words: unknown): string[] {
  if (typeof words === "function") return [words(2, 2, 2)];
  if (typeof words === "string") return [words];
  return Object.entries(words).flatMap(([key, value]) => (UNUSED.includes(key) ? [] : sentencesOf(value)));
}

test.each(["edges:\nS -> G", "edges:\nS -> G 3"])("no sentence about %j has moves in it", (text) => {
  const { board } = core.describe(text);
  const topics = [checkWordsOn, compareWordsOn, questionWordsOn, quizWordsOn];
  const sentences = topics.flatMap((wordsOn) => sentencesOf(wordsOn(board, "en")));
  expect(sentences.filter((sentence) => /\bmoves?\b/i.test(sentence))).toEqual([]);
});

test("Embed offers no map of a graph", () => {
  expect(figuresOf(core.describe("edges:\nS -> G").board)).toEqual(["board", "tree", "compare", "table"]);
});

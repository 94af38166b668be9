// Check a heuristic and the lesson on heuristics mean the same by "dominates".

import { expect, test } from "vitest";
import { readLessons } from "../../scripts/build/lessons.mjs";
import { core } from "../../www/src/engine/core";
import { dominanceOf } from "../../www/src/features/audit/dominance";
import { examine } from "../../www/src/features/audit/job";
import { auditWords } from "../../www/src/features/audit/words";
import { LANGS } from "../../www/src/i18n/table";
import { control, preset } from "./searches";

test.each(LANGS)("in %s the lesson defines dominance in the very words of the audit's card", (lang) => {
  const { sections } = readLessons().find(({ id }) => id === "heuristics").texts[lang];
  const points = sections.flatMap(({ parts }) => parts).filter(({ kind }) => kind === "point");
  expect(points.map(({ html }) => html.replace(/<.*?>/g, ""))).toContain(auditWords[lang].dominanceRule);
});

test.each([
  ["manhattan", "misplaced", "Manhattan distance dominates Misplaced"],
  ["misplaced", "manhattan", "Manhattan distance dominates Misplaced"],
  // These two are equal on every state. Never being lower is not enough.
  ["manhattan", "matching", "They are equal"],
  ["manhattan", "differences", "Neither dominates"],
  ["differences", "misplaced", "Differences dominates Misplaced, but is not admissible"],
  ["misplaced", "differences", "Differences dominates Misplaced, but is not admissible"],
])("on sliding tiles, %s with %s laid over it: %s", async (heuristic, rival, headline) => {
  const text = preset("two-by-three");
  const puzzle = { text, board: core.describe(text).board };
  const { audit, overlay } = await examine(puzzle, { heuristic, rival }, undefined, control);
  expect(dominanceOf(audit, overlay, "en").headline).toBe(headline);
});

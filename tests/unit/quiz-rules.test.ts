import { expect, test } from "vitest";
import { presets } from "../../www/presets";
import { core } from "../../www/src/engine/core";
import { provisosOf } from "../../www/src/features/quiz/heuristic-rule";
import { explanationOf, rulesOf } from "../../www/src/features/quiz/wording";
import { squaresOf } from "../../www/src/features/search/picture/step";
import { offeredHeuristics } from "../../www/src/features/strategy/heuristics";
import { worthOf } from "../sums";
import { preset, viewsOf } from "./searches";
import { studentsH, studentsLevelH } from "./student";

const STEPS = 20;

/** These have what no preset has. */
const DRAWN = [
  {
    id: "more toys than goal cells",
    puzzle: "format: 2\nmoves: step\nstart: 11../1.2./....\ngoal: ..??/..??/1..?",
  },
  {
    id: "several pieces with costs",
    puzzle: "format: 2\nmoves: step\nstart: 12../.#../....\ngoal: ..../.#../..21\ncosts: 1131/1151/2111",
  },
];

test.each([...presets.filter(({ puzzle }) => !puzzle.includes("edges:")), ...DRAWN])(
  "on $id, the stated rule and the written sum give every h",
  async ({ puzzle }) => {
    const description = core.describe(puzzle);
    const { board } = description;
    // The question gives what pattern tables hold, and those of the larger boards take long to build.
    const isQuick = (name: string): boolean => name !== "patterns" || board.start.flat().length <= 9;
    for (const heuristic of offeredHeuristics(description).filter(isQuick)) {
      const views = await viewsOf(puzzle, { algorithm: "best-first", heuristic }, STEPS);
      for (const view of views.filter(({ frame }) => frame.current)) {
        const node = view.frame.current;
        const answer =
          heuristic === "patterns"
            ? worthOf(rulesOf("h", view, false).match(/\d+/g).join("+"))
            : board.rules
              ? studentsLevelH(puzzle, squaresOf(board, node), heuristic)
              : studentsH(board, squaresOf(board, node), heuristic, provisosOf(board, heuristic));
        expect(answer, `${heuristic} of ${node.position}`).toBe(node.h);
        const [, ...sides] = explanationOf("h", view).split(/ = |: /);
        expect(new Set(sides.map(worthOf)), explanationOf("h", view)).toEqual(new Set([node.h]));
      }
    }
  },
);

test.each([
  ["huarong-dao", "distance", "en", "counts too if it stands on the goal"],
  ["huarong-dao", "misplaced", "en", "covers a cell that is not “?”"],
  ["school-run", "manhattan", "zh", "占着目标格，也要计入"],
  ["school-run", "blocking", "en", "stands on its goal or between"],
] as const)("on %s, the rule of %s names the blocks on the goal", async (id, heuristic, lang, words) => {
  const [, view] = await viewsOf(preset(id), { algorithm: "astar", heuristic }, 1, lang);
  expect(rulesOf("h", view, false)).toContain(words);
  expect(rulesOf("cut", view, false)).toContain(words);
});

test("a student who leaves those blocks out gets another h", () => {
  const { board } = core.describe(preset("huarong-dao"));
  expect(studentsH(board, board.start, "distance", [])).toBe(1);
  expect(studentsH(board, board.start, "distance", provisosOf(board, "distance"))).toBe(3);
});

test("a goal that shows every piece needs no proviso", () => {
  expect(provisosOf(core.describe(preset("moving-toys")).board, "distance")).toEqual([]);
});

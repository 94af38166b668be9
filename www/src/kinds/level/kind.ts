/** A level: one player in a maze, who pushes boxes or eats dots. */

import { core } from "../../engine/core";
import { remembered } from "../../engine/remembered";
import type { Board, HeuristicName, LevelRules } from "../../engine/types";
import { boardKind } from "../board/kind";
import type { GridKind } from "../grid/kind";
import { BOX, DOT, PLAYER } from "../grid/level";
import { levelWords } from "../grid/level-words";
import { longerSide } from "../grid/maze";
import { gridPictures } from "../grid/picture/pictures";
import { EMPTY, WALL } from "../grid/squares";
import { bytesOf, type Line } from "../line";
import { LevelControls } from "./controls";
import { reflected } from "./drawing";
import { LevelEditor } from "./editor";
import { LEVEL_EXAMPLES } from "./heuristic-examples";

/** What each symbol of puzzle text puts on a level's start. A dot is a target too, which is on the goal. */
const SQUARES: Readonly<Record<string, string>> = {
  "#": WALL,
  "@": PLAYER,
  "+": PLAYER,
  P: PLAYER,
  $: BOX,
  "*": BOX,
};

function squaresAt({ rules }: Board, position: string): string[][] {
  const squareOf = (symbol: string): string =>
    SQUARES[symbol] ?? (symbol === "." && rules === "dots" ? DOT : EMPTY);
  return position.split("/").map((row) => [...row].map(squareOf));
}

const lettersOf = remembered((line: Line): string => core.stepLetters(line.puzzle.text, bytesOf(line.moves)));

/** The start, and the end of each run of pushes in one direction. */
function endsOfPushes(line: Line): number[] {
  const runs = [...lettersOf(line).matchAll(/([LURD])\1*/g)];
  return [0, ...runs.map((run) => run.index + run[0].length)];
}

function levelKind(rules: LevelRules, [weak, strong]: readonly [HeuristicName, HeuristicName]): GridKind {
  return {
    ...boardKind,
    ruleOf: (_level, lang) => levelWords[lang].rules[rules],
    pictures: {
      ...gridPictures,
      whole: (level) => gridPictures.small(level, ""),
      goal: () => undefined,
      legibleWidth: () => 0,
    },
    editorFor: () => LevelEditor,
    controls: LevelControls,
    // A step may have moved a box or eaten a dot, which no step back undoes.
    moveBack: () => undefined,
    notationOf: () => "directions",
    lettersOf,
    sidesOf: () => ["start"],
    squaresAt,
    versions: { varied: reflected, isDealt: false },
    paceOf: (level) => ({ moves: Math.max(longerSide(level) / 4, 3.5), search: 1 }),
    hasBits: () => false,
    linksShares: true,
    textbookHeuristics: [weak, strong],
    searchesToCompare: () => ({
      usual: [
        { algorithm: "bfs" },
        { algorithm: "astar", heuristic: weak },
        { algorithm: "astar", heuristic: rules === "dots" ? "farthest-dot" : "distance" },
        { algorithm: "astar", heuristic: strong },
        { algorithm: "best-first", heuristic: strong },
      ],
      slow: [{ algorithm: "dfs" }, { algorithm: "idastar", heuristic: strong }],
    }),
    heuristicExamples: () => LEVEL_EXAMPLES[rules],
  };
}

export const sokobanKind: GridKind = {
  ...levelKind("sokoban", ["misplaced", "matching"]),
  landmarksOf: endsOfPushes,
};
export const dotsKind = levelKind("dots", ["dots-left", "spanning-tree"]);

/** A board of at most 64 cells, with any number of pieces: toys, tiles, blocks, cars or chessmen. */

import type { Strategy } from "../../engine/catalogue";
import type { Board, HeuristicName } from "../../engine/types";
import { hasBlocks } from "../grid/blocks";
import type { Hand } from "../grid/controls";
import { GridControls } from "../grid/controls";
import { costOverCells } from "../grid/costs";
import { familyOf } from "../grid/family";
import { gridHeuristicExamples } from "../grid/heuristic-examples";
import { reasonOf } from "../grid/impossibility";
import type { GridKind } from "../grid/kind";
import type { Mover, PlayableBoard } from "../grid/mover";
import { gridPictures } from "../grid/picture/pictures";
import { gridRule } from "../grid/rule";
import type { Cell } from "../grid/squares";
import { cellName, sizeOf, squaresIn } from "../grid/squares";
import type { Counting, Playable } from "../kind";
import { everyStep } from "../line";
import { fitsBitMask } from "./bit-mask";
import { TwoGridEditor } from "./editor";
import { exitOf } from "./exit";
import { LotEditor } from "./lot-editor";

const COUNTINGS = ["step", "rook", "glide"] as const;

/** Books count the moves of blocks in three ways. */
function countingsOf(board: Board): readonly Counting[] {
  const isDisputed = hasBlocks(board) && board.exceptions.length === 0;
  return isDisputed && COUNTINGS.some((way) => way === board.movement) ? COUNTINGS : [];
}

/**
 * `linear-conflict` fits distinct tiles with no walls. There, unless cells have costs, `distance` and `matching`
 * equal the Manhattan distance.
 */
function heuristicNames(board: Board, fitting: readonly HeuristicName[]): Map<string, HeuristicName> {
  const isTiles = fitting.includes("linear-conflict") && !board.costs;
  return new Map(isTiles ? ["distance", "matching"].map((name) => [name, "manhattan"]) : []);
}

/** Blind against informed, a weak heuristic against a strong one, and proof against haste. */
function searchesToCompare(board: Board): { usual: Strategy[]; slow: Strategy[] } {
  const usual: Strategy[] = [
    { algorithm: "bfs" },
    { algorithm: board.costs ? "ucs" : "bidirectional" },
    { algorithm: "astar", heuristic: "misplaced" },
    { algorithm: "astar", heuristic: "matching" },
    { algorithm: "astar", heuristic: "linear-conflict" },
    { algorithm: "astar", heuristic: "blocking" },
    { algorithm: "idastar", heuristic: "matching" },
    { algorithm: "astar", heuristic: "matching", weight: 2 },
    { algorithm: "best-first", heuristic: "matching" },
    { algorithm: "greedy-pairing" },
  ];
  return { usual, slow: [{ algorithm: "dfs" }] };
}

/** A piece is picked up, and then put down. */
class BoardHand implements Hand {
  readonly walks = false;

  constructor(
    _game: PlayableBoard,
    readonly input: Mover,
  ) {}

  get inHand(): Cell | undefined {
    return this.input.held;
  }

  key(): boolean {
    return false;
  }

  closeUpOf(): undefined {
    return undefined;
  }
}

class BoardControls extends GridControls {
  constructor(game: Playable<Board>) {
    super(game, BoardHand);
  }
}

export const boardKind: GridKind = {
  familyOf,
  ruleOf: gridRule,
  reasonOf: (board, answer, lang) => reasonOf(answer, board, lang),
  pictures: gridPictures,
  editorFor: ({ board, prefersOneGrid }) => (prefersOneGrid && exitOf(board) ? LotEditor : TwoGridEditor),
  searchEditor: undefined,
  controls: BoardControls,
  costOf: costOverCells,
  moveBack: (_board, { from, to }) => ({ from: to, to: from }),
  placeName: ({ start }, cell) => cellName(start, cell),
  longestPlaceName: ({ start }) => cellName(start, [0, sizeOf(start).columns - 1]).length,
  notationOf: (board) => (hasBlocks(board) ? "blocks" : "cells"),
  lettersOf: () => undefined,
  landmarksOf: everyStep,
  countingsOf,
  sidesOf: () => ["start", "goal"],
  namesPositions: false,
  nameOf: () => undefined,
  nameAt: () => undefined,
  squaresAt: (_board, position) => squaresIn(position),
  showsRoutes: false,
  fitsPaper: () => true,
  versions: { varied: (board) => board, isDealt: true },
  paceOf: () => ({ moves: 1, search: 1 }),
  tree: "when-small",
  hasBits: fitsBitMask,
  linksShares: false,
  heuristicNames,
  textbookHeuristics: ["misplaced", "matching"],
  searchesToCompare,
  heuristicExamples: gridHeuristicExamples,
};

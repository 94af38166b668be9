/** The contract between the features and a kind of puzzle. `kinds/index.ts` lists the kinds. */

import type { TemplateResult } from "lit";
import type { Strategy } from "../engine/catalogue";
import type { Board, HeuristicName, Movement } from "../engine/types";
import type { Button, Content } from "../ui/controls";
import type { Canvas } from "./grid/canvas";
import type { Family } from "./grid/family";
import type { ExampleName } from "./grid/heuristic-examples";
import type { Mover, PlayableBoard } from "./grid/mover";
import type { BoardInput } from "./grid/picture/board";
import type { Scene } from "./grid/picture/scene";
import type { Cell, Side, Squares } from "./grid/squares";

/** A kind of puzzle gives a feature all that it needs, so that no feature asks which kind it has. */
export interface Kind {
  familyOf(board: Board): Family;

  /** The class of the editor that draws a board. Draw keeps its editor for as long as the class stays the same. */
  editorFor(canvas: Canvas): new (canvas: Canvas) => Editor;
  /** Makes the tools that draw on the picture of a search, if the kind has any. */
  readonly searchEditor: (new (canvas: Canvas) => SearchEditor) | undefined;

  /** Makes what reads the pointer and the keys as moves. */
  readonly controls: new (
    game: PlayableBoard,
    mover: Mover,
  ) => Controls;
  /** How a student writes moves down, beyond naming cells. */
  notationOf(board: Board): "cells" | "blocks" | "directions";
  /** The ways in which books count this puzzle's moves, if they disagree. */
  countingsOf(board: Board): readonly Counting[];

  /** The grids that a picture of the whole puzzle needs. */
  sidesOf(board: Board): readonly Side[];
  /** Whether a position is shown by its name, since it is too large to be drawn small. */
  readonly namesPositions: boolean;
  /** The name of a position, if it has one. In a maze, that is the cell of the piece. */
  nameOf(squares: Squares): string | undefined;
  /** The grid of a position that a search has named. */
  squaresAt(board: Board, position: string): Squares;
  /** Whether routes and searches are drawn on the board itself, as lines and as colours on its cells. */
  readonly showsRoutes: boolean;
  /** Whether the board can be read on a sheet of paper. */
  fitsPaper(board: Board): boolean;
  /** How many times as fast as on a small board its moves, and the steps of its searches, are played. */
  paceOf(board: Board): { readonly moves: number; readonly search: number };

  /** When the tree of a search is drawn. */
  readonly tree: "when-small" | "on-request" | "never";
  /** Whether a position fits the bit mask of the contest programs. */
  hasBits(board: Board): boolean;
  /** Maps each heuristic that equals another on this board to that other. `fitting` lists the heuristics that fit. */
  heuristicNames(board: Board, fitting: readonly HeuristicName[]): ReadonlyMap<string, HeuristicName>;
  /** A weak heuristic and a strong one, as a textbook compares them. */
  readonly textbookHeuristics: readonly [weak: HeuristicName, strong: HeuristicName];
  /** The searches that are worth comparing, and others that are listed but would take too long. */
  searchesToCompare(board: Board): { readonly usual: Strategy[]; readonly slow: Strategy[] };
  /** Code from which a student can start a heuristic, the most telling first. */
  heuristicExamples(board: Board, fitting: readonly HeuristicName[]): [ExampleName, string][];
}

export type Counting = Extract<Movement, "step" | "rook" | "glide">;

/** What Draw shows for one kind of puzzle. */
export interface Editor {
  /** Whether the start and the goal are drawn on one grid. */
  readonly isOneGrid: boolean;
  /** The brushes and the grids. */
  stage(): TemplateResult;
  /** A picture to stand above the settings. */
  closeUp?(): Content;
  /** The everyday fields, such as the size. */
  settings(): TemplateResult;
  /** The rules that are seldom changed. They wait in a menu. */
  rules(): Content;
  /** The control that goes to another editor of the same board. It stands apart, and so keeps the focus when it is used. */
  switcher(): Content;
  /** The menu's other entries: edits of the whole board, and brushes that are seldom used. */
  commands(): readonly Button[];
}

/** The tools that draw on the picture of a search. */
export interface SearchEditor {
  readonly input: BoardInput;
  palette(): TemplateResult;
}

/** How a game is played by hand. */
export interface Controls {
  readonly input: BoardInput;
  /** The piece whose moves are shown. */
  readonly inHand: Cell | undefined;
  /** Whether the piece moves without being picked up first. */
  readonly walks: boolean;
  /** Takes a key that was pressed outside the board. Returns whether the key is one that moves. */
  key(key: string): boolean;
  /** The cell to show enlarged, on a board whose cells are too small to read. */
  closeUpOf(scene: Scene): Cell | undefined;
}

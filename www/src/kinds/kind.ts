/** The contract between the features and a kind of puzzle. `kinds/index.ts` lists the kinds. */

import type { TemplateResult } from "lit";
import type { Strategy } from "../engine/catalogue";
import type { Sources } from "../engine/code";
import type { Answer, AnyBoard, HeuristicName, Movement } from "../engine/types";
import type { Lang } from "../i18n/table";
import type { Button, Content } from "../ui/controls";
import type { Canvas } from "./canvas";
import type { GraphScene } from "./graph/picture/scene";
import type { Family } from "./grid/family";
import type { ExampleName } from "./grid/heuristic-examples";
import type { Scene } from "./grid/picture/scene";
import type { Cell, Move, Side } from "./grid/squares";
import type { LegalMove } from "./legal-move";
import type { Line, LineShown } from "./line";

/**
 * A kind of puzzle gives a feature all that it needs. Only code in `kinds/` and `engine/` may ask which kind a
 * puzzle is.
 */
export interface Kind<B = AnyBoard> {
  familyOf(board: B): Family;
  ruleOf(board: B, lang: Lang): string;
  /** Why it has no solution. */
  reasonOf(board: B, answer: Extract<Answer, { status: "impossible" }>, lang: Lang): string;
  readonly pictures: Pictures<B>;

  /** The class of the editor that draws a board. Draw keeps its editor for as long as the class stays the same. */
  editorFor(canvas: Canvas<B>): new (canvas: Canvas<B>) => Editor;
  /** Makes the tools that draw on the picture of a search, if the kind has any. */
  readonly searchEditor: (new (canvas: Canvas<B>) => SearchEditor) | undefined;

  /** Makes what reads the pointer and the keys as moves. */
  readonly controls: new (
    game: Playable<B>,
  ) => Controls;
  costOf(board: B, moves: readonly Move[]): number;
  /** The move that takes this one back, if there is one. */
  moveBack(board: B, move: Move): Move | undefined;
  /** The name of one end of a move, and the most characters that such a name has. */
  placeName(board: B, cell: Cell): string;
  longestPlaceName(board: B): number;
  /** How a student writes moves down. */
  notationOf(board: B): "cells" | "blocks" | "directions" | "nodes";
  /** A line of moves as a letter a step, with a capital for a push, if the kind is written so. */
  lettersOf(line: Line): string | undefined;
  /** The steps of a line that a strip of pictures must show. */
  landmarksOf(line: Line): number[];
  /** The ways in which books count this puzzle's moves, if they disagree. */
  countingsOf(board: B): readonly Counting[];

  /** The grids that a picture of the whole puzzle needs. */
  sidesOf(board: B): readonly Side[];
  /** Whether a position is shown by its name, since it is too large to be drawn small. */
  readonly namesPositions: boolean;
  /** The name of a position that a search has spelt out, if it has one: a maze's cell, or a graph's node. */
  nameAt(board: B, position: string): string | undefined;
  /** Whether routes and searches are drawn on the board itself, as lines and as colours on its cells. */
  readonly showsRoutes: boolean;
  /** How many times as fast as on a small board its moves, and the steps of its searches, are played. */
  paceOf(board: B): { readonly moves: number; readonly search: number };

  /** When the tree of a search is drawn. */
  readonly tree: "always" | "when-small" | "on-request" | "never";
  /** Maps each heuristic that equals another on this board to that other. `fitting` lists the heuristics that fit. */
  heuristicNames(board: B, fitting: readonly HeuristicName[]): ReadonlyMap<string, HeuristicName>;
  /** A weak heuristic and a strong one, as a textbook compares them. */
  readonly textbookHeuristics: readonly [weak: HeuristicName, strong: HeuristicName];
  /** The searches that are worth comparing, and others that are listed but would take too long. */
  searchesToCompare(board: B): { readonly usual: Strategy[]; readonly slow: Strategy[] };
  /** Whether the puzzle can be read on a sheet of paper. */
  fitsPaper(board: B): boolean;
  readonly versions: Versions<B>;
  /** Code from which a student can start a heuristic, the most telling first. */
  heuristicExamples(board: B, fitting: readonly HeuristicName[]): [ExampleName, Sources][];
}

/** How another version of a question is made. */
export interface Versions<B> {
  /** The puzzle with a change that a new start would not make. `random` gives numbers from 0 up to 1. */
  varied(board: B, random: () => number): B;
  /** Whether a new start is then dealt. If not, what `varied` gives is just as far from its goal. */
  readonly isDealt: boolean;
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
  wordsIn(lang: Lang): { readonly edit: string; readonly hint: string };
  palette(): TemplateResult;
  /** The picture of a search of this kind of puzzle, which takes the tools. */
  picture(scene: Scene | GraphScene, name: string): TemplateResult;
}

export interface Pictures<B> {
  /** The width of the start over its height. */
  aspectOf(board: B): number;
  /** The least width, in pixels, at which the numbers on it can be read. */
  legibleWidth(board: B): number;
  /** The start in small. */
  small(board: B, name: string): TemplateResult;
  /** The whole puzzle in small, with its goal. */
  whole(board: B): TemplateResult;
  /** One of `sidesOf`, at full size. */
  side(board: B, side: Side, name: string, lang: Lang): TemplateResult;
  /** The goal in small, unless it shows on the start. */
  goal(board: B, lang: Lang, answer?: Answer): TemplateResult | undefined;
  line(board: B, shown: LineShown, name: string, lang: Lang): TemplateResult;
  /** A whole solution as one picture, if one can show it. */
  route(board: B, line: Line, lang: Lang): TemplateResult | undefined;
}

/** A game, as its controls see it. */
export interface Playable<B> {
  readonly board: B;
  readonly language: Lang;
  readonly line: Line;
  /** The moves of the line that have been made. */
  readonly step: number;
  readonly legal: readonly LegalMove[];
  /** A dragged piece has arrived already, and needs no animation. */
  move(move: Move, dragged: boolean): void;
  /** Makes several moves, and animates them in turn. */
  moveAlong(moves: readonly Move[]): void;
  stopPlayback(): void;
  changed(): void;
}

/** What a picture of a game shows beside its position. */
export interface GameShown extends Pick<LineShown, "time" | "answer"> {
  readonly coached: boolean;
  readonly hint: Move | undefined;
  readonly showsDeadSquares?: boolean;
}

/** How a game is played by hand. Both of its pictures take moves, and one keeps the focus that the other had. */
export interface Controls {
  /**
   * How a move is made: by picking up one of many pieces, by walking one piece, by walking and pushing boxes, or
   * along an edge.
   */
  readonly style: "pieces" | "walking" | "pushing" | "edges";
  readonly isHolding: boolean;
  release(): void;
  /** Takes a key that was pressed outside the board. Returns whether the key is one that moves. */
  key(key: string): boolean;
  watching(shown: LineShown, lang: Lang): TemplateResult;
  playing(shown: GameShown, lang: Lang): TemplateResult;
  /** An enlargement, on a board whose cells are too small to read. */
  closeUp(shown: GameShown, lang: Lang): TemplateResult | undefined;
}

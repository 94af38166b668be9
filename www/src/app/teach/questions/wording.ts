import type { SearchAlgorithm, Strategy } from "../../../engine/catalogue";
import { propertiesOf } from "../../../engine/catalogue";
import type { AnyBoard, EdgeSetup, Graph } from "../../../engine/types";
import { tiesOf } from "../../../features/search/picture/step";
import { searchWords } from "../../../features/strategy/words";
import { namesRows } from "../../../features/trace/table";
import type { Lang } from "../../../i18n/table";
import { paragraph } from "../../../i18n/table";
import { pathName } from "../../../kinds/graph/graph";
import type { Move } from "../../../kinds/grid/squares";
import { offsetOf } from "../../../kinds/grid/squares";
import { hasGrid, kindOf } from "../../../kinds/index";
import type { Puzzle } from "../../../kinds/line";
import { nameOfMove } from "../../../kinds/moves";
import type { Ask, AskedSearch, SearchAsk } from "./ask";
import { isSearchAsk } from "./ask";
import { conventionWords } from "./convention-words";
import { questionWords, questionWordsOn } from "./words";

/** A question in words, with every convention that its answer depends on. */

/** The ask in a few words, as in "A*: trace table, up to 10 steps". */
export function nameOfAsk(ask: Ask<SearchAlgorithm>, board: AnyBoard, lang: Lang): string {
  const { names } = questionWordsOn(board, lang);
  if (!isSearchAsk(ask)) return names[ask.kind];
  return names[ask.kind](searchWords[lang].algorithms[ask.search.algorithm], ask.steps);
}

/** How a student writes down a solution. */
export function notationRule(board: AnyBoard, lang: Lang): string {
  return questionWords[lang].notations[kindOf(board).notationOf(board)];
}

/** What to do for every ask of one kind. Each ask's name gives its search and its steps. */
export function promptOf(kind: Ask["kind"], board: AnyBoard, lang: Lang): string {
  const words = questionWordsOn(board, lang);
  if (kind === "solve" || kind === "audit") return words[kind];
  return paragraph(
    [
      kind === "order" ? words.order(namesRows(board)) : words.table,
      kind === "table" && !hasGrid(board) && words.frontier,
      words.ending,
    ],
    lang,
  );
}

function visitedRule({
  algorithm,
  treeSearch,
  noReopen,
}: Strategy<AskedSearch>): keyof typeof conventionWords.en.visited {
  if (propertiesOf(algorithm).deepens) return "parent";
  if (treeSearch) return "none";
  if (algorithm === "dfs") return "taken";
  if (algorithm === "astar" && !noReopen) return "reopens";
  return algorithm === "ucs" || algorithm === "astar" ? "cheaper" : "generated";
}

function successorRule(board: AnyBoard, { ties }: Strategy): keyof typeof conventionWords.en.successors {
  if (tiesOf({ board, ties }) === "alphabetical") return "alphabetical";
  if (!hasGrid(board)) return "written";
  return kindOf(board).notationOf(board) === "directions" ? "directions" : "cells";
}

/** The sentences that fix the order of a search: what it takes, its ties, its visited set, its successors and its goal test. */
export function conventionsOf({ kind, search }: SearchAsk, board: AnyBoard, lang: Lang): string[] {
  const { algorithm, earlyGoal } = search;
  const words = conventionWords[lang];
  const ties = tiesOf({ board, ties: search.ties }) ?? (algorithm === "astar" ? "lowestH" : "oldest");
  const { countsMoves, optimal } = propertiesOf(algorithm);
  const needsG = kind === "table" || (optimal && !countsMoves);
  const successors = successorRule(board, search);
  const hasBlocks = kindOf(board).notationOf(board) === "blocks";
  return [
    words.takes[algorithm],
    needsG && words.g[board.costs && countsMoves ? "depth" : "cost"],
    propertiesOf(algorithm).family === "best-first" && words.ties[ties],
    words.visited[visitedRule(search)],
    words.successors[successors],
    successors === "written" && !hasGrid(board) && words.edges(board.edges.map(edgeName).join(", ")),
    successors === "alphabetical" &&
      !hasGrid(board) &&
      !hasPlainNames(board) &&
      words.names(board.nodes.map(({ name }) => name).join(" < ")),
    hasBlocks && words.blocks,
    words.goal[earlyGoal ? "early" : "late"],
  ].filter((sentence): sentence is string => Boolean(sentence));
}

/** The alphabet does not say where a sign or a Chinese character goes, or whether 10 comes before 9. */
function hasPlainNames({ nodes }: Graph): boolean {
  return nodes.every(({ name }) => !/[^a-z\d ]|\d\d/i.test(name));
}

function edgeName({ from, to, bothWays }: EdgeSetup): string {
  return `${from}${bothWays ? "–" : "→"}${to}`;
}

/** A line of moves in the notation that the question asks for, a word at a time. Steps come in fives, to be counted. */
export function spelt(puzzle: Puzzle, moves: readonly Move[]): string[] {
  const { board } = puzzle;
  if (!hasGrid(board)) return [moves.length > 0 ? pathName(board, moves) : (board.start ?? "")];
  if (kindOf(board).notationOf(board) !== "directions") return moves.map((move) => nameOfMove(board, move));
  const letterOf = (move: Move): string => {
    const [down, right] = offsetOf(move);
    return down === 0 ? (right > 0 ? "R" : "L") : down > 0 ? "D" : "U";
  };
  return (
    moves
      .map(letterOf)
      .join("")
      .match(/.{1,5}/g) ?? []
  );
}

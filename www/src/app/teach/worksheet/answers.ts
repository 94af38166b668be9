import { routeOf } from "../../../core/answer/routes";
import { amountOf, captionOf, summaryOf, verdictOf } from "../../../core/answer/verdict";
import type { AnyBoard, Board } from "../../../engine/types";
import { strategyName } from "../../../features/strategy/name";
import type { Column, TraceRow } from "../../../features/trace/rows";
import { WHOLE_FRONTIER } from "../../../features/trace/rows";
import { namesRows, waitingAfter } from "../../../features/trace/table";
import { traceWords } from "../../../features/trace/words";
import type { Lang } from "../../../i18n/table";
import { number } from "../../../i18n/table";
import type { Move } from "../../../kinds/grid/squares";
import { gridKindOf, gridOf, hasGrid, kindOf } from "../../../kinds/index";
import type { Puzzle } from "../../../kinds/line";
import { Line } from "../../../kinds/line";
import { byTiles } from "../../export/pictures";
import { isSearchAsk, listsFrontier } from "../questions/ask";
import type { SearchKey, SolveKey } from "../questions/key";
import { spelt } from "../questions/wording";
import { auditAnswer } from "./audit-answer";
import { inKey, startDiagram, stateDiagram } from "./diagrams";
import type { Sheet } from "./link";
import type { Block, Card, Item, Paper } from "./paper";
import { text } from "./paper";
import {
  itemName,
  partHeading,
  showsH,
  titleOfSheet,
  traceHeadings,
  valueColumns,
  versionName,
} from "./parts";
import type { SheetKey, SolvedPart } from "./solving";
import { tableBlock } from "./tables";
import { worksheetWords, worksheetWordsOn } from "./words";

/** The pages of the key. They answer all that was asked, however long that is. */

/** A longer solution would stand far below its board, so it goes under it. */
const MOST_WORDS_BESIDE = 24;

function movesOf(puzzle: Puzzle, moves: readonly Move[], lang: Lang): Block[] {
  const { board } = puzzle;
  const words = spelt(puzzle, moves);
  const tiles = hasGrid(board) && moves.length > 0 && byTiles(new Line(puzzle, moves), lang);
  const isNumbered = ["cells", "blocks"].includes(kindOf(board).notationOf(board));
  return [{ is: "moves", words, isNumbered }, ...(tiles ? [text(tiles)] : [])];
}

function solution(puzzle: Puzzle, { answer }: SolveKey, lang: Lang): Block[] {
  const verdict = verdictOf(answer, puzzle.board, lang);
  const route = routeOf(answer);
  if (verdict.kind === "impossible") return [text(verdict.detail, verdict.headline)];
  const amount = text("", answer.status === "limit" ? summaryOf(verdict) : verdict.headline);
  return [amount, ...(route ? movesOf(puzzle, route.moves, lang) : [])];
}

function cellOf(column: Column, row: TraceRow): string {
  const value = column.of(row);
  return typeof value === "number" ? number(value) : value;
}

function stateName(board: AnyBoard, { position }: TraceRow): string {
  return kindOf(board).nameAt(board, position) ?? "";
}

/** A search that deepens has a line for each pass. */
function order(board: AnyBoard, { rows }: SearchKey, lang: Lang): Block[] {
  const words = worksheetWords[lang];
  return [...new Set(rows.map(({ bound }) => bound))].map((bound) => {
    const names = rows.filter((row) => row.bound === bound).map((row) => stateName(board, row));
    return text(names.join(", "), bound === undefined ? words.order : words.pass(bound));
  });
}

function table(board: AnyBoard, { rows, search, answer }: SearchKey, lang: Lang): Block {
  const endsInText = listsFrontier(board, search);
  // A search that stops on generating the goal leaves its last frontier half made.
  const stopsEarly = search.earlyGoal && answer?.status === "solved" && answer.length > 0;
  const frontier = (row: TraceRow): string =>
    stopsEarly && row === rows.at(-1)
      ? worksheetWords[lang].goalGenerated
      : waitingAfter(board, row, search, WHOLE_FRONTIER).map(unbroken).join(", ");
  const cells = (row: TraceRow): string[] => [
    number(row.step),
    stateName(board, row),
    ...valueColumns(search, lang).map((column) => cellOf(column, row)),
    ...(endsInText ? [frontier(row)] : []),
  ];
  return tableBlock({ headings: traceHeadings(board, search, lang), rows: rows.map(cells), endsInText });
}

function unbroken(entry: string): string {
  return entry.replace(" (", "\u00a0(");
}

function cards(board: Board, { kind, rows, search }: SearchKey, lang: Lang): Block {
  const columns = kind === "table" ? valueColumns(search, lang) : [];
  const line = (column: Column, row: TraceRow): string =>
    typeof column.of(row) === "number" ? `${column.heading} = ${cellOf(column, row)}` : cellOf(column, row);
  const card = (row: TraceRow): Card => ({
    diagram: {
      ...stateDiagram(board, gridKindOf(board).squaresAt(board, row.position), traceWords[lang].position),
      caption: number(row.step),
    },
    lines: columns.map((column) => line(column, row)).filter(Boolean),
  });
  return { is: "cards", cards: rows.map(card) };
}

function ending(puzzle: Puzzle, { answer, rows }: SearchKey, lang: Lang): Block {
  const words = worksheetWords[lang];
  if (answer?.status === "solved") {
    const path = spelt(puzzle, answer.moves).join(" ");
    return text(`${path} (${amountOf(puzzle.board, answer.moves, lang)})`, words.path);
  }
  if (answer?.status !== "impossible") return text(words.goesOn(rows.length));
  return text(rows.length > 0 ? words.noPath : captionOf(verdictOf(answer, puzzle.board, lang), lang));
}

function search(puzzle: Puzzle, key: SearchKey, lang: Lang): Block[] {
  const { board } = puzzle;
  const steps = (): Block[] => {
    if (!namesRows(board)) return [cards(gridOf(board), key, lang)];
    return key.kind === "table" ? [table(board, key, lang)] : order(board, key, lang);
  };
  return [...(key.rows.length > 0 ? steps() : []), ending(puzzle, key, lang)];
}

function partBlocks(puzzle: Puzzle, { key }: SolvedPart, lang: Lang): Block[] {
  if (!key) return [text(worksheetWords[lang].notRun)];
  if (key.kind === "solve") return solution(puzzle, key, lang);
  return key.kind === "audit" ? auditAnswer(puzzle.board, key, lang) : search(puzzle, key, lang);
}

function item(puzzle: Puzzle, name: string, parts: readonly SolvedPart[], lang: Lang): Omit<Item, "heading"> {
  const { board } = puzzle;
  const solved = parts.find(({ ask }) => ask.kind === "solve");
  const moves = (solved?.key?.kind === "solve" && routeOf(solved.key.answer)?.moves) || [];
  const blocksOf = (part: SolvedPart): Block[] => {
    const { letter, ask } = part;
    // A trace that no question asks for is not described on the sheet, so its heading names its heuristic too.
    const isUnasked = !letter && parts.length > 1 && isSearchAsk(ask);
    const heading: Block[] = isUnasked
      ? [{ is: "heading", text: strategyName(ask.search, lang) }]
      : partHeading(part, board, lang);
    return [...heading, ...partBlocks(puzzle, part, lang)];
  };
  const isBeside = (part: SolvedPart): boolean =>
    part === solved && spelt(puzzle, moves).length <= MOST_WORDS_BESIDE;
  return {
    above: [],
    diagrams: [inKey(startDiagram(board, name, showsH(parts.map(({ ask }) => ask)), moves))],
    beside: parts.filter(isBeside).flatMap(blocksOf),
    below: parts.filter((part) => !isBeside(part)).flatMap(blocksOf),
  };
}

function brief(puzzles: readonly Puzzle[], keys: SheetKey[number], lang: Lang): Block[] {
  const answers = keys.flat().flatMap(({ key }) => (key?.kind === "solve" ? [key.answer] : []));
  if (answers.length === 0) return [];
  const words = worksheetWordsOn({ costs: puzzles.some(({ board }) => board.costs) }, lang);
  return [text(answers.some(({ status }) => status === "limit") ? words.notAllProved : words.anyShortest)];
}

export function keyPaper(sheet: Sheet, version: number, sheetKey: SheetKey, lang: Lang): Paper {
  const puzzles = sheet.versions[version] ?? [];
  const keys = sheetKey[version] ?? [];
  return {
    isKey: true,
    title: `${worksheetWords[lang].key} · ${titleOfSheet(sheet, lang)}`,
    version: versionName(sheet, version, lang),
    signature: [],
    brief: brief(puzzles, keys, lang),
    goal: undefined,
    items: puzzles.map((puzzle, index) => {
      const name = itemName(puzzle.board, index, lang);
      return {
        heading: puzzles.length > 1 ? name : undefined,
        ...item(puzzle, name, keys[index] ?? [], lang),
      };
    }),
  };
}

import type { AnyBoard, Board } from "../../../engine/types";
import { heuristicRule } from "../../../features/quiz/heuristic-rule";
import { searchWords } from "../../../features/strategy/words";
import { namesRows } from "../../../features/trace/table";
import { traceWords } from "../../../features/trace/words";
import type { Lang } from "../../../i18n/table";
import { paragraph } from "../../../i18n/table";
import { sameRules } from "../../../kinds/grid/blocks";
import { ruleOf } from "../../../kinds/heading";
import { gridOf, hasGrid, kindOf } from "../../../kinds/index";
import type { Ask, SearchAsk } from "../questions/ask";
import { estimateOf, isSearchAsk, listsFrontier } from "../questions/ask";
import { conventionsOf, notationRule, promptOf } from "../questions/wording";
import { questionWords } from "../questions/words";
import { blankDiagram, goalDiagram, heightOf, startDiagram } from "./diagrams";
import type { Sheet } from "./link";
import type { Block, Item, Paper } from "./paper";
import { text } from "./paper";
import type { Part } from "./parts";
import {
  commonTo,
  itemName,
  partHeading,
  partsOf,
  showsH,
  titleOfSheet,
  traceHeadings,
  valueColumns,
  versionName,
  without,
} from "./parts";
import { tableBlock } from "./tables";
import { worksheetWords, worksheetWordsOn } from "./words";

/** The pages that students get. They give away neither a distance nor the length of a search. */

/** A ruled line is this high, and holds about this many handwritten characters. */
const LINE = { height: 7.5, characters: 60 };

function room(blankLines: number, ...labelled: string[][]): Block {
  return { is: "room", lines: [...Array.from({ length: blankLines }, () => [""]), ...labelled] };
}

/** Each search's own rules, and then once those that they all share. */
function conventions(searches: readonly SearchAsk[], board: AnyBoard, lang: Lang): Block[] {
  const words = worksheetWords[lang];
  // A search's table comes after its order, and needs all the same rules.
  const named = new Map(searches.map((ask) => [ask.search.algorithm, conventionsOf(ask, board, lang)]));
  const shared = named.size > 1 ? commonTo([...named.values()]) : [];
  const own = [...named].map(([algorithm, sentences]) =>
    text(paragraph(without(sentences, shared), lang), words.lead(searchWords[lang].algorithms[algorithm])),
  );
  return shared.length > 0 ? [...own, text(paragraph(shared, lang), words.lead(words.allSearches))] : own;
}

function estimate(asks: readonly Ask[], board: AnyBoard, lang: Lang): Block[] {
  const { heuristic, code } = asks.map(estimateOf).find((one) => one.heuristic) ?? {};
  if (!heuristic) return [];
  const lead = worksheetWords[lang].lead(searchWords[lang].heuristic);
  if (code) return [text(questionWords[lang].ownRule, lead), { is: "code", source: code.source }];
  return [text(paragraph(heuristicRule(board, heuristic, lang), lang), lead)];
}

/** All that a student is told about one board. */
function statements(board: AnyBoard, parts: readonly Part[], lang: Lang): Block[] {
  const asks = parts.map(({ ask }) => ask);
  const searches = asks.filter(isSearchAsk);
  const namesSquares = searches.length > 0 && hasGrid(board) && namesRows(board);
  const legend = hasGrid(board) && board.rules && worksheetWords[lang].legends[board.rules];
  const notation = [
    asks.some(({ kind }) => kind !== "audit") && notationRule(board, lang),
    namesSquares && questionWords[lang].squareNames,
  ];
  const prompt = (kind: Ask["kind"]): Block => {
    const [first, ...rest] = parts.filter(({ ask }) => ask.kind === kind).map(({ letter }) => letter);
    const letters = [first, ...rest.slice(-1)].join("–");
    return letters ? text(promptOf(kind, board, lang), letters) : text("", promptOf(kind, board, lang));
  };
  return [
    text(paragraph([ruleOf(board, lang), legend, ...notation], lang)),
    ...[...new Set(asks.map(({ kind }) => kind))].map(prompt),
    ...conventions(searches, board, lang),
    ...estimate(asks, board, lang),
  ];
}

function blankTable({ search, steps }: SearchAsk, board: AnyBoard, lang: Lang): Block {
  const headings = traceHeadings(board, search, lang);
  const rows = Array.from({ length: steps }, (_, row) =>
    headings.map((_, column) => (column === 0 ? `${row + 1}` : "")),
  );
  return tableBlock({
    headings,
    rows,
    endsInText: listsFrontier(board, search),
    roomFor: [0, kindOf(board).longestPlaceName(board)],
  });
}

function blankCards({ kind, search, steps }: SearchAsk, board: Board, lang: Lang): Block {
  const lines = kind === "table" ? valueColumns(search, lang).map(({ heading }) => `${heading} =`) : [];
  const cards = Array.from({ length: steps }, (_, index) => ({
    diagram: { ...blankDiagram(board, traceWords[lang].position), caption: `${index + 1}` },
    lines,
  }));
  return { is: "cards", cards };
}

/** A path through a graph has no moves, so it is added up as a cost even if every edge costs 1. */
function totalLabel(board: AnyBoard, lang: Lang): string {
  return worksheetWordsOn({ costs: board.costs || !hasGrid(board) }, lang).total;
}

function roomForSearch(ask: SearchAsk, board: AnyBoard, lang: Lang): Block[] {
  const words = worksheetWords[lang];
  const path = [words.path, totalLabel(board, lang)];
  if (!namesRows(board)) return [blankCards(ask, gridOf(board), lang), room(0, path)];
  if (ask.kind === "table") return [blankTable(ask, board, lang), room(0, path)];
  const characters = ask.steps * (0.7 * kindOf(board).longestPlaceName(board) + 2);
  const further = Array.from({ length: Math.ceil(characters / LINE.characters) - 1 }, () => [""]);
  return [room(0, [words.order], ...further, path)];
}

function item(
  board: AnyBoard,
  index: number,
  parts: readonly Part[],
  lang: Lang,
): Omit<Item, "heading" | "above"> {
  const words = worksheetWords[lang];
  const start = startDiagram(board, itemName(board, index, lang), showsH(parts.map(({ ask }) => ask)));
  const linesBeside = Math.min(Math.max(Math.round(heightOf(start) / LINE.height) - 1, 2), 7);
  const blocksOf = ({ ask, letter }: Part): Block[] => {
    const heading = partHeading({ letter, ask }, board, lang);
    if (ask.kind === "solve")
      return [...heading, room(hasGrid(board) ? linesBeside - heading.length : 1, [totalLabel(board, lang)])];
    if (ask.kind === "audit")
      return [...heading, room(0, [words.admissible], [""], [words.consistent], [""])];
    return [...heading, ...roomForSearch(ask, board, lang)];
  };
  return {
    diagrams: [start],
    beside: parts.filter(({ ask }) => ask.kind === "solve").flatMap(blocksOf),
    below: parts.filter(({ ask }) => ask.kind !== "solve").flatMap(blocksOf),
  };
}

/** What holds for every board of a version is said once, at the top. The rest stands with its board. */
export function questionPaper(sheet: Sheet, version: number, lang: Lang): Paper {
  const words = worksheetWords[lang];
  const puzzles = sheet.versions[version] ?? [];
  const boards = puzzles.map(({ board }) => board);
  const parts = partsOf(puzzles, sheet.asks);
  const told = boards.map((board, index) => statements(board, parts[index] ?? [], lang));
  const brief = commonTo(told);
  const [first] = boards;
  const sharesGoal =
    first && hasGrid(first) && boards.every((board) => hasGrid(board) && sameRules(board, first));
  const items = boards.map((board, index): Item => {
    const { diagrams, ...rest } = item(board, index, parts[index] ?? [], lang);
    const goal = sharesGoal ? undefined : goalDiagram(board, lang);
    return {
      ...rest,
      heading: boards.length > 1 ? itemName(board, index, lang) : undefined,
      above: without(told[index] ?? [], brief),
      diagrams: goal ? [...diagrams, goal] : diagrams,
    };
  });
  return {
    isKey: false,
    title: titleOfSheet(sheet, lang),
    version: versionName(sheet, version, lang),
    signature: [words.name, words.date],
    brief,
    goal: sharesGoal ? goalDiagram(first, lang) : undefined,
    items,
  };
}

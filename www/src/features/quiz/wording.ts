/** What a quiz says before a question is answered, after it, and when there is none. */

import type { Answer } from "../../engine/types";
import { type Lang, list, paragraph } from "../../i18n/table";
import { hasGrid } from "../../kinds";
import { stepSentence } from "../search/picture/sentence";
import { groupValues, shareSum } from "../search/picture/shares";
import type { AnyStep } from "../search/picture/step";
import { byPicture, sumOf, tiesOf } from "../search/picture/step";
import { searchWords } from "../strategy/words";
import type { Candidate } from "./choices";
import { heuristicRule } from "./heuristic-rule";
import type { Question, Questioning } from "./question";
import type { QuizAlgorithm } from "./state";
import { quizWords, quizWordsOn } from "./words";

export type QuizStep = AnyStep & { readonly algorithm: QuizAlgorithm };

/** Which node a search takes, and how it breaks ties. */
export function searchRule(search: Pick<QuizStep, "board" | "algorithm" | "ties">, lang: Lang): string {
  const { board, algorithm } = search;
  const words = quizWords[lang];
  const ties = tiesOf(search);
  const successors =
    ties === "alphabetical" ? words.successors.alphabetical : !hasGrid(board) && words.successors.written;
  const ranked = words.ties[ties ?? (algorithm === "astar" ? "lowestH" : "oldest")];
  const rest = {
    bfs: [successors],
    dfs: [words.ties.oldest, successors],
    ucs: [ranked],
    astar: [ranked],
    "best-first": [ranked],
    idastar: [],
  };
  return paragraph([words.algorithmRules[algorithm], ...rest[algorithm]], lang);
}

/** What a student needs in order to answer. BFS has no ties to explain, and its rule is the answer, so that waits for the mark. */
export function rulesOf(exercise: Questioning, view: QuizStep, isMarked: boolean): string {
  const { algorithm, heuristic, lang } = view;
  const words = quizWordsOn(view.board, lang);
  const search = algorithm === "bfs" && !isMarked ? "" : searchRule(view, lang);
  // Nobody can work out what a pattern table holds.
  const values = byPicture(view, groupValues, () => []);
  const estimate = [
    ...(heuristic ? heuristicRule(view.board, heuristic, lang) : []),
    values.length > 0 && words.tables(list(values, lang)),
  ];
  const rules = { next: [words.numbered, search], h: estimate, cut: [search, ...estimate] };
  return paragraph(rules[exercise], lang);
}

/** Whether a branch is cut depends on h, so that explanation ends with the sum too. */
export function explanationOf(exercise: Questioning, view: AnyStep): string {
  const sum = byPicture(view, shareSum, () => "");
  return exercise === "h" ? sum : paragraph([stepSentence(view), exercise === "cut" && sum], view.lang);
}

/** Why the answer to a question is right. */
export function reasonFor(exercise: Questioning, { node, options }: Question, view: AnyStep): string {
  if (node.depth === undefined) return explanationOf(exercise, view);
  const isTied = options.some(({ id, depth }) => id !== node.id && depth === node.depth);
  return paragraph(
    [quizWords[view.lang].deepest(node.depth), isTied && searchWords[view.lang].earlier],
    view.lang,
  );
}

/** What to do with the picture, and how much of the frontier it leaves out. */
export function promptOf({ before, options, waiting }: Question, lang: Lang): string {
  const words = quizWords[lang];
  if (before.flood) return words.tapCell;
  if (before.graph) return words.tapNode;
  return paragraph(
    [words.tapBoard, waiting > options.length && words.notShown(waiting - options.length)],
    lang,
  );
}

/** The figures by which the search ranks a waiting position. The student adds g and h, until the mark. */
export function factsOf(node: Candidate, view: AnyStep, isMarked: boolean): string {
  if (node.depth !== undefined) return quizWords[view.lang].depth(node.depth);
  return isMarked || !view.heuristic ? sumOf(node, view) : `g\u00a0=\u00a0${node.g}, h\u00a0=\u00a0${node.h}`;
}

/** Whether the board itself is why there is nothing to ask. */
export function needsNoSearch(end: Answer): boolean {
  return end.status === "solved" ? end.length === 0 : end.status === "impossible" && end.stats.expanded === 0;
}

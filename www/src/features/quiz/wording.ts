/** What a quiz says before a question is answered, after it, and when there is none. */

import type { Answer } from "../../engine/types";
import { type Lang, list, paragraph } from "../../i18n/table";
import { stepSentence } from "../search/picture/sentence";
import { groupValues, shareSum } from "../search/picture/shares";
import { type SearchStep, sumOf } from "../search/picture/step";
import { searchWords } from "../strategy/words";
import type { Candidate } from "./choices";
import { heuristicRule } from "./heuristic-rule";
import type { Exercise, Question } from "./question";
import type { QuizAlgorithm } from "./state";
import { quizWords, quizWordsOn } from "./words";

export type QuizStep = SearchStep & { readonly algorithm: QuizAlgorithm };

/** What a student needs in order to answer. BFS has no ties to explain, and its rule is the answer, so that waits for the mark. */
export function rulesOf(exercise: Exercise, view: QuizStep, isMarked: boolean): string {
  const { algorithm, heuristic, lang } = view;
  const words = quizWordsOn(view.board, lang);
  const search = algorithm === "bfs" && !isMarked ? "" : words.algorithmRules[algorithm];
  // Nobody can work out what a pattern table holds.
  const values = groupValues(view);
  const estimate = [
    ...(heuristic ? heuristicRule(view.board, heuristic, lang) : []),
    values.length > 0 && words.tables(list(values, lang)),
  ];
  const rules = { next: [words.numbered, search], h: estimate, cut: [search, ...estimate], fewest: [] };
  return paragraph(rules[exercise], lang);
}

/** Whether a branch is cut depends on h, so that explanation ends with the sum too. */
export function explanationOf(exercise: Exercise, view: SearchStep): string {
  if (exercise === "h") return shareSum(view);
  return paragraph([stepSentence(view), exercise === "cut" && shareSum(view)], view.lang);
}

/** Why the answer to a question is right. */
export function reasonFor(exercise: Exercise, { node, options }: Question, view: SearchStep): string {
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
  return paragraph(
    [words.tapBoard, waiting > options.length && words.notShown(waiting - options.length)],
    lang,
  );
}

/** The figures by which the search ranks a waiting position. The student adds g and h, until the mark. */
export function factsOf(node: Candidate, view: SearchStep, isMarked: boolean): string {
  if (node.depth !== undefined) return quizWords[view.lang].depth(node.depth);
  return isMarked || !view.heuristic ? sumOf(node, view) : `g\u00a0=\u00a0${node.g}, h\u00a0=\u00a0${node.h}`;
}

/** Whether the board itself is why there is nothing to ask. */
export function needsNoSearch(end: Answer): boolean {
  return end.status === "solved" ? end.length === 0 : end.status === "impossible" && end.stats.expanded === 0;
}

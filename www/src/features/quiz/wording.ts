/** What a quiz says before a question is answered, after it, and when there is none. */

import type { Answer } from "../../engine/types";
import { list, paragraph } from "../../i18n/table";
import { stepSentence } from "../search/picture/sentence";
import { groupValues, shareSum } from "../search/picture/shares";
import type { SearchStep } from "../search/picture/step";
import { heuristicRule } from "./heuristic-rule";
import type { Exercise } from "./question";
import type { QuizAlgorithm } from "./state";
import { quizWordsOn } from "./words";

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

/** Whether the board itself is why there is nothing to ask. */
export function needsNoSearch(end: Answer): boolean {
  return end.status === "solved" ? end.length === 0 : end.status === "impossible" && end.stats.expanded === 0;
}

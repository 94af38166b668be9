/** What a quiz says before a question is answered, after it, and when there is none. */

import type { Answer } from "../../engine/types";
import { quizWordsOn } from "../../i18n/quiz";
import { list } from "../../i18n/table";
import type { Exercise } from "../../model/question";
import { stepSentence } from "../../render/search/sentence";
import { groupValues, shareSum } from "../../render/search/shares";
import type { View } from "../../render/search/view";
import type { QuizAlgorithm } from "../../state/methods";

export type QuizView = View & { readonly algorithm: QuizAlgorithm };

/** What a student needs in order to answer. BFS has no ties to explain, and its rule is the answer, so that waits for the mark. */
export function rulesOf(exercise: Exercise, view: QuizView, isMarked: boolean): string {
  const { algorithm, heuristic, lang } = view;
  const words = quizWordsOn(view.board, lang);
  const search = algorithm === "bfs" && !isMarked ? "" : words.algorithmRules[algorithm];
  // Nobody can work out what a pattern table holds.
  const values = groupValues(view);
  const estimate = [
    heuristic && words.heuristicRules[heuristic],
    values.length > 0 && words.tables(list(values, lang)),
  ];
  const rules = { next: [words.numbered, search], h: estimate, cut: [search, ...estimate], fewest: [] };
  return rules[exercise].filter(Boolean).join(lang === "zh" ? "" : " ");
}

export function explanationOf(exercise: Exercise, view: View): string {
  return exercise === "h" ? shareSum(view) : stepSentence(view);
}

/** Whether the board itself is why there is nothing to ask. */
export function needsNoSearch(end: Answer): boolean {
  return end.status === "solved" ? end.length === 0 : end.status === "impossible" && end.stats.expanded === 0;
}

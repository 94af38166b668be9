import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { AnyBoard } from "../../../../engine/types";
import { heuristicRule } from "../../../../features/quiz/heuristic-rule";
import { searchWords } from "../../../../features/strategy/words";
import type { Lang } from "../../../../i18n/table";
import { paragraph, punctuation } from "../../../../i18n/table";
import { givenTitle, ruleOf } from "../../../../kinds/heading";
import { hasGrid } from "../../../../kinds/index";
import { estimateOf, listsFrontier } from "../../questions/ask";
import { conventionsOf, nameOfAsk, promptOf } from "../../questions/wording";
import { questionWords } from "../../questions/words";
import { worksheetWords } from "../../worksheet/words";
import type { AssignedAsk, Assignment, HeuristicAsk, Question } from "../format/assignment";
import { assignmentWords } from "../words";

/** A question in words, as a student reads it on a screen. */

export function titleOfAssignment({ title }: Pick<Assignment, "title">, lang: Lang): string {
  return title.trim() || assignmentWords[lang].untitled;
}

/** "Mud · A*: order of expansion, up to 10 steps". */
export function nameOfQuestion(
  { title, ask }: Pick<Question, "title" | "ask">,
  board: AnyBoard,
  lang: Lang,
): string {
  const asked = ask.kind === "heuristic" ? assignmentWords[lang].writeHeuristic : nameOfAsk(ask, board, lang);
  return [givenTitle({ ...board, title }, lang), asked].filter(Boolean).join(" · ");
}

export function showsEstimates(ask: AssignedAsk): boolean {
  return ask.kind !== "heuristic" && estimateOf(ask).heuristic === "given";
}

function heuristicPrompt({ property, tiers }: HeuristicAsk, lang: Lang): string[] {
  const words = assignmentWords[lang];
  const { comma, stop } = punctuation[lang];
  const ranked = [...tiers].sort((one, other) => other.nodes - one.nodes);
  const scale = ranked.map(({ nodes, marks }) => words.tier(nodes, marks)).join(comma) + stop.trim();
  return [words.heuristicPrompt[property], words.everyState, words.tiers, scale];
}

function promptSentences(ask: AssignedAsk, board: AnyBoard, lang: Lang): string[] {
  const words = assignmentWords[lang];
  switch (ask.kind) {
    case "solve":
      return [promptOf(ask.kind, board, lang), words.halfMarks];
    case "order":
      return [words.listOrder, words.stopsAt(ask.steps)];
    case "table":
      return [questionWords[lang].table, words.stopsAt(ask.steps)];
    case "audit":
      return [words.auditPrompt[hasGrid(board) ? "grid" : "graph"]];
    case "heuristic":
      return heuristicPrompt(ask, lang);
  }
}

export function promptFor(ask: AssignedAsk, board: AnyBoard, lang: Lang): string {
  return paragraph(promptSentences(ask, board, lang), lang);
}

function frontierRules(ask: AssignedAsk, board: AnyBoard, lang: Lang): string[] {
  if (ask.kind !== "table" || !listsFrontier(board, ask.search)) return [];
  const { frontierRule, lastFrontier } = assignmentWords[lang];
  return ask.search.earlyGoal ? [frontierRule] : [frontierRule, lastFrontier];
}

/** All else that the answer depends on: the puzzle's rule, the search's conventions, how a frontier is written and what h is. */
export function rulesFor(ask: AssignedAsk, board: AnyBoard, lang: Lang): TemplateResult {
  const { lead } = worksheetWords[lang];
  const rule = (name: string, sentences: readonly string[]): TemplateResult =>
    html`<p><strong>${lead(name)}</strong> ${paragraph(sentences, lang)}</p>`;
  const heuristic = ask.kind === "heuristic" ? undefined : estimateOf(ask).heuristic;
  const isSearched = ask.kind === "order" || ask.kind === "table";
  const frontier = frontierRules(ask, board, lang);
  return html`<div class="question-rules">
    ${rule(assignmentWords[lang].rules, [ruleOf(board, lang)])}
    ${isSearched ? rule(searchWords[lang].algorithms[ask.search.algorithm], conventionsOf(ask, board, lang)) : nothing}
    ${frontier.length > 0 ? rule(assignmentWords[lang].fields.frontier, frontier) : nothing}
    ${heuristic ? rule(searchWords[lang].heuristic, heuristicRule(board, heuristic, lang)) : nothing}
  </div>`;
}

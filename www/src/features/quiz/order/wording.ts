/** The question of a whole order, and its mark, in words. */

import type { Verdict } from "../../../core/answer/verdict";
import type { Strategy } from "../../../engine/catalogue";
import { propertiesOf } from "../../../engine/catalogue";
import type { Algorithm, Graph } from "../../../engine/types";
import type { Lang } from "../../../i18n/table";
import { paragraph } from "../../../i18n/table";
import { whyTaken } from "../../search/graph/sentence";
import { rounded, stepOfSearch } from "../../search/picture/step";
import type { QuizAlgorithm } from "../state";
import { searchRule } from "../wording";
import { quizWords } from "../words";
import type { Convention, OrderMark, Slip } from "./marking";
import { orderWords } from "./words";

/** All the conventions that the order depends on. */
export function orderRules(graph: Graph, strategy: Strategy<QuizAlgorithm>, lang: Lang): string {
  const { algorithm, treeSearch, noReopen, earlyGoal } = strategy;
  const words = orderWords[lang];
  const visited = treeSearch ? "tree" : propertiesOf(algorithm).reopens && !noReopen ? "reopens" : "graph";
  return paragraph(
    [
      searchRule({ ...strategy, board: graph }, lang),
      words.visited[visited],
      words.goal[earlyGoal ? "early" : "late"],
    ],
    lang,
  );
}

export function conventionTold(convention: Convention, strategy: Strategy, lang: Lang): string {
  const words = orderWords[lang];
  if (convention === "goal") return strategy.earlyGoal ? words.goalAdded : words.goalLeftOff;
  if (convention === "ties") return words.ties[strategy.ties === "oldest" ? "oldest" : "alphabetical"];
  return words[strategy[convention] ? "switchedOn" : "switchedOff"][convention];
}

const MEASURES: Partial<Record<Algorithm, string>> = { ucs: "g", astar: "f", "best-first": "h" };

function slipTold(slip: Slip, name: string, { algorithm }: Strategy, lang: Lang): string {
  const words = orderWords[lang];
  const measure = MEASURES[algorithm];
  return slip.is === "waiting" && measure
    ? words.waitsAt(name, measure, rounded(slip.entry.f))
    : words.slips[slip.is](name);
}

export function orderVerdict(
  mark: OrderMark,
  given: readonly string[],
  graph: Graph,
  strategy: Strategy,
  lang: Lang,
): Verdict {
  const words = orderWords[lang];
  switch (mark.is) {
    case "right":
      return { kind: "proved", headline: quizWords[lang].right, detail: words.rightDetail };
    case "convention": {
      const ways = mark.differences.map((one) => conventionTold(one, mark.strategy, lang));
      return { kind: "unproved", headline: words.otherwise, detail: words.conventions(ways) };
    }
    case "overlong":
      return {
        kind: "impossible",
        headline: words.wrongAt(mark.count + 1),
        detail: words.overlong(mark.count),
      };
    case "wrong": {
      const { at, slip, frame } = mark;
      const why = frame.current
        ? whyTaken(frame.current, stepOfSearch(graph, strategy, frame, frame, lang))
        : [];
      const detail = paragraph([slipTold(slip, given[at] ?? "", strategy, lang), ...why], lang);
      return { kind: "impossible", headline: words.wrongAt(at + 1), detail };
    }
  }
}

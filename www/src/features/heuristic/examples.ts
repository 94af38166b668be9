/** Functions to start from. Each is admissible on the boards that it is offered for, unless its comment asks. */

import type { Description } from "../../engine/types";
import { LANGS, type Lang } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { methodsOf, tailoredHeuristic } from "../strategy/heuristics";
import { ownWords } from "./words";

type Name = keyof typeof ownWords.en.examples;

export interface Example {
  readonly name: string;
  readonly source: string;
}

/** The code of the examples that suit a board, the most telling first. */
function codeFor(puzzle: Description): [Name, string][] {
  const { board } = puzzle;
  const strong = tailoredHeuristic(puzzle) ?? "distance";
  const weak = methodsOf(puzzle).heuristics.includes("misplaced") ? "misplaced" : "farthest-dot";
  const best = `function h({ estimate }) {\n  return Math.max(estimate("${weak}"), estimate("${strong}"));\n}`;
  return [...kindOf(board).heuristicExamples(board, methodsOf(puzzle).heuristics), ["best", best]];
}

export function examplesFor(puzzle: Description, lang: Lang): Example[] {
  return codeFor(puzzle).map(([id, code]) => {
    const [name = id, reason] = ownWords[lang].examples[id];
    return { name, source: `// ${reason}\n${code}\n` };
  });
}

/** Code that is not the reader's work, and need not be kept when it is replaced. */
export function exampleSources(puzzle: Description): string[] {
  return LANGS.flatMap((lang) => examplesFor(puzzle, lang).map(({ source }) => source));
}

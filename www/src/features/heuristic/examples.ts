/**
 * Functions to start from. Each is admissible on the boards that it is offered for, except those whose own comment
 * asks the reader whether it is.
 */

import type { Code, Language, Sources } from "../../engine/code";
import { LANGUAGES } from "../../engine/code";
import type { Description } from "../../engine/types";
import { LANGS, type Lang } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { gridOf } from "../../kinds/index";
import { methodsOf, tailoredHeuristic } from "../strategy/heuristics";
import { ownWords } from "./words";

type Name = keyof typeof ownWords.en.examples;

/** What a function is likely to need on a level. */
const LEVEL_NAMES = {
  sokoban: ["player", "boxes", "targets", "distance"],
  dots: ["player", "dots", "distance"],
};

export interface Example {
  readonly name: string;
  readonly code: Code;
}

const COMMENTS: Readonly<Record<Language, string>> = { javascript: "//", python: "#" };

/** The examples that suit a board, the most telling first. */
function sourcesFor(puzzle: Description): [Name, Sources][] {
  const { board } = puzzle;
  const strong = tailoredHeuristic(puzzle) ?? "distance";
  const weak = methodsOf(puzzle).heuristics.includes("misplaced") ? "misplaced" : "farthest-dot";
  const best = {
    javascript: `function h({ estimate }) {\n  return Math.max(estimate("${weak}"), estimate("${strong}"));\n}`,
    python: `def h(state):\n    return max(state.estimate("${weak}"), state.estimate("${strong}"))`,
  };
  return [...kindOf(board).heuristicExamples(board, methodsOf(puzzle).heuristics), ["best", best]];
}

export function examplesFor(puzzle: Description, language: Language, lang: Lang): Example[] {
  return sourcesFor(puzzle).map(([id, sources]) => {
    const [name = id, reason] = ownWords[lang].examples[id];
    return { name, code: { language, source: `${COMMENTS[language]} ${reason}\n${sources[language]}\n` } };
  });
}

/** Code that is not the reader's work, and need not be kept when it is replaced. */
export function exampleCodes(puzzle: Description): Code[] {
  const examples = LANGUAGES.flatMap((language) =>
    LANGS.flatMap((lang) => examplesFor(puzzle, language, lang)),
  );
  return examples.map(({ code }) => code);
}

/** A function that has the right form and gives nothing away: it returns 0. */
export function starterOf({ board }: Description, language: Language, lang: Lang): Code {
  const { rules } = gridOf(board);
  const names = rules ? LEVEL_NAMES[rules] : ["cells", "goal"];
  const { starter } = ownWords[lang];
  const source =
    language === "python"
      ? `def h(state):\n${names.map((name) => `    ${name} = state.${name}\n`).join("")}    # ${starter}\n    return 0\n`
      : `function h({ ${names.join(", ")} }) {\n  // ${starter}\n  return 0;\n}\n`;
  return { language, source };
}

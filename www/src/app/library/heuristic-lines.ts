// The reader's heuristics in a backup. Each is one line that starts as a code fence does, which readers of puzzle text skip.

import { type Code, LANGUAGES, type Language } from "../../engine/code";

const OPENINGS: Readonly<Record<Language, string>> = {
  javascript: "~~~ heuristic:",
  python: "~~~ python heuristic:",
};

export function writeHeuristics(codes: readonly Code[]): string {
  return codes.map(({ language, source }) => `${OPENINGS[language]} ${JSON.stringify(source)}\n`).join("");
}

function languageOf(line: string): Language | undefined {
  return LANGUAGES.find((language) => line.trim().startsWith(OPENINGS[language]));
}

function codeIn(line: string, language: Language): Code | undefined {
  try {
    const source: unknown = JSON.parse(line.trim().slice(OPENINGS[language].length));
    return typeof source === "string" ? { language, source } : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** `rest` is the input with the heuristics' lines left empty, so that an error in it keeps its line number. */
export function takeHeuristics(input: string): { codes: Code[]; damaged: number; rest: string } {
  const lines = input.split(/\r\n?|\n/);
  const found = lines.flatMap((line) => {
    const language = languageOf(line);
    return language ? [codeIn(line, language)] : [];
  });
  const codes = found.filter((code) => code !== undefined);
  const rest = lines.map((line) => (languageOf(line) ? "" : line)).join("\n");
  return { codes, damaged: found.length - codes.length, rest };
}

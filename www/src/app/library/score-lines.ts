// Best scores in a backup. Each is one line that starts as a code fence does, which readers of puzzle text skip.

import { core } from "../../engine/core";
import { Fault } from "../../engine/fault";

const OPENING = "~~~ scores";
const CLOSING = "~~~";
const SCORE = "~~~ best:";

export interface BestScore {
  readonly text: string;
  readonly moves: number;
}

export interface ScoresAndRest {
  readonly scores: BestScore[];
  /** How many lines among the scores could not be read. */
  readonly damaged: number;
  /** The input with those lines left empty, so that an error in it keeps its line number. */
  readonly rest: string;
}

export function writeScores(scores: readonly BestScore[]): string {
  if (scores.length === 0) return "";
  const lines = scores.map(({ moves, text }) => `${SCORE} ${moves} ${JSON.stringify(text)}`);
  return [OPENING, ...lines, CLOSING, ""].join("\n");
}

function scoreOf(line: string): BestScore | undefined {
  const [, moves, quoted] = /^~~~ best: (\d{1,9}) (".*")$/s.exec(line) ?? [];
  if (!quoted) return undefined;
  try {
    return { text: core.describe(JSON.parse(quoted)).text, moves: Number(moves) };
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof Fault) return undefined;
    throw error;
  }
}

/** All that lies between the fences is taken out, so a score that an editor has wrapped costs no puzzle. */
export function takeScores(input: string): ScoresAndRest {
  const found: (BestScore | undefined)[] = [];
  let fenced = false;
  const rest = input.split(/\r\n?|\n/).map((whole) => {
    const line = whole.trim();
    if (line === "---") fenced = false;
    if (!fenced && line !== OPENING && !line.startsWith(SCORE)) return whole;
    if (line === OPENING || line === CLOSING) fenced = line === OPENING;
    else if (line) found.push(scoreOf(line));
    return "";
  });
  const scores = found.filter((score) => score !== undefined);
  return { scores, damaged: found.length - scores.length, rest: rest.join("\n") };
}

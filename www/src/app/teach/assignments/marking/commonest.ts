import { isAnswered } from "../format/answer";
import type { Marked } from "./marker";
import type { Mistake } from "./outcome";

/** The commonest wrong answer to a question. Students have different boards, so answers are first grouped by their kind of mistake. */

export interface Commonest {
  /** Of the answers with that mistake, the one that was given most often. */
  readonly example: Marked;
  /** How many students made the mistake, and how many answered at all. */
  readonly count: number;
  readonly answered: number;
}

/** What two answers must share to have gone wrong in the same way. */
function signatureOf(mistake: Mistake): string {
  if (mistake.is === "failed") return mistake.message.code;
  return ["slow", "illegal", "unreadable"].includes(mistake.is) ? mistake.is : JSON.stringify(mistake);
}

/** Of equally large groups, the first. */
function largestGroup<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}

export function commonestOf(answers: readonly Marked[]): Commonest | undefined {
  const given = answers.filter(({ answer }) => isAnswered(answer));
  const wrong = given.filter(({ mistake }) => mistake);
  const alike = largestGroup(wrong, ({ mistake }) => (mistake ? signatureOf(mistake) : ""));
  const [example] = largestGroup(alike, ({ posed, answer }) => JSON.stringify([posed.board, answer]));
  return example && { example, count: alike.length, answered: given.length };
}

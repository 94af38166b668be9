/** Several boards as one document, and the one on show. */
export interface Deck {
  /** Puzzle text as Fewest writes it. There is at least one. */
  readonly boards: readonly string[];
  readonly index: number;
}

export function deckOf(board: string): Deck {
  return { boards: [board], index: 0 };
}

export function boardOnShow({ boards, index }: Deck): string {
  return boards[index] ?? "";
}

/** The boards as one input. */
export function textOf(boards: readonly string[]): string {
  return boards.join("---\n");
}

export function sameBoards(one: readonly string[], other: readonly string[]): boolean {
  return one === other || (one.length === other.length && one.every((text, at) => text === other[at]));
}

/** Text as Fewest writes it has its title, if any, on the first line. */
export function untitled(canonical: string): string {
  return canonical.replace(/^title: [^\n]*\n/, "");
}

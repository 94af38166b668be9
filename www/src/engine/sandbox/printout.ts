// What a function prints. It is called for every state, so only the beginning is kept.

export interface Printed {
  readonly text: string;
  /** Whether it printed more than `text`. */
  readonly isCut: boolean;
}

export const NOTHING_PRINTED: Printed = { text: "", isCut: false };

const MOST_LINES = 100;
const MOST_CHARACTERS = 8000;

export function withPrinted(printed: Printed, more: string): Printed {
  if (printed.isCut) return printed;
  const whole = printed.text + more.slice(0, MOST_CHARACTERS + 1);
  const lines = whole.slice(0, MOST_CHARACTERS).split("\n");
  const text = lines.length > MOST_LINES ? `${lines.slice(0, MOST_LINES).join("\n")}\n` : lines.join("\n");
  return { text, isCut: text.length < whole.length };
}

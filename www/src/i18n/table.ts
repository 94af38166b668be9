export const LANGS = ["en", "zh"] as const;
export type Lang = (typeof LANGS)[number];

/** One topic of the translation table. English sets the keys; a gap in another language is a type error. */
export function table<T>(words: { en: T } & Record<Exclude<Lang, "en">, NoInfer<T>>): Record<Lang, T> {
  return words;
}

/** A topic whose sentences about moves give way to others on a board with costs. */
export function inCost<T, Key extends keyof T>(
  plain: Record<Lang, T>,
  costed: { en: Pick<T, Key> } & Record<Exclude<Lang, "en">, NoInfer<Pick<T, Key>>>,
): (board: { readonly costs?: unknown }, lang: Lang) => T {
  return (board, lang) => (board.costs ? { ...plain[lang], ...costed[lang] } : plain[lang]);
}

/** The tag that a document in each language carries. */
export const TAGS: Readonly<Record<Lang, string>> = { en: "en", zh: "zh-Hans" };

/** The language for a tag such as `zh-CN`; English where there is no translation. */
export function langOf(tag: string | null | undefined): Lang {
  return LANGS.find((lang) => tag?.toLowerCase().split("-")[0] === lang) ?? "en";
}

/** A graph's costs have this many. */
const DECIMAL_PLACES = 4;

/** A sum or a difference of costs, without the error that binary fractions leave in it. */
export function exactly(amount: number): number {
  return Number(amount.toFixed(DECIMAL_PLACES));
}

/** `toLocaleString` would make one at each call. */
let numberFormat: Intl.NumberFormat | undefined;

/** A page's first number format loads the browser's locale data, which is slow enough to be worth doing early. */
export function loadNumberFormat(): Intl.NumberFormat {
  numberFormat ??= new Intl.NumberFormat("en", { maximumFractionDigits: DECIMAL_PLACES });
  return numberFormat;
}

/** A count with its digits grouped. */
export function number(value: number): string {
  return loadNumberFormat().format(value);
}

/** What a language puts between words, between the items of a list, and after a sentence that another follows. */
export const punctuation = table({
  en: { space: " ", comma: ", ", and: " and ", stop: ". " },
  zh: { space: "", comma: "、", and: "、", stop: "。" },
});

/** Items as a sentence lists them: "A, B and C". */
export function list(items: readonly string[], lang: Lang): string {
  const { comma, and } = punctuation[lang];
  return [items.slice(0, -1).join(comma), items.at(-1)].filter(Boolean).join(and);
}

/** Sentences one after another. */
export function paragraph(sentences: readonly (string | false | undefined)[], lang: Lang): string {
  return sentences.filter(Boolean).join(punctuation[lang].space);
}

/** An English count with its noun: "1 move", "7 moves". */
export function plural(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

// The code of a reader's heuristic, and the languages that it may be written in.

export const LANGUAGES = ["python", "javascript"] as const;
export type Language = (typeof LANGUAGES)[number];

/** These are the same in English and in Chinese. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  python: "Python",
  javascript: "JavaScript",
};

export interface Code {
  readonly language: Language;
  readonly source: string;
}

/** One function, written in each language. */
export type Sources = Readonly<Record<Language, string>>;

export function sameCode(one: Code | undefined, other: Code | undefined): boolean {
  return one?.language === other?.language && one?.source === other?.source;
}

/** How each language defines `h`. Neither pattern matches a line that the other language could read. */
const DEFINITIONS: Readonly<Record<Language, RegExp>> = {
  python: /^[ \t]*(def[ \t]+h[ \t]*\(|h[ \t]*=[ \t]*lambda\b)/m,
  javascript: /^[ \t]*(export[ \t]+)?(function[ \t]+h[ \t]*\(|(const|let|var)[ \t]+h[ \t]*=)/m,
};

/** The language in which a text defines `h`, if it does so in just one. */
export function apparentLanguage(source: string): Language | undefined {
  const fitting = LANGUAGES.filter((language) => DEFINITIONS[language].test(source));
  return fitting.length === 1 ? fitting[0] : undefined;
}

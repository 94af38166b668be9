/** What an author has asked of an embed, and will not get. */

import { modeOf } from "../core/choosing";
import { readStops } from "../core/playhead/stops";
import { RANGE } from "../core/playhead/track";
import { FIGURES, type FigureKind, MODE_NAMES } from "../core/state";
import { TIE_RULES, VARIANTS, variantWords } from "../engine/catalogue";
import { EXERCISES } from "../features/quiz/question";
import { FIGURE_LABS } from "../features/search/state";
import type { Lang } from "../i18n/table";
import { modeFor } from "./figure/state";
import { embedWords } from "./words";

/** The text of an attribute, or of a link's key. */
export type Asked = (name: string) => string | null | undefined;

/** A link's keys that are no attributes. */
export const LINK_ONLY = ["view", "duel", "maps", "many", "layout", "against", "panels", "lesson"];

const CHOICES: Readonly<Record<string, readonly string[]>> = {
  exercise: EXERCISES,
  variant: Object.values(VARIANTS),
  ties: TIE_RULES,
  controls: ["none"],
  theme: ["auto", "light", "dark", "projector"],
};

/** Numbers and ranges, each with a value that would do. */
const FORMS: Readonly<Record<string, { readonly example: string; fits(text: string): boolean }>> = {
  step: { example: "3", fits: (text) => Number(text) >= 0 },
  speed: { example: "2", fits: (text) => Number(text) > 0 },
  stops: { example: "0,5,40,end", fits: (text) => readStops(text) !== undefined },
  range: { example: "3-8", fits: (text) => RANGE.test(text) },
};

function unmetMode(asked: Asked, figure: FigureKind | undefined, lang: Lang): string[] {
  const words = embedWords[lang];
  const mode = asked("mode");
  const exercise = asked("exercise");
  if (mode && modeOf(mode) !== mode.trim().toLowerCase()) return [words.unknown("mode", mode, MODE_NAMES)];
  if (mode) return modeFor(figure, mode) === modeOf(mode) ? [] : [words.noPicture("mode", mode)];
  return figure && exercise ? [words.noPicture("exercise", exercise)] : [];
}

/** A figure that compares names its searches in `race`, and nowhere else. */
function unraced(asked: Asked, figure: FigureKind | undefined, lang: Lang): string[] {
  const names = figure === "compare" ? ["algorithm", "heuristic", "weight", "variant"] : [];
  return names.flatMap((name) => {
    const text = asked(name);
    return text ? [embedWords[lang].notInRace(name, text)] : [];
  });
}

/** A sentence for each value that is not understood, or that the figure on show has no picture of. */
export function unmetValues(
  asked: Asked,
  figure: FigureKind | undefined,
  lang: Lang,
  moreChoices: typeof CHOICES = {},
): string[] {
  const words = embedWords[lang];
  const choices: typeof CHOICES = { ...(!figure && { figure: FIGURES }), ...CHOICES, ...moreChoices };
  const unknown = Object.entries(choices).flatMap(([name, known]) => {
    const text = asked(name);
    const values = name === "variant" ? variantWords(text) : [text];
    return text && !values.every((value) => known.includes(value ?? ""))
      ? [words.unknown(name, text, known)]
      : [];
  });
  const malformed = Object.entries(FORMS).flatMap(([name, { example, fits }]) => {
    const text = asked(name);
    return text && !fits(text) ? [words.malformed(name, text, example)] : [];
  });
  return [...unmetMode(asked, figure, lang), ...unknown, ...malformed, ...unraced(asked, figure, lang)];
}

/** A sentence for each attribute that has no effect. An author may also have put a link's keys among them. */
export function unmetAttributes(asked: Asked, figure: FigureKind | undefined, lang: Lang): string[] {
  const words = embedWords[lang];
  const misplaced = LINK_ONLY.flatMap((name) => {
    const text = asked(name);
    if (text === null || text === undefined) return [];
    const figure = name === "view" && FIGURES.find((kind) => FIGURE_LABS[kind] === text);
    return figure ? words.isFigure(text, figure) : words.linkOnly(name, text);
  });
  const race = asked("race") && figure !== "compare" ? [words.raceIsFigure] : [];
  return [...misplaced, ...race, ...unmetValues(asked, figure, lang)];
}

import type { Lang } from "../../../../i18n/table";
import type { Puzzle } from "../../../../kinds/line";
import type { SearchAsk } from "../../questions/ask";
import type { Row, SearchAnswer } from "../format/answer";

/** The steps of a search's answer: as a list of names, as a table, or as a picture of each state. */

/** The part of a search's form that holds its steps. The form itself adds the path. */
export interface StepsForm {
  picture(lang: Lang): unknown;
  /** `isTarget` is false while taps go to the path. */
  fields(isTarget: boolean, lang: Lang): unknown;
}

export interface StepsSlot {
  readonly puzzle: Puzzle;
  readonly ask: SearchAsk;
  readonly answer: SearchAnswer;
  write(change: Partial<SearchAnswer>): void;
  /** Says that taps are for the steps again. */
  takeTaps(): void;
}

export function withName(text: string, name: string): string {
  return text.trim() ? `${text.replace(/[\s,]+$/, "")}, ${name}` : name;
}

/** The rows with one field changed. A row beyond the last is added. */
export function withField(rows: readonly Row[], at: number, field: keyof Row, text: string): Row[] {
  const length = Math.max(rows.length, at + 1);
  return Array.from({ length }, (_, index) => ({
    state: "",
    ...rows[index],
    ...(index === at && { [field]: text }),
  }));
}

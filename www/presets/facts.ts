// What the gallery knows of a preset.

import type { Lang } from "../src/i18n/table";

export const FAMILIES = ["mazes", "toys", "tiles", "klotski", "cars", "knights", "chess"] as const;
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Facts {
  readonly family: (typeof FAMILIES)[number];
  /** For a person, not for the solver. */
  readonly difficulty: Difficulty;
  /** Of a shortest solution; null where there is none. */
  readonly length: number | null;
  /** On a board with costs, the least cost. `length` is then that of the solution that `auto` gives. */
  readonly cost?: number;
  /** The card asks whether it can be done. Some riddles can, so that the question gives nothing away. */
  readonly riddle?: true;
  readonly rules: Readonly<Record<Lang, string>>;
}

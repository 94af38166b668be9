// What the gallery knows of a preset.

import type { Lang } from "../src/i18n/table";

export const FAMILIES = [
  "mazes",
  "toys",
  "tiles",
  "klotski",
  "cars",
  "sokoban",
  "dots",
  "knights",
  "chess",
  "graphs",
] as const;
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Facts {
  readonly family: (typeof FAMILIES)[number];
  /** How hard the puzzle is for a person, and not for the solver. */
  readonly difficulty: Difficulty;
  /** The length of a shortest solution, or null if there is no solution. */
  readonly length: number | null;
  /** The least cost, on a board with costs. `length` is then that of the solution that `auto` gives. */
  readonly cost?: number;
  /** The card asks whether it can be done. Some riddles can, so that the question gives nothing away. */
  readonly riddle?: true;
  readonly rules: Readonly<Record<Lang, string>>;
}

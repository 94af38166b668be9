import type { Change } from "../engine/types";
import { exactly, number } from "../i18n/table";
import type { Costed } from "./grid/costs";
import type { Move } from "./grid/squares";

/** A legal move, with what it would do once the coach knows. */
export interface LegalMove extends Move {
  readonly change?: Change;
  /** What it would waste, unless no goal can be reached after it. */
  readonly extra?: number | undefined;
}

/** Says what a grade's colour says: how the distance changes or, with costs, what is wasted. */
export function gradeSign({ extra }: LegalMove, board: Costed): string {
  if (extra === undefined) return "×";
  const shown = board.costs ? extra : exactly(extra - 1);
  return shown < 0 ? "−1" : shown > 0 ? `+${number(shown)}` : "0";
}

import * as v from "valibot";
import { MODE_NAMES } from "./state";

/** The parts that stored shapes are made of. Only the app imports them. */

export const storedCount = v.pipe(v.number(), v.integer(), v.minValue(0));
export const storedText = v.optional(v.string());
export const storedFlag = v.optional(v.boolean());
/** A link may give a weight or a speed that is no number, which JSON writes as null. */
export const storedAmount = v.pipe(
  v.nullish(v.number()),
  v.transform((value) => value ?? undefined),
);
export const storedMode = v.picklist(MODE_NAMES);

const cell = v.tuple([storedCount, storedCount]);
export const storedMoves = v.array(v.object({ from: cell, to: cell }));

export const storedMethod = v.object({
  algorithm: storedText,
  heuristic: storedText,
  weight: storedAmount,
  treeSearch: storedFlag,
  noReopen: storedFlag,
  earlyGoal: storedFlag,
  ties: storedText,
});

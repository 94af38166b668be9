import * as v from "valibot";
import { storedText } from "../../core/stored";

export const storedOwnHeuristic = v.object({
  source: storedText,
  earlier: v.optional(v.array(v.string())),
  offered: storedText,
});

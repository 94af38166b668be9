import * as v from "valibot";
import { storedAmount, storedFlag, storedMethod } from "../../core/stored";
import { parseStrategy } from "../../engine/catalogue";

const strategy = v.pipe(
  v.object({ ...storedMethod.entries, algorithm: v.string() }),
  v.transform(parseStrategy),
);

export const storedCompareChoices = v.object({
  duel: storedFlag,
  table: storedFlag,
  maps: storedFlag,
  many: storedFlag,
  each: storedAmount,
  deepest: storedAmount,
  seconds: storedAmount,
  entrants: v.optional(v.array(v.object({ strategy, ticked: v.boolean() }))),
});

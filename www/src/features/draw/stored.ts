import * as v from "valibot";
import { storedAmount, storedFlag, storedText } from "../../core/stored";

export const storedDrawSettings = v.object({
  document: storedText,
  brush: storedText,
  cost: storedAmount,
  oneGrid: storedFlag,
});

export const storedDrawingSettings = v.object({ showsText: storedFlag });

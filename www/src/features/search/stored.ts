import * as v from "valibot";
import { storedFlag, storedText } from "../../core/stored";

export const storedPanels = v.object({ code: storedFlag, bits: storedFlag, tree: storedFlag });
export const storedSearchSettings = v.object({ lab: storedText });

import * as v from "valibot";
import { storedText } from "../../core/stored";

export const storedAuditChoices = v.object({ rival: storedText });

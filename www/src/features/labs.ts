/** The views of Search beside its steps, in the order of their buttons. Only the app imports them. */

import type { Lab } from "../core/view";
import { auditLab } from "./audit/lab";
import { compareLab } from "./compare/lab";
import { mapLab } from "./map/lab";
import { traceLab } from "./trace/lab";

export const LABS: readonly Lab[] = [mapLab, compareLab, auditLab, traceLab];

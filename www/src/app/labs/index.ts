import { unsafeCSS } from "lit";
import { PuzzleElement } from "../../elements/puzzle";
import { labs } from "../../elements/search/labs";
import { audit } from "./audit";
import auditStyles from "./audit.css";
import { compare } from "./compare";
import compareStyles from "./compare.css";
import { trace } from "./trace";
import traceStyles from "./trace.css";

labs.push(compare, audit, trace);
// An element takes these when it first connects, and none has yet.
PuzzleElement.elementStyles.push(...[compareStyles, auditStyles, traceStyles].map(unsafeCSS));

import { unsafeCSS } from "lit";
import type { Extras } from "../elements/mode";
import { PuzzleElement } from "../elements/puzzle";
import type { Link } from "../model/link";
import { embedLink } from "../state/linking";
import { setTerms } from "../state/picking";
import { audit } from "./labs/audit";
import auditStyles from "./labs/audit.css";
import { compare } from "./labs/compare";
import compareStyles from "./labs/compare.css";
import sidesStyles from "./labs/compare-sides.css";
import { trace } from "./labs/trace";
import traceStyles from "./labs/trace.css";

/** The app's `<fewest-puzzle>`, which has the labs of Search. */
export class AppPuzzle extends PuzzleElement {
  static override styles = [
    PuzzleElement.styles,
    ...[compareStyles, sidesStyles, auditStyles, traceStyles].map(unsafeCSS),
  ];

  override extras: Extras = { labs: [compare, audit, trace] };

  /** A board that keeps its answer until Solve is pressed. */
  static waiting(link?: Link): AppPuzzle {
    const element = new AppPuzzle();
    if (link) element.embed(link);
    element.settle()?.dispatch(setTerms({ waits: true }));
    return element;
  }

  /** Shows a link as if its keys were attributes. Throws a `LinkError` for a damaged one. */
  embed(link: Link): void {
    this.settle()?.dispatch(embedLink(link));
  }
}

import { unsafeCSS } from "lit";
import type { Gate, Lab } from "../elements/mode";
import { PuzzleElement } from "../elements/puzzle";
import { unmetValues } from "../elements/unmet";
import { embedWords } from "../i18n/embed";
import type { Link } from "../model/link";
import { MAP_LAYOUTS } from "../model/map/layout";
import { embedLink } from "../state/linking";
import { setTerms } from "../state/picking";
import type { FigureKind, State } from "../state/state";
import { audit } from "./labs/audit";
import auditStyles from "./labs/audit.css";
import { compare } from "./labs/compare";
import compareStyles from "./labs/compare.css";
import sidesStyles from "./labs/compare-sides.css";
import experimentStyles from "./labs/experiment.css";
import { map } from "./labs/map";
import { trace } from "./labs/trace";
import traceStyles from "./labs/trace.css";
import { consentGateOf } from "./own/consent";
import consentStyles from "./own/consent.css";
import ownStyles from "./own/own.css";

/** The app's `<fewest-puzzle>`, which has the labs of Search and the reader's own heuristic. */
export class AppPuzzle extends PuzzleElement {
  static override styles = [
    PuzzleElement.styles,
    ...[compareStyles, sidesStyles, experimentStyles, auditStyles, ownStyles, consentStyles, traceStyles].map(
      unsafeCSS,
    ),
  ];

  override readonly labs: readonly Lab[] = [map, compare, audit, trace];

  #keys: Link["keys"] = {};

  /** A board that keeps its answer until Solve is pressed. */
  static waiting(link?: Link): AppPuzzle {
    const element = new AppPuzzle();
    if (link) element.embed(link);
    element.settle()?.dispatch(setTerms({ waits: true }));
    return element;
  }

  /** Shows a link as if its keys were attributes. Throws a `LinkError` for a damaged one. */
  embed(link: Link): void {
    this.#keys = link.keys;
    this.settle()?.dispatch(embedLink(link));
  }

  /** Code that came in a link runs only once the reader has agreed to it. */
  override gateOf(state: State): Gate | undefined {
    return super.gateOf(state) ?? consentGateOf(state);
  }

  protected override unmet(figure: FigureKind | undefined): string[] {
    const { language } = this;
    const { view } = this.#keys;
    const choices = { view: this.labs.map(({ id }) => id), layout: MAP_LAYOUTS };
    const isUnshown = figure && figure !== "chart" && view && view !== figure;
    return [
      ...super.unmet(figure),
      ...unmetValues((name) => this.#keys[name], figure, language, choices),
      ...(isUnshown ? [embedWords[language].noPicture("view", view)] : []),
    ];
  }
}

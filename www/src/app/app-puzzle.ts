import { unsafeCSS } from "lit";
import { setAuthorSettings } from "../core/choosing";
import type { Link } from "../core/link";
import type { FigureKind, State } from "../core/state";
import type { CreateView, Lab } from "../core/view";
import { PuzzleElement } from "../element/puzzle";
import { unmetValues } from "../element/unmet";
import { embedWords } from "../element/words";
import { consentGateOf } from "../features/heuristic/consent";
import { LABS } from "../features/labs";
import { MAP_LAYOUTS } from "../features/map/layout";
import { embedLink } from "./address/following";

/** The app's `<fewest-puzzle>`, which has the labs of Search and the reader's own heuristic. */
export class AppPuzzle extends PuzzleElement {
  static override styles = [PuzzleElement.styles, ...LABS.flatMap((lab) => lab.styles).map(unsafeCSS)];

  override readonly labs: readonly Lab[] = LABS;

  #keys: Link["keys"] = {};

  /** A board that keeps its answer until Solve is pressed. */
  static waiting(link?: Link): AppPuzzle {
    const element = new AppPuzzle();
    if (link) element.embed(link);
    element.settle()?.dispatch(setAuthorSettings({ waits: true }));
    return element;
  }

  /** Shows a link as if its keys were attributes. Throws a `LinkError` for a damaged one. */
  embed(link: Link): void {
    this.#keys = link.keys;
    this.settle()?.dispatch(embedLink(link));
  }

  /** Code that came in a link runs only once the reader has agreed to it. */
  override gateOf(state: State): CreateView | undefined {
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

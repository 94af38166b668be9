import { type TemplateResult, unsafeCSS } from "lit";
import { state } from "lit/decorators.js";
import { setAuthorSettings } from "../core/choosing";
import type { Link } from "../core/link";
import type { FigureKind, State } from "../core/state";
import type { CreateView, Lab } from "../core/view";
import { PuzzleElement } from "../element/puzzle";
import type { Session } from "../element/session";
import { unmetValues } from "../element/unmet";
import { embedWords } from "../element/words";
import { consentGateOf } from "../features/heuristic/consent";
import { LABS } from "../features/labs";
import { MAP_LAYOUTS } from "../features/map/layout";
import { FIGURE_LABS } from "../features/search/state";
import { embedLink } from "./address/following";
import sidewaysStyles from "./sideways.css";
import { type Welcome, welcomeFrame } from "./welcome/welcome";
import welcomeStyles from "./welcome/welcome.css";

/** The app's `<fewest-puzzle>`, which has the labs of Search and the reader's own heuristic. */
export class AppPuzzle extends PuzzleElement {
  static override styles = [
    PuzzleElement.styles,
    ...[...LABS.flatMap((lab) => lab.styles), welcomeStyles, sidewaysStyles].map(unsafeCSS),
  ];

  override readonly labs: readonly Lab[] = LABS;

  /** While this is set, the board stands in a welcome, and not under its tabs. */
  @state() welcome: Welcome | undefined;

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

  protected override show(session: Session, figure: FigureKind | undefined): TemplateResult {
    const parts = this.welcome && session.view.figure?.("board");
    return this.welcome && parts ? welcomeFrame(session, parts, this.welcome) : super.show(session, figure);
  }

  protected override unmet(figure: FigureKind | undefined): string[] {
    const { language } = this;
    const { view, group } = this.#keys;
    const choices = { view: this.labs.map(({ id }) => id), layout: MAP_LAYOUTS };
    const isUnshown = figure && figure !== "chart" && view && view !== figure && view !== FIGURE_LABS[figure];
    return [
      ...super.unmet(figure),
      ...unmetValues((name) => this.#keys[name], figure, language, choices),
      ...(group ? [embedWords[language].groupInFrame] : []),
      ...(isUnshown ? [embedWords[language].noPicture("view", view)] : []),
    ];
  }
}

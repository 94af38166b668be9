import { html, nothing, type TemplateResult } from "lit";
import type { Track } from "../../core/playhead/track";
import { briefTransport, transport } from "../../core/playhead/transport";
import { authorSettings } from "../../core/shown";
import type { Context, FigureParts, LabFigure, Layout, View } from "../../core/view";
import type { Scope } from "../../engine/scope";
import type { Lang } from "../../i18n/table";
import { hasGrid, kindOf } from "../../kinds";
import type { Picture } from "../../ui/picture/picture";
import type { Pictured } from "../../ui/picture/pictured";
import { taskStatus } from "../../ui/status";
import type { AnyStep } from "../search/picture/step";
import { stepOfSearch } from "../search/picture/step";
import { searchTrack, Tracing } from "../search/tracing";
import { strategyName } from "../strategy/name";
import { Lineup } from "./lineup";
import { readRace } from "./link";
import { Panes } from "./panes";
import { linesFor, paneCaption, paneFacts, paneGrid, panePicture, sidePane, sidesLegend } from "./side-pane";
import styles from "./sides.css";
import { sidesPicture } from "./sides-export";
import type { Entrant } from "./state";
import { compareWords } from "./words";

interface Pane {
  readonly entrant: Entrant;
  readonly tracing: Tracing;
}

/** One puzzle under each algorithm, side by side, running in step. */
export class SideBySide implements View, Pictured {
  readonly #lineup: Lineup;
  readonly #panes: Panes<Pane>;

  /** `asked` take the place of the reader's lineup. */
  constructor(
    private readonly context: Context,
    scope: Scope,
    private readonly asked?: readonly Entrant[],
  ) {
    this.#lineup = new Lineup(context);
    this.#panes = new Panes(scope, (entrant, paneScope) => ({
      entrant,
      tracing: new Tracing({ puzzle: context.puzzle.text, options: entrant.strategy }, paneScope),
    }));
  }

  get track(): Track {
    return searchTrack(
      this.#panes.all.map(({ tracing }) => tracing),
      this.context.puzzle.board,
    );
  }

  sync(): void {
    this.#panes.follow(this.asked ? this.#lineup.asked(this.asked) : this.#lineup.sideBySide);
    for (const { tracing } of this.#panes.all) tracing.follow(this.context.playhead.step);
  }

  picture(lang: Lang): Picture {
    const views = this.#panes.all.flatMap((pane) => this.#viewOf(pane, lang) ?? []);
    return sidesPicture(this.context.puzzle.board, views, this.track.shown ?? 0, lang);
  }

  render(): Layout {
    const { puzzle, language: lang } = this.context;
    const words = compareWords[lang];
    const panes = this.#panes.all;
    const views = panes.flatMap((pane) => this.#viewOf(pane, lang) ?? []);
    const lines = linesFor(panes.length, kindOf(puzzle.board).pictures.aspectOf(puzzle.board));
    return {
      wide: true,
      kind: "sided",
      heading: nothing,
      panel: nothing,
      lead:
        panes.length > 0
          ? html`<p>${hasGrid(puzzle.board) ? words.inStep : words.inStepOnGraph}</p>${sidesLegend(puzzle.board, views, lang)}`
          : html`<p>${words.noPanes}</p>`,
      stage: paneGrid(
        panes.map((pane) => this.#pane(pane)),
        lines,
      ),
      bar: transport(this.context.playhead, lang, { more: this.#lineup.paneControls() }),
    };
  }

  figure(): FigureParts {
    const { puzzle, playhead, pictureAspect, language: lang } = this.context;
    const panes = this.#panes.all;
    const views = panes.flatMap((pane) => this.#viewOf(pane, lang) ?? []);
    const lines = linesFor(panes.length, kindOf(puzzle.board).pictures.aspectOf(puzzle.board), pictureAspect);
    return {
      picture: paneGrid(
        panes.map((pane) => this.#pane(pane)),
        lines,
      ),
      key: sidesLegend(puzzle.board, views, lang),
      sentence: nothing,
      controls: briefTransport(playhead, lang),
    };
  }

  #viewOf({ entrant, tracing: { frame, furthest } }: Pane, lang: Lang): AnyStep | undefined {
    return frame && stepOfSearch(this.context.puzzle.board, entrant.strategy, frame, furthest ?? frame, lang);
  }

  #pane(pane: Pane): TemplateResult {
    const { puzzle, language: lang } = this.context;
    const name = strategyName(pane.entrant.strategy, lang);
    const view = this.#viewOf(pane, lang);
    const picture = view
      ? panePicture(view, name, true)
      : kindOf(puzzle.board).pictures.small(puzzle.board, name);
    const status = taskStatus(pane.tracing.fetching, lang);
    const facts = status === nothing ? paneFacts(view && paneCaption(view)) : status;
    return sidePane(name, picture, facts);
  }
}

/** `figure="compare"`. */
export const compareFigure: LabFigure = {
  uses: [],
  styles: [styles],
  create(context, scope) {
    const { race } = authorSettings(context.state);
    return new SideBySide(context, scope, race ? readRace(race) : undefined);
  },
};

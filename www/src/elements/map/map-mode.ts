import { mdiGestureTap, mdiSourceBranch } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Choice } from "../../engine/catalogue";
import { commonWords } from "../../i18n/common";
import { mapWords } from "../../i18n/map";
import { boardAt } from "../../model/map/space";
import { isLarge } from "../../model/maze";
import { button } from "../../render/controls";
import { goalThumbnail } from "../../render/heading";
import { dotCard, placeOf } from "../../render/map/card";
import {
  floodOf,
  hasEnded,
  inksOf,
  type MapView,
  mapLegend,
  mapScene,
  mapSentence,
} from "../../render/map/scene";
import { transport } from "../../render/transport";
import { dealBoard } from "../../state/editing";
import { showMode } from "../../state/picking";
import type { Context, Layout, Mode } from "../mode";
import { variantSwitches } from "../search/variants";
import { weightField } from "../search/weight";
import { LogPlayer } from "./log-player";
import { LoggedSearch } from "./logged-search";
import { MapPane } from "./pane";
import { layoutSwitch, mappingOf, mapStatus, releaseMapping } from "./shared";

/** One search, flooding the map of its puzzle. */
export class MapMode extends LogPlayer implements Mode {
  readonly #search: LoggedSearch;
  readonly #pane: MapPane;
  /** The search's steps along the way to the picked dot. While it is set, the playhead counts along these. */
  #branch: readonly number[] | undefined;
  #told: number | undefined;

  constructor(context: Context, choice: Choice) {
    super(context);
    this.#search = new LoggedSearch(context, choice);
    this.#pane = new MapPane({
      changed: () => context.changed(),
      look: (camera) => {
        mappingOf(context).camera = camera;
      },
      picked: (dot) => this.#picked(dot),
    });
  }

  get #step(): number {
    return this.#branch ? (this.#branch[this.timeline.shown - 1] ?? 0) : this.timeline.shown;
  }

  get #view(): MapView | undefined {
    return this.#search.viewAt(this.#step, mappingOf(this.context).task.value);
  }

  sync(): void {
    const mapping = mappingOf(this.context);
    mapping.need();
    // The map is seen sooner if the search waits for it.
    if (mapping.task.state.is === "done") this.#search.need();
    this.follow(this.#branch?.length ?? this.#search.task.value?.length, () => this.#step);
    const view = this.#view;
    if (!view) return;
    this.#pane.show(mapScene(view, mapping.camera), `${mapWords[view.lang].name}. ${mapSentence(view)}`);
    if (this.#told === view.step || (this.stepper.playing && !hasEnded(view))) return;
    this.#told = view.step;
    this.context.announce(mapSentence(view));
  }

  override goTo(step: number): void {
    this.#leaveBranch();
    super.goTo(step);
  }

  dispose(): void {
    this.pause();
    this.#pane.dispose();
    this.#search.task.reset();
    releaseMapping(this.context);
  }

  render(): Layout {
    const { context } = this;
    const { puzzle, language: lang } = context;
    const view = this.#view;
    const status = mapStatus(context, [mappingOf(context).task, this.#search.task]);
    const outcome = view && floodOf(view) && hasEnded(view) ? view.log?.answer?.status : undefined;
    const told = html`<p class="sentence ${outcome ?? ""}">${view && mapSentence(view)}</p>`;
    return {
      kind: "mapped",
      lead: view || status === nothing ? told : status,
      stage: view ? this.#pane.render(lang) : html`<div class="map"></div>`,
      heading: html`<div class="heading">${view ? this.#card(view) : nothing}${goalThumbnail(puzzle.board, lang)}</div>`,
      panel: html`${view ? this.#actions(view) : nothing}${view ? status : nothing}
        <div class="map-key">
          ${view ? mapLegend(inksOf([view]), lang) : nothing}${layoutSwitch(context)}
          ${view && !view.chart.space.whole ? html`<p class="muted">${mapWords[lang].tooLarge}</p>` : nothing}
        </div>`,
      bar: transport(this.stepper, lang, {
        more: html`${weightField(context, this.#search.choice)}${variantSwitches(context, this.#search.choice)}`,
      }),
    };
  }

  #card(view: MapView): TemplateResult {
    const words = mapWords[view.lang];
    const { hovered, pointed } = this.#pane;
    const current = floodOf(view)?.current;
    const isChosen = hovered !== undefined || (pointed !== undefined && !this.#branch);
    const [dot, name] = isChosen
      ? [pointed, words.chosen]
      : [current, current === undefined ? commonWords[view.lang].start : words.current];
    return dotCard(this.context.puzzle, view.chart.space, dot ?? 0, name, view.lang);
  }

  #actions(view: MapView): TemplateResult {
    const { context } = this;
    const words = mapWords[view.lang];
    const dot = this.#pane.picked ?? floodOf(view)?.current;
    if (dot === undefined) return html`<p class="map-actions muted">${words.invite}</p>`;
    const play = (): void => {
      const board = boardAt(context.puzzle.text, view.chart.space, dot);
      context.dispatch(...(dot === 0 ? [] : [dealBoard(board)]), showMode("play"));
    };
    const isReached = view.log?.reaches(dot);
    return html`<div class="map-actions row">
      ${button({ icon: mdiGestureTap, label: words.playFrom, action: play })}
      ${button({
        icon: mdiSourceBranch,
        label: words.branch,
        hint: isReached ? words.branchHint : words.notReached,
        pressed: this.#branch !== undefined,
        disabled: !isReached,
        action: () => (this.#branch ? this.#leaveBranch() : this.#enterBranch(dot)),
      })}
    </div>`;
  }

  #picked(dot: number | undefined): void {
    const view = this.#view;
    this.#leaveBranch();
    if (!view || dot === undefined) return;
    const board = boardAt(this.context.puzzle.text, view.chart.space, dot);
    const rows = isLarge(board) ? [] : [board.start.map((row) => row.join(" ")).join(" / ")];
    this.context.announce(
      [...rows, ...placeOf(this.context.puzzle, view.chart.space, dot, view.lang)].join(". "),
    );
  }

  #enterBranch(dot: number): void {
    this.#pane.picked = dot;
    this.#branch = this.#search.task.value?.branchTo(dot);
    this.timeline.length = this.#branch?.length;
    this.stepper.seek(1);
  }

  #leaveBranch(): void {
    if (!this.#branch) return;
    const step = this.#step;
    this.#branch = undefined;
    this.timeline.length = this.#search.task.value?.length;
    this.stepper.seek(step);
  }
}

import { mdiGestureTap, mdiSourceBranch } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { showMode } from "../../core/choosing";
import { dealBoard } from "../../core/editing";
import { transport } from "../../core/playhead/transport";
import type { Layout, View } from "../../core/view";
import { kindOf } from "../../engine/kinds";
import { commonWords } from "../../i18n/common";
import { goalThumbnail } from "../../kinds/grid/heading";
import { button } from "../../ui/controls";
import { variantSwitches } from "../strategy/variants";
import { weightField } from "../strategy/weight";
import { BaseMapView } from "./base-view";
import { paneOnMapping } from "./pane";
import { dotCard, placeOf } from "./picture/card";
import { floodOf, inksOf, type MapStep, mapLegend, mapSentence } from "./picture/scene";
import { layoutSwitch, mappingOf } from "./shared";
import { boardAt } from "./space";
import { mapWords } from "./words";

/** One search, flooding the map of its puzzle. */
export class MapView extends BaseMapView implements View {
  protected readonly canvas = paneOnMapping(this.context, (dot) => this.#picked(dot));
  /** The search's steps along the way to the picked dot. While it is set, the playhead counts along these. */
  #branch: readonly number[] | undefined;
  #told: number | undefined;

  protected override get searchStep(): number {
    return this.#branch ? (this.#branch[this.timeline.shown - 1] ?? 0) : this.timeline.shown;
  }

  sync(): void {
    this.fetch();
    this.follow(this.#branch?.length ?? this.search.task.value?.length);
    const { view } = this;
    if (!view) return;
    this.paint(view, mappingOf(this.context).camera);
    if (this.#told === view.step || !this.restsAt(view)) return;
    this.#told = view.step;
    this.context.announce(mapSentence(view));
  }

  override goTo(step: number): void {
    this.#leaveBranch();
    super.goTo(step);
  }

  render(): Layout {
    const { context, view, status, outcome } = this;
    const { puzzle, language: lang } = context;
    const told = html`<p class="sentence ${outcome ?? ""}">${view && mapSentence(view)}</p>`;
    return {
      kind: "mapped",
      lead: view || status === nothing ? told : status,
      stage: view ? this.canvas.render(lang) : html`<div class="map"></div>`,
      heading: html`<div class="heading">${view ? this.#card(view) : nothing}${goalThumbnail(puzzle.board, lang)}</div>`,
      panel: html`${view ? this.#actions(view) : nothing}${view ? status : nothing}
        <div class="map-key">
          ${view ? mapLegend(inksOf([view]), lang) : nothing}${layoutSwitch(context)}
          ${view && !view.chart.space.whole ? html`<p class="muted">${mapWords[lang].tooLarge}</p>` : nothing}
        </div>`,
      bar: transport(this.player, lang, {
        more: html`${weightField(context, this.search.strategy)}${variantSwitches(context, this.search.strategy)}`,
      }),
    };
  }

  #card(view: MapStep): TemplateResult {
    const words = mapWords[view.lang];
    const { hovered, pointed } = this.canvas;
    const current = floodOf(view)?.current;
    const isChosen = hovered !== undefined || (pointed !== undefined && !this.#branch);
    const [dot, name] = isChosen
      ? [pointed, words.chosen]
      : [current, current === undefined ? commonWords[view.lang].start : words.current];
    return dotCard(this.context.puzzle, view.chart.space, dot ?? 0, name, view.lang);
  }

  #actions(view: MapStep): TemplateResult {
    const { context } = this;
    const words = mapWords[view.lang];
    const dot = this.canvas.picked ?? floodOf(view)?.current;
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
    const { view } = this;
    this.#leaveBranch();
    if (!view || dot === undefined) return;
    const board = boardAt(this.context.puzzle.text, view.chart.space, dot);
    const rows = kindOf(board) === "large-maze" ? [] : [board.start.map((row) => row.join(" ")).join(" / ")];
    this.context.announce(
      [...rows, ...placeOf(this.context.puzzle, view.chart.space, dot, view.lang)].join(". "),
    );
  }

  #enterBranch(dot: number): void {
    this.canvas.picked = dot;
    this.#branch = this.search.task.value?.branchTo(dot);
    this.timeline.length = this.#branch?.length;
    this.player.seek(1);
  }

  #leaveBranch(): void {
    if (!this.#branch) return;
    const step = this.searchStep;
    this.#branch = undefined;
    this.timeline.length = this.search.task.value?.length;
    this.player.seek(step);
  }
}

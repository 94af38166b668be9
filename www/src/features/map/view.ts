import { mdiGestureTap, mdiSourceBranch } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { showMode } from "../../core/choosing";
import { dealBoard } from "../../core/editing";
import type { Track } from "../../core/playhead/track";
import { transport } from "../../core/playhead/transport";
import type { Layout, View } from "../../core/view";
import { commonWords } from "../../i18n/common";
import { kindOf } from "../../kinds";
import { goalThumbnail } from "../../kinds/heading";
import { button } from "../../ui/controls";
import { searchStep } from "../strategy/search-step";
import { searchSettings } from "../strategy/settings";
import { BaseMapView } from "./base-view";
import { paneOnMapping } from "./pane";
import { dotCard, placeOf } from "./picture/card";
import { floodOf, inksOf, type MapStep, mapLegend, mapSentence } from "./picture/scene";
import { layoutSwitch } from "./shared";
import { boardAt } from "./space";
import { logTrack } from "./track";
import { mapWords } from "./words";

/** One search, flooding the map of its puzzle. */
export class MapView extends BaseMapView implements View {
  protected readonly canvas = paneOnMapping(this.context, this.scope, (dot) => this.#picked(dot));
  /** The search's steps along the way to the picked dot. While it is set, the playhead counts along these. */
  #branch: readonly number[] | undefined;

  override get track(): Track {
    return logTrack(this.search.task.value?.length, this.#branch);
  }

  protected override get searchStep(): number {
    return this.#branch ? searchStep.of(this.context.state) : super.searchStep;
  }

  override sync(): void {
    // A step that a link or a script has set may lie off the branch.
    if (this.searchStep > 0 && !this.#branch?.includes(this.searchStep)) this.#branch = undefined;
    super.sync();
  }

  render(): Layout {
    const { context, step, status, outcome } = this;
    const { puzzle, language: lang } = context;
    const told = html`<p class="sentence ${outcome ?? ""}">${step && mapSentence(step)}</p>`;
    return {
      kind: "mapped",
      lead: step || status === nothing ? told : status,
      stage: step ? this.canvas.render(lang) : html`<div class="map"></div>`,
      heading: html`<div class="heading">${step ? this.#card(step) : nothing}${goalThumbnail(puzzle.board, lang)}</div>`,
      panel: html`${step ? this.#actions(step) : nothing}${step ? status : nothing}
        <div class="map-key">
          ${step ? mapLegend(inksOf([step]), lang) : nothing}
          ${step && !step.chart.space.whole ? html`<p class="muted">${mapWords[lang].tooLarge}</p>` : nothing}
        </div>`,
      bar: transport(context.playhead, lang, {
        more: html`${layoutSwitch(context)}${searchSettings(context, this.search.strategy)}`,
      }),
    };
  }

  /** The dot whose board is on the card: the one that the reader points at, or else the one that the search has just taken. */
  #shownDot(step: MapStep): { dot: number | undefined; isChosen: boolean } {
    const { hovered, pointed } = this.canvas;
    const isChosen = hovered !== undefined || (pointed !== undefined && !this.#branch);
    return { dot: isChosen ? pointed : floodOf(step)?.current, isChosen };
  }

  #card(step: MapStep): TemplateResult {
    const words = mapWords[step.lang];
    const { dot, isChosen } = this.#shownDot(step);
    const unchosen = dot === undefined ? commonWords[step.lang].start : words.current;
    return dotCard(
      this.context.puzzle,
      step.chart.space,
      dot ?? 0,
      isChosen ? words.chosen : unchosen,
      step.lang,
    );
  }

  #actions(step: MapStep): TemplateResult {
    const { context } = this;
    const words = mapWords[step.lang];
    const { dot } = this.#shownDot(step);
    if (dot === undefined) return html`<p class="map-actions muted">${words.invite}</p>`;
    const play = (): void => {
      const board = boardAt(context.puzzle.text, step.chart.space, dot);
      context.dispatch(...(dot === 0 ? [] : [dealBoard(board)]), showMode("play"));
    };
    const isReached = step.log?.reaches(dot);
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

  #enterBranch(dot: number): void {
    this.canvas.picked = dot;
    this.#branch = this.search.task.value?.branchTo(dot);
    this.context.playhead.seek(1);
    this.context.changed();
  }

  #leaveBranch(): void {
    if (!this.#branch) return;
    this.#branch = undefined;
    this.context.playhead.pause();
  }

  #picked(dot: number | undefined): void {
    const { step } = this;
    this.#leaveBranch();
    if (!step || dot === undefined) return;
    const board = boardAt(this.context.puzzle.text, step.chart.space, dot);
    const rows = kindOf(board).namesPositions ? [] : [board.start.map((row) => row.join(" ")).join(" / ")];
    this.context.announcer.say(
      [...rows, ...placeOf(this.context.puzzle, step.chart.space, dot, step.lang)].join(". "),
    );
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { transport } from "../../core/playhead/transport";
import type { Entrant } from "../../core/state";
import type { Context, Layout, View } from "../../core/view";
import type { Lang } from "../../i18n/table";
import type { Picture } from "../../ui/picture/picture";
import type { Pictured } from "../../ui/picture/pictured";
import { mapsPicture } from "../map/export";
import { LogPlayer } from "../map/log-player";
import { LoggedSearch } from "../map/logged-search";
import { type MapPane, paneOnMapping } from "../map/pane";
import { dotCard } from "../map/picture/card";
import { inksOf, type MapStep, mapCaption, mapLegend, mapScene, mapSentence } from "../map/picture/scene";
import { layoutSwitch, mappingOf, mapStatus, releaseMapping } from "../map/shared";
import { mapWords } from "../map/words";
import { strategyName } from "../strategy/name";
import { Lineup } from "./lineup";
import { keyOf, textbookEntrants } from "./race";
import { paneName } from "./sides";
import { compareWords } from "./words";

interface Pane {
  readonly entrant: Entrant;
  readonly search: LoggedSearch;
  readonly map: MapPane;
}

/** One space under each algorithm, side by side, running in step. They pan and zoom together. */
export class Maps extends LogPlayer implements View, Pictured {
  readonly #lineup: Lineup;
  #panes: readonly Pane[] = [];

  constructor(context: Context) {
    super(context);
    this.#lineup = new Lineup(context, textbookEntrants);
  }

  sync(): void {
    const mapping = mappingOf(this.context);
    const panes = this.#lineup.sideBySide.map((entrant) => this.#paneOf(entrant));
    for (const pane of this.#panes.filter((old) => !panes.includes(old))) this.#drop(pane);
    this.#panes = panes;
    mapping.need();
    if (mapping.task.state.is === "done") for (const { search } of panes) search.need();
    const isPending = panes.some(({ search }) => ["idle", "working"].includes(search.task.state.is));
    this.follow(
      isPending ? undefined : Math.max(0, ...panes.map(({ search }) => search.task.value?.length ?? 0)),
    );
    for (const pane of panes) {
      const view = this.#viewOf(pane);
      if (view) pane.map.show(mapScene(view, mapping.camera), mapSentence(view));
    }
  }

  dispose(): void {
    this.pause();
    for (const pane of this.#panes) this.#drop(pane);
    releaseMapping(this.context);
  }

  picture(lang: Lang): Picture {
    const views = this.#panes.flatMap((pane) => this.#viewOf(pane, lang) ?? []);
    return mapsPicture(this.context.puzzle.board, views, this.timeline.shown, lang);
  }

  render(): Layout {
    const { context } = this;
    const lang = context.language;
    const { task } = mappingOf(context);
    const panes = this.#panes;
    const views = panes.flatMap((pane) => this.#viewOf(pane) ?? []);
    const lines = panes.length > 3 ? 2 : 1;
    const status = mapStatus(context, [task]);
    const told =
      panes.length === 0
        ? compareWords[lang].noPanes
        : mapWords[lang][task.value === null ? "ownTrees" : "inStep"];
    return {
      wide: true,
      kind: "sided",
      heading: nothing,
      panel: nothing,
      lead: status === nothing ? html`<p>${told}</p>${mapLegend(inksOf(views), lang)}` : status,
      stage: html`<div class="sides maps" .style=${`--lines:${lines};--across:${Math.ceil(panes.length / lines)}`}>
        ${panes.map((pane) => this.#pane(pane))}</div>`,
      bar: transport(this.player, lang, { more: html`${layoutSwitch(context)}${this.#lineup.sideAdder()}` }),
    };
  }

  /** A search that has been fetched is kept. */
  #paneOf(entrant: Entrant): Pane {
    const { context } = this;
    const known = this.#panes.find((pane) => keyOf(pane.entrant) === keyOf(entrant));
    if (known) return known;
    return { entrant, search: new LoggedSearch(context, entrant.strategy), map: paneOnMapping(context) };
  }

  #drop({ search, map }: Pane): void {
    search.task.reset();
    map.dispose();
  }

  #viewOf({ search }: Pane, lang?: Lang): MapStep | undefined {
    return search.viewAt(this.timeline.step, mappingOf(this.context).task.value, lang);
  }

  #pane(pane: Pane): TemplateResult {
    const { puzzle, language: lang } = this.context;
    const view = this.#viewOf(pane);
    const { pointed } = pane.map;
    const caption = view && mapCaption(view);
    const { is } = pane.search.task.state;
    const status = is === "working" ? nothing : mapStatus(this.context, [pane.search.task]);
    return html`<section class="side" aria-label=${strategyName(pane.entrant.strategy, lang)}>
      ${paneName(pane.entrant, this.#lineup, lang)}
      <div class="side-map">${view ? pane.map.render(lang, true) : html`<div class="map"></div>`}
        ${view && pointed !== undefined ? dotCard(puzzle, view.chart.space, pointed, mapWords[lang].chosen, lang) : nothing}</div>
      ${status === nothing ? html`<p class="side-facts" data-result=${caption?.kind ?? ""}>${is === "done" ? caption?.text : compareWords[lang].searching}</p>` : status}
    </section>`;
  }
}

import { html, nothing, type TemplateResult } from "lit";
import type { Track } from "../../core/playhead/track";
import { transport } from "../../core/playhead/transport";
import type { Context, Layout, View } from "../../core/view";
import type { Scope } from "../../engine/scope";
import type { Lang } from "../../i18n/table";
import { gridOf } from "../../kinds";
import type { Picture } from "../../ui/picture/picture";
import type { Pictured } from "../../ui/picture/pictured";
import { LoggedSearch } from "../map/logged-search";
import { type MapPane, paneOnMapping } from "../map/pane";
import { dotCard } from "../map/picture/card";
import { inksOf, type MapStep, mapCaption, mapLegend, mapScene, mapSentence } from "../map/picture/scene";
import { layoutSwitch, mappingOf, mapStatus, useMapping } from "../map/shared";
import { logTrack } from "../map/track";
import { mapWords } from "../map/words";
import { strategyName } from "../strategy/name";
import { Lineup } from "./lineup";
import { mapsPicture } from "./maps-export";
import { Panes } from "./panes";
import { textbookEntrants } from "./race";
import { linesFor, paneFacts, paneGrid, sidePane } from "./side-pane";
import type { Entrant } from "./state";
import { compareWords } from "./words";

interface Pane {
  readonly entrant: Entrant;
  readonly search: LoggedSearch;
  readonly map: MapPane;
}

/** One space under each algorithm, side by side, running in step. They pan and zoom together. */
export class Maps implements View, Pictured {
  readonly #lineup: Lineup;

  readonly #panes: Panes<Pane>;

  constructor(
    private readonly context: Context,
    scope: Scope,
  ) {
    this.#lineup = new Lineup(context, textbookEntrants);
    this.#panes = new Panes(scope, (entrant, paneScope) => ({
      entrant,
      search: new LoggedSearch(context, paneScope, entrant.strategy),
      map: paneOnMapping(context, paneScope),
    }));
    useMapping(context, scope);
  }

  get track(): Track {
    const tasks = this.#panes.all.map(({ search }) => search.task);
    const isPending = tasks.some(({ state }) => state.is === "idle" || state.is === "working");
    return logTrack(isPending ? undefined : Math.max(0, ...tasks.map(({ value }) => value?.length ?? 0)));
  }

  sync(): void {
    const mapping = mappingOf(this.context);
    this.#panes.follow(this.#lineup.sideBySide);
    mapping.need();
    for (const pane of this.#panes.all) {
      if (mapping.task.state.is === "done") pane.search.need();
      const view = this.#viewOf(pane);
      if (view) pane.map.show(mapScene(view, mapping.camera), mapSentence(view));
    }
  }

  picture(lang: Lang): Picture {
    const views = this.#panes.all.flatMap((pane) => this.#viewOf(pane, lang) ?? []);
    return mapsPicture(
      gridOf(this.context.puzzle.board),
      views,
      Math.min(this.context.playhead.step, this.track.length ?? 0),
      lang,
    );
  }

  render(): Layout {
    const { context } = this;
    const lang = context.language;
    const { task } = mappingOf(context);
    const panes = this.#panes.all;
    const views = panes.flatMap((pane) => this.#viewOf(pane) ?? []);
    const lines = linesFor(panes.length, 1);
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
      stage: paneGrid(
        panes.map((pane) => this.#pane(pane)),
        lines,
        "maps",
      ),
      bar: transport(context.playhead, lang, {
        more: html`${layoutSwitch(context)}${this.#lineup.paneControls()}`,
      }),
    };
  }

  #viewOf({ search }: Pane, lang?: Lang): MapStep | undefined {
    return search.viewAt(this.context.playhead.step, mappingOf(this.context).task.value, lang);
  }

  #pane(pane: Pane): TemplateResult {
    const { puzzle, language: lang } = this.context;
    const view = this.#viewOf(pane);
    const { pointed } = pane.map;
    const { is } = pane.search.task.state;
    const searching = { kind: "searching", text: compareWords[lang].searching };
    const caption = is === "done" ? view && mapCaption(view) : searching;
    const status = is === "working" ? nothing : mapStatus(this.context, [pane.search.task]);
    const map = html`<div class="side-map">${view ? pane.map.render(lang, true) : html`<div class="map"></div>`}
      ${view && pointed !== undefined ? dotCard(puzzle, view.chart.space, pointed, mapWords[lang].chosen, lang) : nothing}</div>`;
    const facts = status === nothing ? paneFacts(caption) : status;
    return sidePane(strategyName(pane.entrant.strategy, lang), map, facts);
  }
}

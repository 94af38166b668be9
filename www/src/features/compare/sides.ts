import { mdiClose } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { PlayedView } from "../../core/playhead/played-view";
import { Stepper } from "../../core/playhead/stepper";
import { transport } from "../../core/playhead/transport";
import { reach } from "../../core/progress";
import type { Entrant } from "../../core/state";
import type { Context, Layout, View } from "../../core/view";
import { shownSearch } from "../../engine/catalogue";
import type { Lang } from "../../i18n/table";
import { thumbnail } from "../../kinds/grid/picture/board";
import { still } from "../../kinds/grid/picture/scene";
import { sizeOf } from "../../kinds/grid/squares";
import { button } from "../../ui/controls";
import type { Picture } from "../../ui/picture/picture";
import type { Pictured } from "../../ui/picture/pictured";
import { taskStatus } from "../../ui/status";
import { floodLegend, floodScene } from "../search/picture/flooded";
import type { SearchStep } from "../search/picture/step";
import { Tracing } from "../search/tracing";
import { strategyName } from "../strategy/name";
import { Lineup } from "./lineup";
import { Lockstep } from "./lockstep";
import { paneCaption } from "./panes";
import { keyOf } from "./race";
import { sidesPicture } from "./sides-export";
import { compareWords } from "./words";

interface Pane {
  readonly entrant: Entrant;
  readonly tracing: Tracing;
}

/** An entrant's name, and the button that takes it out. */
export function paneName(entrant: Entrant, lineup: Lineup, lang: Lang): TemplateResult {
  const name = strategyName(entrant.strategy, lang);
  const action = (): void => lineup.tick(entrant, false);
  return html`<p class="side-name"><strong>${name}</strong>${button({ kind: "bare", icon: mdiClose, label: compareWords[lang].remove(name), action })}</p>`;
}

/** One maze under each algorithm, side by side, running in step. */
export class SideBySide extends PlayedView implements View, Pictured {
  readonly #lineup: Lineup;
  readonly #lockstep = new Lockstep();
  protected readonly player: Stepper;
  #panes: readonly Pane[] = [];

  constructor(private readonly context: Context) {
    super();
    this.#lineup = new Lineup(context);
    this.player = new Stepper(context, this.#lockstep);
    this.resume(context.state);
  }

  sync(): void {
    const panes = this.#lineup.sideBySide.map((entrant) => this.#paneOf(entrant));
    for (const { tracing } of this.#panes.filter((pane) => !panes.includes(pane))) tracing.stop();
    this.#panes = panes;
    const lockstep = this.#lockstep;
    lockstep.tracings = panes.map(({ tracing }) => tracing);
    const isCancelled = panes.some(({ tracing }) => tracing.status === "cancelled");
    if (isCancelled) this.player.seek(Math.min(lockstep.shown, lockstep.step));
    else if (lockstep.step > this.player.last) this.player.seek(lockstep.step);
    if (lockstep.status !== "working" && panes.length > 0) this.context.dispatch(reach(lockstep.shown));
  }

  dispose(): void {
    this.player.pause();
    for (const { tracing } of this.#panes) tracing.stop();
  }

  picture(lang: Lang): Picture {
    const views = this.#panes.flatMap((pane) => this.#viewOf(pane, lang) ?? []);
    return sidesPicture(this.context.puzzle.board, views, this.#lockstep.shown, lang);
  }

  render(): Layout {
    const { puzzle, language: lang } = this.context;
    const words = compareWords[lang];
    const panes = this.#panes;
    const views = panes.flatMap((pane) => this.#viewOf(pane, lang) ?? []);
    const { rows, columns } = sizeOf(puzzle.board.start);
    const lines = panes.length > 3 || (panes.length === 3 && columns > 2 * rows) ? 2 : 1;
    return {
      wide: true,
      kind: "sided",
      heading: nothing,
      panel: nothing,
      lead:
        panes.length > 0
          ? html`<p>${words.inStep}</p>${floodLegend(views, lang)}`
          : html`<p>${words.noPanes}</p>`,
      stage: html`<div class="sides" .style=${`--lines:${lines};--across:${Math.ceil(panes.length / lines)}`}>
        ${panes.map((pane) => this.#pane(pane))}</div>`,
      bar: transport(this.player, lang, { more: this.#lineup.sideAdder() }),
    };
  }

  /** A search that is running already goes on. */
  #paneOf(entrant: Entrant): Pane {
    const running = this.#panes.find((pane) => keyOf(pane.entrant) === keyOf(entrant));
    if (running) return running;
    const { context } = this;
    const tracing = new Tracing({ puzzle: context.puzzle.text, options: entrant.strategy }, () =>
      context.changed(),
    );
    tracing.seek(this.#lockstep.step);
    return { entrant, tracing };
  }

  #viewOf({ entrant, tracing: { frame, furthest } }: Pane, lang: Lang): SearchStep | undefined {
    const { algorithm, heuristic, weight = 1 } = shownSearch(entrant.strategy);
    const { board } = this.context.puzzle;
    return frame && { board, algorithm, heuristic, weight, frame, furthest: furthest ?? frame, lang };
  }

  #pane(pane: Pane): TemplateResult {
    const { puzzle, language: lang } = this.context;
    const name = strategyName(pane.entrant.strategy, lang);
    const view = this.#viewOf(pane, lang);
    const scene = view ? floodScene(view, { small: true }) : still(puzzle.board, puzzle.board.start);
    const caption = view && paneCaption(view);
    const status = taskStatus(pane.tracing.fetching, lang);
    return html`<section class="side" aria-label=${name}>
      ${paneName(pane.entrant, this.#lineup, lang)}
      ${thumbnail(scene, name)}
      ${status === nothing ? html`<p class="side-facts" data-result=${caption?.kind ?? ""}>${caption?.text}</p>` : status}
    </section>`;
  }
}

import type { Content, Context } from "../../core/view";
import type { Strategy } from "../../engine/catalogue";
import type { Camera } from "./camera";
import type { MapCanvas } from "./canvas";
import { LogPlayer } from "./log-player";
import { LoggedSearch } from "./logged-search";
import { floodOf, hasEnded, type MapStep, mapScene, mapSentence } from "./picture/scene";
import { mappingOf, mapStatus, releaseMapping } from "./shared";
import { mapWords } from "./words";

/** The playback of one search on the map of its puzzle. */
export abstract class BaseMapView extends LogPlayer {
  protected readonly search: LoggedSearch;
  protected abstract readonly canvas: MapCanvas;

  constructor(context: Context, strategy: Strategy) {
    super(context);
    this.search = new LoggedSearch(context, strategy);
  }

  protected get view(): MapStep | undefined {
    return this.search.viewAt(this.searchStep, mappingOf(this.context).task.value);
  }

  protected get status(): Content {
    return mapStatus(this.context, [mappingOf(this.context).task, this.search.task]);
  }

  /** How the search has ended, once its end is on show. */
  protected get outcome(): string | undefined {
    const { view } = this;
    return view && floodOf(view) && hasEnded(view) ? view.log?.answer?.status : undefined;
  }

  dispose(): void {
    this.pause();
    this.canvas.dispose();
    this.search.task.reset();
    releaseMapping(this.context);
  }

  protected fetch(): void {
    const mapping = mappingOf(this.context);
    mapping.need();
    // The map is seen sooner if the search waits for it.
    if (mapping.task.state.is === "done") this.search.need();
  }

  protected paint(view: MapStep, camera: Camera): void {
    this.canvas.show(mapScene(view, camera), `${mapWords[view.lang].name}. ${mapSentence(view)}`);
  }

  /** Whether it stays long enough to be announced. */
  protected restsAt(view: MapStep): boolean {
    return !this.player.playing || hasEnded(view);
  }
}

import type { Track } from "../../core/playhead/track";
import type { Context } from "../../core/view";
import type { Strategy } from "../../engine/catalogue";
import type { Scope } from "../../engine/scope";
import { gridOf } from "../../kinds";
import type { Content } from "../../ui/controls";
import type { MapCanvas } from "./canvas";
import { LoggedSearch } from "./logged-search";
import type { MapStep } from "./picture/scene";
import { floodOf, hasEnded, mapScene, mapSentence } from "./picture/scene";
import { mappingOf, mapStatus, useMapping } from "./shared";
import { logTrack } from "./track";
import { mapWords } from "./words";

/** One search on the map of its puzzle. The Map view and the map figure lay it out differently. */
export abstract class BaseMapView {
  protected readonly search: LoggedSearch;
  protected abstract readonly canvas: MapCanvas;

  constructor(
    protected readonly context: Context,
    protected readonly scope: Scope,
    strategy: Strategy,
  ) {
    // A graph has no map, and this throws the reason.
    gridOf(context.puzzle.board);
    this.search = new LoggedSearch(context, scope, strategy);
    useMapping(context, scope);
  }

  get track(): Track {
    return logTrack(this.search.task.value?.length);
  }

  /** The search's own step at the playhead. */
  protected get searchStep(): number {
    return Math.min(this.context.playhead.step, this.search.task.value?.length ?? 0);
  }

  protected get step(): MapStep | undefined {
    return this.search.viewAt(this.searchStep, mappingOf(this.context).task.value);
  }

  protected get status(): Content {
    return mapStatus(this.context, [mappingOf(this.context).task, this.search.task]);
  }

  /** How the search has ended, once its end is on show. */
  protected get outcome(): string | undefined {
    const { step } = this;
    return step && floodOf(step) && hasEnded(step) ? step.log?.answer?.status : undefined;
  }

  sync(): void {
    const mapping = mappingOf(this.context);
    mapping.need();
    // The map is seen sooner if the search waits for it.
    if (mapping.task.state.is === "done") this.search.need();
    const { step } = this;
    if (!step) return;
    this.canvas.show(mapScene(step, mapping.camera), `${mapWords[step.lang].name}. ${mapSentence(step)}`);
    if (step.log) this.context.announcer.follow(this, step.step, () => mapSentence(step));
  }
}

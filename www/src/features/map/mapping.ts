/** Fetching a puzzle's map, and the searches over it. */

import type { Strategy } from "../../engine/catalogue";
import { run } from "../../engine/client";
import { remembered } from "../../engine/remembered";
import type { Scope } from "../../engine/scope";
import { type Control, Task } from "../../engine/task";
import { type Camera, WHOLE_VIEW } from "./camera";
import { type MapLayout, type Places, rings, shape, suitedLayout } from "./layout";
import { SearchLog } from "./search-log";
import { type Space, spaceOfMap } from "./space";

export interface Chart {
  readonly space: Space;
  readonly places: Places;
}

const ringsOf = remembered((space: Space): Chart => ({ space, places: rings(space) }));

/** The whole space, or null if it is too large. With no layout, it gets the one that suits it. */
export async function fetchChart(
  puzzle: string,
  layout: MapLayout | undefined,
  control: Control,
): Promise<Chart | null> {
  const map = await run("map", { puzzle }, control);
  if (!map) return null;
  const space = spaceOfMap(map);
  const inRings = (layout ?? suitedLayout(space)) === "rings";
  const chart = inRings
    ? ringsOf(space)
    : { space, places: shape(space, await run("shape", { puzzle }, control)) };
  // The page gets a turn between laying out a large map and drawing it.
  await new Promise((resolve) => setTimeout(resolve));
  return chart;
}

/** With `tree`, the search gets dots of its own even where there is a map. */
export async function fetchLog(
  puzzle: string,
  options: Strategy,
  control: Control,
  tree = false,
): Promise<SearchLog> {
  return new SearchLog(await run("log", { puzzle, options, tree }, control));
}

/** What a search is painted on: its own tree if it has one, and else the map. */
export function chartFor(log: SearchLog | undefined, map: Chart | null | undefined): Chart | undefined {
  return log?.space ? ringsOf(log.space) : (map ?? undefined);
}

/** One puzzle's map in one layout, and the part of it that is in view. */
export class Mapping {
  readonly task: Task<Chart | null>;
  camera: Camera = WHOLE_VIEW;

  constructor(
    readonly puzzle: string,
    readonly layout: MapLayout | undefined,
    scope: Scope,
  ) {
    this.task = new Task(scope);
  }

  /** Starts the work, unless that has been done. */
  need(): void {
    if (this.task.state.is === "idle")
      void this.task.start((control) => fetchChart(this.puzzle, this.layout, control));
  }

  /** Gives up any work that has not come to a map. */
  release(): void {
    if (this.task.state.is !== "done") this.task.reset();
  }
}

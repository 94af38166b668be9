import type { MapLayout } from "./layout";

/** What the reader has chosen for the map. */
export interface MapChoices {
  /** If this is unset, a space gets the layout that suits it. */
  readonly layout?: MapLayout | undefined;
}

declare module "../../core/state" {
  interface Choices {
    readonly map: MapChoices;
  }
}
